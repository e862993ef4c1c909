import type { SiteCatalogue } from "../en/index.js";

export const liveGame: SiteCatalogue["liveGame"] = {
  running: "Deine Partie läuft noch",
  clock: "Wer am Zug zwei Minuten fort ist, verliert, und deine Uhr läuft weiter.",
  noClock: "Wer zehn Minuten lang nicht zieht, verliert.",
  stay: "In der Partie bleiben",
  go: "Trotzdem gehen",
  back: "Zurück zur Partie",
  seeking: "Gegner wird gesucht …",
  stop: "Beenden",
  posted: "Dein Angebot steht…",
  withdraw: "Zurückziehen",
  found: "Gegner gefunden",
  toSetUp: "Zur Partie",
  settingUp: (name) => `Deine Partie mit ${name} ist noch nicht abgesprochen`,
  backToSetUp: "Zurück zur Absprache",
};

export const pushSwitch: SiteCatalogue["pushSwitch"] = {
  label: "Auf diesem Gerät benachrichtigen, wenn ich dran bin",
  denied:
    "Benachrichtigungen sind für diese Seite gesperrt. Du kannst sie in den Einstellungen des Browsers erlauben.",
  unsupported:
    "Dieser Browser kann hier keine Benachrichtigungen zeigen. Lege die Seite auf dem iPhone zuerst auf den Home-Bildschirm.",
};

export const yourTurnBadge: SiteCatalogue["yourTurnBadge"] = { yourTurn: "Du bist dran", news: "Neues" };

export const yourTurnList: SiteCatalogue["yourTurnList"] = {
  yourTurn: "Du bist dran",
  running: "Deine offenen Partien",
  news: "Neues von deinen Partien",
  states: {
    live: "Live: zurück zur Partie",
    "live-set-up": "Live: zurück zur Absprache",
    challenged: "Fordert dich heraus",
    challenging: "Hat noch nicht geantwortet",
    "your-turn": "Du bist dran",
    "their-turn": "Gegner ist dran",
    "undo-offered": "Möchte einen Zug zurücknehmen",
    "abort-offered": "Bietet den Abbruch an",
    "rematch-offered": "Bietet eine Revanche an",
    "rematch-declined": "Hat die Revanche abgelehnt",
    "called-off": "Hat die Partie abgelehnt",
    expired: "Niemand hat rechtzeitig geantwortet",
    ended: "Die Partie ist zu Ende",
  },
  moves: (count) => (count === 1 ? "1 Zug" : `${count} Züge`),
  left: (time) => `noch ${time}`,
};
