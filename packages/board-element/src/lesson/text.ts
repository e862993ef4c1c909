import type { Translations } from "../language/language.js";

const en = {
  lesson: (number: number, all: number): string => `Lesson ${number} of ${all}`,
  steps: "Steps",
  step: (number: number, solved: boolean): string => `Step ${number}${solved ? ", solved" : ""}`,
  hint: "Hint",
  tryPoint: (point: string): string => `Try ${point}, the point with the green sign.`,
  press: (button: string): string => `Press ${button}.`,
  tooLate: "That has left the path of the lesson. Play on to see what happens, or try again.",
  retry: "Try again",
  next: "Next",
  nextLesson: "Next lesson",
  play: "Play against Beginner",
  back: "Back to the lesson",
  pass: "Pass",
  count: "Count",
  black: "Black",
  white: "White",
  stones: "Stones",
  territory: "Territory",
  komi: "Komi",
  total: "Total",
  noSuchLesson: (all: number): string => `There is no such lesson. They are numbered 1 to ${all}.`,
  noGame: "The game could not be loaded. Check your connection and try again.",
};

const de: LessonText = {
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

export type LessonText = typeof en;
export const lessonText: Translations<LessonText> = { en, de };
