import { part } from "../part.js";

export const loadingText = part("loading", { retry: "Try again" });

export const requestText = part("request", {
  offline: "The site cannot be reached. Check your connection and try again.",
  "bad-name": "A name has 2 to 20 letters or digits. Single spaces, dots, - and _ may stand between them.",
  "bad-password": "A password needs at least 8 characters, and at most 200.",
  "unknown-push-service": "This browser uses a notification service that the site does not know.",
  "no-session": "You are no longer logged in.",
  "wrong-password": "The name or the password is wrong.",
  "other-origin": "The site was opened under an address that is not its own, so it takes no changes.",
  banned: "This account is banned.",
  "not-found": "That does not exist.",
  "name-taken": "Somebody already has this name.",
  "already-secured": "This account already has a password.",
  "already-rated": "Your games decide your rank now.",
  "too-many": "Your account cannot hold any more of these.",
  "too-fast": "Too many tries. Please wait a few minutes.",
  unavailable: "The site cannot do this right now. Nothing was changed; please try again.",
  failed: "Something went wrong. Please try again.",
});
