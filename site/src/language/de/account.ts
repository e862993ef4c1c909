import type { SiteCatalogue } from "../en/index.js";

export const accountLink: SiteCatalogue["accountLink"] = { logIn: "Anmelden", account: "Konto" };

export const loggedOutBar: SiteCatalogue["loggedOutBar"] = {
  title: "Abgemeldet",
  loggedOut: (name) => `Du bist nicht mehr als ${name} angemeldet.`,
  logIn: "Wieder anmelden",
};

export const account: SiteCatalogue["account"] = {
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
