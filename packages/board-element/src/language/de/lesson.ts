import type { LessonText } from "../en/lesson.js";

export const text: LessonText = {
  lesson: (number, all) => `Lektion ${number} von ${all}`,
  steps: "Schritte",
  step: (number, solved) => `Schritt ${number}${solved ? ", gelöst" : ""}`,
  hint: "Tipp",
  tryPoint: (point) => `Versuche ${point}, den Punkt mit dem grünen Zeichen.`,
  press: (button) => `Drücke auf ${button}.`,
  tooLate:
    "Das führt vom Weg der Lektion ab. Spiel weiter, um zu sehen, was passiert, oder versuch es noch einmal.",
  retry: "Noch einmal",
  next: "Weiter",
  nextLesson: "Nächste Lektion",
  play: "Gegen Anfänger spielen",
  back: "Zurück zur Lektion",
  pass: "Passen",
  count: "Zählen",
  black: "Schwarz",
  white: "Weiß",
  stones: "Steine",
  territory: "Gebiet",
  komi: "Komi",
  total: "Summe",
  noSuchLesson: (all) => `Diese Lektion gibt es nicht. Sie sind von 1 bis ${all} nummeriert.`,
  noGame: "Die Partie konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.",
};
