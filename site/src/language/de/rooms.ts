import type { SiteCatalogue } from "../en/index.js";

export const room: SiteCatalogue["room"] = {
  lost: "Die Verbindung ist weg. Neuer Versuch …",
  banned: "Dieses Konto ist für Online-Partien gesperrt.",
  chat: "Chat",
  chatLine: "Deine Nachricht",
  send: "Senden",
  unsent: "wartet auf das Senden",
  board: "Brett",
  time: "Zeit",
  kind: "Art",
  rated: "Gewertet",
  friendly: "Freundschaft",
  noClock: "Ohne Uhr",
  days: (days) => (days === 1 ? "1 Tag" : `${days} Tage`),
  perMove: (period) => `${period} pro Zug`,
  failed: "Das hat nicht geklappt. Bitte versuch es noch einmal.",
  refusals: {
    "unknown-player": "Unter diesem Namen spielt hier niemand.",
    blocked: "Gegen diese Person kannst du nicht spielen.",
    "too-many-games":
      "Du hast zu viele offene Fernpartien oder Herausforderungen. Beende eine oder zieh eine zurück. Live kannst du weiterhin spielen.",
    "they-have-too-many": "Diese Person hat zu viele laufende Fernpartien.",
    "they-are-playing": "Diese Person spielt gerade eine Live-Partie.",
    "already-playing": "Du spielst schon eine Live-Partie. Beende sie zuerst.",
    "too-fast": "Nicht so schnell, bitte. Versuch es gleich noch einmal.",
    yourself: "Das bist du selbst.",
    "not-here": "Diese Person ist gerade gegangen.",
    "no-challenge": "Diese Herausforderung ist nicht mehr offen.",
    "too-many-challenges": "Du hast zu viele offene Herausforderungen. Zieh zuerst eine zurück.",
    "no-invitation": "Diese Einladung ist abgelaufen, oder jemand anderes hat sie angenommen.",
  },
};
