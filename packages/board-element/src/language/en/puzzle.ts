import type { Color } from "@hinoki-go/rules";
import type { PuzzleOutcome } from "../../puzzle/outcome.js";
import { part } from "../part.js";

const EN: Record<Color, string> = { black: "Black", white: "White" };

export const puzzleText = part("puzzle", {
  daily: "Puzzle of the day",
  numbered: (id: string): string => `Puzzle ${id}`,
  level: (level: number): string => `Level ${level} of 5`,
  problem: (number: number, total: number): string => `Problem ${number} of ${total}`,
  previous: "Previous problem",
  next: "Next problem",
  loading: "Loading the puzzle…",
  toPlay: (color: Color): string => `${EN[color]} to play`,
  task: {
    kill: (color: Color): string => `${EN[color]} to kill`,
    live: (color: Color): string => `${EN[color]} to live`,
  },
  prompt: {
    kill: "Kill the group marked with triangles. Play in the highlighted region.",
    live: "Save the group marked with triangles. Play in the highlighted region.",
    none: "Find the best move.",
  },
  stones: (marked: string, region: string): string => `Marked: ${marked}. Empty in the region: ${region}.`,
  outside: "Play in the highlighted region.",
  answers: (color: Color, point: string): string => `${EN[color]} answers at ${point}.`,
  goOn: "Good. Keep going.",
  solved: "Solved!",
  solvedAfterAll: "That is it.",
  notCounted: "You have seen the solution, so this try does not count.",
  failed: "That fails.",
  unlisted: "Try another move.",
  onlyKo: "That is only a ko.",
  shown: "The solution.",
  playOn: "Not convinced? Play on.",
  outcome: {
    "two-eyes": "The group lives: nothing can stop two eyes.",
    seki: "The group lives in seki: it cannot make two eyes, but it cannot be captured.",
    lives: "The group lives.",
    dies: "The group is dead: it cannot make two eyes.",
    "no-room": "The group cannot make two eyes where it stands.",
    captured: "The group is captured.",
    ko: "It comes to a ko, and that is the best result here.",
    "only-ko": "The result would hang on ko threats. There is a way without a ko.",
    unlisted: "It is not among the author’s answers.",
  } satisfies Record<PuzzleOutcome, string>,
  retry: "Try again",
  takeBack: "Take back",
  reveal: "Show solution",
  errors: {
    "no-such-puzzle": "There is no such puzzle. An id looks like 2-17.",
    "bad-date": "The date must be a real day, written as YYYY-MM-DD.",
    unreachable: "The puzzle could not be loaded. Check your connection and reload the page.",
    "no-puzzle":
      "This record is no puzzle: it needs a position, and an answer or a group whose life hangs on the next move.",
    "no-answer": "This record is no puzzle: every line in it is marked as wrong.",
    "too-large": "This problem has more than 20,000 moves, or a line of more than 400.",
    "no-source": "This puzzle has nothing to show. It needs daily, puzzle, src or sgf.",
  },
});

export type PuzzleText = typeof puzzleText.english;

export type PuzzleFault = keyof PuzzleText["errors"];
