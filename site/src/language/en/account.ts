import { part } from "../part.js";

export const accountLinkText = part("accountLink", { logIn: "Log in", account: "Account" });

export const loggedOutBarText = part("loggedOutBar", {
  title: "Logged out",
  loggedOut: (name: string): string => `You are no longer logged in as ${name}.`,
  logIn: "Log in again",
});

export const accountText = part("account", {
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
});
