import { part } from "../part.js";

export const lessonText = part("lesson", {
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
});

export type LessonText = typeof lessonText.english;
