import type { ShippedLanguage } from "../en/index.js";

export const parts: ShippedLanguage = {
  board: () => import("./board.js"),
  capture: () => import("./capture.js"),
  editor: () => import("./editor.js"),
  exercise: () => import("./exercise.js"),
  figure: () => import("./figure.js"),
  game: () => import("./game.js"),
  lesson: () => import("./lesson.js"),
  live: () => import("./live.js"),
  loader: () => import("./loader.js"),
  participant: () => import("./participant.js"),
  puzzle: () => import("./puzzle.js"),
  author: () => import("./author.js"),
  review: () => import("./review.js"),
  study: () => import("./study.js"),
  teacher: () => import("./teacher.js"),
  viewer: () => import("./viewer.js"),
};

export const notLoaded = "Das Go-Brett konnte nicht geladen werden.";

export const pieces = {
  "morning-tea": { title: "Morgentee", instrument: "Koto" },
  "bamboo-path": { title: "Bambuspfad", instrument: "Flöte" },
  "stepping-stones": { title: "Trittsteine", instrument: "Marimba" },
  "moon-on-the-pond": { title: "Mond im Teich", instrument: "Klavier" },
  "distant-temple": { title: "Ferner Tempel", instrument: "Glocken" },
};
