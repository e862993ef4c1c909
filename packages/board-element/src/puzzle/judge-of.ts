import type { Puzzle } from "./collection.js";
import type { PuzzleJudge } from "./judge.js";
import { SolverJudge } from "./solver-judge.js";

/** The judge of a shipped puzzle, however it is turned. Life and death need not download the one for captures. */
export async function judgeOf(puzzle: Puzzle): Promise<PuzzleJudge> {
  return new (puzzle.idea ? (await import("./capture/capture-judge.js")).CaptureJudge : SolverJudge)(puzzle);
}
