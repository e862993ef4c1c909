import { ProblemError } from "../src/solver/problem.js";
import { isBeyondDispute } from "./audit.js";
import type { DraftPuzzle } from "./grade.js";
import type { Likenesses } from "./likeness.js";
import { isPrintable } from "./looks.js";
import { readSketch, type Sketch } from "./sketch.js";

/** The range of difficulty of each level. */
export const LEVELS = [
  [0, 4],
  [4, 6],
  [6, 7.7],
  [7.7, 9.3],
  [9.3, Infinity],
] as const;

/** What each puzzle of the same goal, theme and place (corner or side) that a level has already, and a second answer, count against one. */
const REPETITION = 0.12;
const SECOND_ANSWER = 2.5;

/** What speaks for a theme that hardly ever turns up. */
const RARITY = 4;

/** Many stones daunt a beginner, however easy the answer. */
function clutterOf({ sketch }: DraftPuzzle, level: number): number {
  return (0.3 * sketch.replace(/[^XO]/g, "").length) / level ** 2;
}

function isFit(candidate: DraftPuzzle): boolean {
  try {
    return isBeyondDispute(candidate);
  } catch (error) {
    if (error instanceof ProblemError) return false;
    throw error;
  }
}

/** The best-looking and most varied puzzles for a level, half to kill and half to save, the easiest first. */
export function selectLevel(
  candidates: readonly DraftPuzzle[],
  level: number,
  wanted: number,
  taken: Likenesses,
  oddity: (sketch: Sketch) => number,
): DraftPuzzle[] {
  const [easiest, hardest] = LEVELS[level - 1]!;
  const suits = ({ difficulty, sketch, theme }: DraftPuzzle): boolean =>
    difficulty >= easiest &&
    difficulty < hardest &&
    (level > 1 || (theme !== "seki" && theme !== "under the stones")) &&
    isPrintable(readSketch(sketch));
  const flawsOf = (candidate: DraftPuzzle): number =>
    oddity(readSketch(candidate.sketch)) +
    SECOND_ANSWER * (candidate.answers.length - 1) +
    clutterOf(candidate, level) -
    (candidate.theme === "under the stones" ? RARITY : 0);
  const pool = new Set(
    candidates.filter(suits).map((candidate) => ({ candidate, flaws: flawsOf(candidate) })),
  );
  const chosen: DraftPuzzle[] = [];
  const alike = new Map<string, number>();
  const kindOf = ({ goal, theme, sketch }: DraftPuzzle): string =>
    `${goal} ${theme} ${sketch.startsWith("---")}`;
  while (chosen.length < wanted && pool.size) {
    const due = chosen.filter(({ goal }) => goal === "kill").length * 2 < chosen.length ? "kill" : "live";
    const cost = ({ candidate, flaws }: { candidate: DraftPuzzle; flaws: number }): number =>
      flaws + REPETITION * (alike.get(kindOf(candidate)) ?? 0) + (candidate.goal === due ? 0 : 4);
    const best = [...pool].reduce((a, b) => (cost(b) < cost(a) ? b : a));
    pool.delete(best);
    const sketch = readSketch(best.candidate.sketch);
    if (taken.has(sketch) || !isFit(best.candidate)) continue;
    taken.add(sketch);
    chosen.push(best.candidate);
    alike.set(kindOf(best.candidate), (alike.get(kindOf(best.candidate)) ?? 0) + 1);
  }
  return chosen.sort((a, b) => a.difficulty + clutterOf(a, level) - b.difficulty - clutterOf(b, level));
}
