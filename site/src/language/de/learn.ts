import type { SiteCatalogue } from "../en/index.js";

export const learn: SiteCatalogue["learn"] = {
  title: "Go lernen",
  lead: "Go hat nur eine Handvoll Regeln. In sieben kurzen Lektionen lernst du sie direkt am Brett, und nach etwa einer Viertelstunde bist du bereit für deine erste Partie.",
  begin: "Mit Lektion 1 beginnen",
  resume: (lesson) => `Weiter mit Lektion ${lesson}`,
  tally: (done, all) => `${done} von ${all} geschafft`,
  done: "Geschafft",
  lessons: [
    ["Freiheiten", "Setze deine ersten Steine und schlage einen."],
    ["Ketten", "Verbundene Steine stehen und fallen gemeinsam."],
    ["Kein Selbstmord", "Wo du nicht setzen darfst, und die Ausnahme."],
    ["Ko", "Warum sich eine Partie nie im Kreis dreht."],
    ["Zwei Augen", "So wird eine Gruppe für immer sicher."],
    ["Die Treppe", "Eine Jagd über das ganze Brett."],
    ["Zählen", "Passen, tote Steine markieren, den Sieger ermitteln."],
  ],
  capturing: "Fangrätsel",
  capturingAbout: "Übe Atari, Treppen und Netze, vom leichtesten Rätsel an.",
  firstGame: "Deine erste Partie",
  firstGameAbout: "Auf dem kleinen Brett, gegen die Stufe Anfänger.",
  play: "Gegen Anfänger spielen",
  allLessons: "Alle Lektionen",
  rules: "Regeln und Hilfe",
  share: "Diese Lektion einbetten",
  noSuchLesson: "Diese Lektion gibt es nicht",
};
