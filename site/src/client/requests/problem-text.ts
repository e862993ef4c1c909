import { translate } from "../language.js";
import { RequestError } from "./request.js";

const en = {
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
};

const de: typeof en = {
  offline: "Die Seite ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.",
  "bad-name":
    "Ein Name hat 2 bis 20 Buchstaben oder Ziffern. Dazwischen gehen einzelne Leerzeichen, Punkte, - und _.",
  "bad-password": "Ein Passwort braucht mindestens 8 Zeichen und höchstens 200.",
  "unknown-push-service": "Dieser Browser nutzt einen Benachrichtigungsdienst, den die Seite nicht kennt.",
  "no-session": "Du bist nicht mehr angemeldet.",
  "wrong-password": "Der Name oder das Passwort stimmt nicht.",
  "other-origin":
    "Die Seite wurde unter einer fremden Adresse geöffnet und nimmt deshalb keine Änderungen an.",
  banned: "Dieses Konto ist gesperrt.",
  "not-found": "Das gibt es nicht.",
  "name-taken": "Diesen Namen hat schon jemand.",
  "already-secured": "Dieses Konto hat schon ein Passwort.",
  "already-rated": "Über deinen Rang entscheiden jetzt deine Partien.",
  "too-many": "Mehr davon passt nicht in dein Konto.",
  "too-fast": "Zu viele Versuche. Bitte warte ein paar Minuten.",
  unavailable: "Das geht gerade nicht. Es wurde nichts geändert; bitte versuch es noch einmal.",
  failed: "Etwas ist schiefgegangen. Bitte versuch es noch einmal.",
};

/** Why a request failed, in the visitor's language. */
export function problemText(error: unknown): string {
  const text: Record<string, string> = translate({ en, de });
  return (error instanceof RequestError && text[error.problem]) || text.failed;
}
