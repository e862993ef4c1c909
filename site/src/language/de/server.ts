import type { SiteCatalogue } from "../en/index.js";

export const preview: SiteCatalogue["preview"] = {
  site: [
    "Hinoki: Go spielen",
    "Spiele Go gegen Menschen oder den Computer, löse Rätsel und lerne das Spiel.",
  ],
  daily: ["Go-Rätsel des Tages", "Jeden Tag ein neues Problem um Leben und Tod. Es antwortet auf jeden Zug."],
  puzzle: ["Ein Go-Rätsel", "Ein Problem um Leben und Tod, das auf jeden Zug antwortet."],
  lesson: ["Go lernen: Lektion", "Eine kurze Lektion mit Aufgaben auf dem Brett."],
  game: ["Eine Go-Partie", "Sieh live zu oder spiele die Partie nach."],
  study: ["Eine Go-Studie", "Folge dem Brett live oder gehe die Züge und Varianten selbst durch."],
  board: ["Eine Go-Aufzeichnung", "Gehe die Züge auf dem Brett durch."],
  review: ["Nachbetrachtung einer Go-Partie", "Die Gewinnchance Zug um Zug und die drei teuersten Züge."],
};

export const card: SiteCatalogue["card"] = { black: "Schwarz", white: "Weiß", toPlay: "am Zug" };

export const noScript: SiteCatalogue["noScript"] = { notice: "Hinoki braucht JavaScript." };

export const push: SiteCatalogue["push"] = {
  turn: (name) => ["Du bist dran", `Deine Partie mit ${name} wartet auf dich.`],
  challenge: (name) => ["Eine Herausforderung", `${name} schlägt eine Fernpartie vor.`],
  "undo-offered": (name) => ["Eine Bitte", `${name} möchte einen Zug zurücknehmen.`],
  "abort-offered": (name) => ["Ein Angebot", `${name} bietet an, eure Partie abzubrechen.`],
  "rematch-offered": (name) => ["Eine Revanche?", `${name} bietet eine Revanche an.`],
  "rematch-declined": (name) => ["Keine Revanche", `${name} hat die Revanche abgelehnt.`],
  "called-off": (name) => ["Diesmal keine Partie", `${name} hat die Partie abgesagt.`],
  expired: (name) => ["Diesmal keine Partie", `Die Herausforderung zwischen dir und ${name} ist verfallen.`],
  ended: (name) => ["Partie beendet", `Deine Partie mit ${name} ist zu Ende.`],
  deleted: "Gelöschtes Konto",
};

export const bot: SiteCatalogue["bot"] = {
  terms: (sizes, handicap, seconds) =>
    `Ich spiele Live-Freundschaftspartien auf ${sizes}, mit einer Vorgabe bis ${handicap} und mindestens ${seconds} s pro Zug. So würde es mir passen.`,
  busy: "Tut mir leid, ich habe eine andere Partie begonnen. Versuch es später noch einmal.",
  resumes: "Wir sind uns über die toten Steine nicht einig. Spielen wir weiter.",
  resigns: {
    crashed: "Tut mir leid, mein Programm ist abgestürzt, und ein Neustart hat nicht geholfen. Ich gebe auf.",
    hung: "Tut mir leid, mein Programm antwortet nicht. Ich gebe auf.",
    illegal: "Tut mir leid, mein Programm besteht auf einem regelwidrigen Zug. Ich gebe auf.",
    refused: "Tut mir leid, mein Programm kann dieser Partie nicht folgen. Ich gebe auf.",
  },
};
