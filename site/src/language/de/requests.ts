import type { SiteCatalogue } from "../en/index.js";

export const loading: SiteCatalogue["loading"] = { retry: "Noch einmal" };

export const request: SiteCatalogue["request"] = {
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
