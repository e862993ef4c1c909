import type { Chapter, Words } from "../chapter.js";
import { counting, disputes, handicap } from "./counting.js";
import { computer, controls, puzzles, review } from "./on-your-device.js";
import { clocks, online, rating } from "./online.js";
import { board, capturing, forbidden, life } from "./playing.js";

export const PARTS: { title: Words; chapters: Chapter[] }[] = [
  {
    title: { en: "The game", de: "Das Spiel" },
    chapters: [board, capturing, forbidden, life, counting, disputes, handicap],
  },
  {
    title: { en: "On Hinoki", de: "Auf Hinoki" },
    chapters: [computer, online, clocks, rating, review, puzzles, controls],
  },
];
