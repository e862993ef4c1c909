const en = {
  title: "Account",
  visitor: "You need no account to play. With one, your rank, games and puzzles follow you to every device.",
  guest: (name: string) => `You play as the guest ${name}. Only this browser knows that it is you.`,
  loggedIn: (name: string) => `You are logged in as ${name}`,
  banned: "This account is banned from online play. You can still download your data or delete the account.",
  profile: "Your public page",
  logOut: "Log out",

  create: "Create an account",
  secure: "Secure your account",
  secureHelp: "Choose a name and a password. You keep your games, rank and Taler.",
  createHelp: "A name and a password are all it takes.",
  name: "Name",
  password: "Password",
  passwordHelp:
    "At least 8 characters. We have no email address of yours, so only the site’s operator can reset it.",
  showPassword: "Show the password",
  logIn: "Log in",
  logInHelp: "Already have an account?",
  leavesGuest: "Your guest’s online games and rank stay behind. Puzzles and lessons come along.",

  strength: "Your strength",
  strengthHelp: "Have you played before? Until your first rated game you can say how strong you are.",
  rank: "Rank",
  save: "Save",
  saved: "Saved.",

  notifications: "Notifications",

  changePassword: "Change the password",
  currentPassword: "Current password",
  newPassword: "New password",
  passwordChanged: "The password is changed. Your other devices are logged out.",

  relations: "Muted and blocked",
  relationsHelp: "You do not see the chat of anyone you mute. Those you block cannot play you either.",
  mute: "muted",
  block: "blocked",
  lift: "Lift",

  data: "Your data",
  dataHelp: "The download holds all that the site knows of you: account, games, Elo, Taler and progress.",
  export: "Download my data",
  delete: "Delete the account",
  deleteQuestion: "Delete the account for good?",
  deleteHelp:
    "Your name, rank, Taler and achievements are lost, and you resign your running games. " +
    "Your opponents keep their games, without your name. This cannot be undone.",
  deleteConfirm: "Delete for good",
  keep: "Keep it",
};

const de: typeof en = {
  title: "Konto",
  visitor:
    "Zum Spielen brauchst du kein Konto. Mit einem folgen dir Rang, Partien und Rätsel auf jedes Gerät.",
  guest: (name) => `Du spielst als Gast ${name}. Nur dieser Browser weiß, dass du das bist.`,
  loggedIn: (name) => `Du bist als ${name} angemeldet`,
  banned:
    "Dieses Konto ist für das Online-Spiel gesperrt. Du kannst noch deine Daten herunterladen oder es löschen.",
  profile: "Deine öffentliche Seite",
  logOut: "Abmelden",

  create: "Konto anlegen",
  secure: "Konto sichern",
  secureHelp: "Wähle Namen und Passwort. Partien, Rang und Taler bleiben dir.",
  createHelp: "Ein Name und ein Passwort genügen.",
  name: "Name",
  password: "Passwort",
  passwordHelp:
    "Mindestens 8 Zeichen. Wir kennen keine E-Mail-Adresse von dir; zurücksetzen kann es nur, wer die Seite betreibt.",
  showPassword: "Passwort zeigen",
  logIn: "Anmelden",
  logInHelp: "Du hast schon ein Konto?",
  leavesGuest: "Online-Partien und Rang deines Gastkontos bleiben zurück. Rätsel und Lektionen kommen mit.",

  strength: "Deine Spielstärke",
  strengthHelp:
    "Du hast schon gespielt? Bis zur ersten gewerteten Partie kannst du sagen, wie stark du bist.",
  rank: "Rang",
  save: "Speichern",
  saved: "Gespeichert.",

  notifications: "Benachrichtigungen",

  changePassword: "Passwort ändern",
  currentPassword: "Bisheriges Passwort",
  newPassword: "Neues Passwort",
  passwordChanged: "Das Passwort ist geändert. Deine anderen Geräte sind abgemeldet.",

  relations: "Stumm und blockiert",
  relationsHelp:
    "Von Stummgeschalteten siehst du keinen Chat. Wen du blockierst, der kann auch nicht gegen dich spielen.",
  mute: "stumm",
  block: "blockiert",
  lift: "Aufheben",

  data: "Deine Daten",
  dataHelp:
    "Die Datei enthält alles, was die Seite über dich weiß: Konto, Partien, Elo, Taler und Fortschritt.",
  export: "Daten herunterladen",
  delete: "Konto löschen",
  deleteQuestion: "Das Konto endgültig löschen?",
  deleteHelp:
    "Name, Rang, Taler und Erfolge gehen verloren, und du gibst deine laufenden Partien auf. " +
    "Deine Gegner behalten ihre Partien, ohne deinen Namen. Das lässt sich nicht rückgängig machen.",
  deleteConfirm: "Endgültig löschen",
  keep: "Behalten",
};

export const accountText = { en, de };
