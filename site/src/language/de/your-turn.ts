import type { Catalogue } from "../en/index.js";

export const liveGame: Catalogue["liveGame"] = {
  running: "Deine Partie läuft noch",
  clock: "Wer am Zug zwei Minuten fort ist, verliert, und deine Uhr läuft weiter.",
  noClock: "Wer zehn Minuten lang nicht zieht, verliert.",
  stay: "In der Partie bleiben",
  go: "Trotzdem gehen",
  back: "Zurück zur Partie",
};

export const pushSwitch: Catalogue["pushSwitch"] = {
  label: "Auf diesem Gerät benachrichtigen, wenn ich dran bin",
  denied:
    "Benachrichtigungen sind für diese Seite gesperrt. Du kannst sie in den Einstellungen des Browsers erlauben.",
  unsupported:
    "Dieser Browser kann hier keine Benachrichtigungen zeigen. Lege die Seite auf dem iPhone zuerst auf den Home-Bildschirm.",
};

export const yourTurnBadge: Catalogue["yourTurnBadge"] = { label: "Du bist dran" };

export const yourTurnList: Catalogue["yourTurnList"] = {
  yourTurn: "Du bist dran",
  running: "Deine offenen Partien",
  live: "Live: zurück zur Partie",
  challenged: "Fordert dich heraus",
  challenging: "Hat noch nicht geantwortet",
  theirTurn: "Gegner ist dran",
  moves: (count) => (count === 1 ? "1 Zug" : `${count} Züge`),
  left: (time) => `noch ${time}`,
};
