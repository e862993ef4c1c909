import type { CaptureIdea } from "@hinoki-go/engine/puzzles";
import { themeOf, type PuzzleTheme, type Work } from "@hinoki-go/engine/solver";
import type { PuzzleJudge } from "./judge.js";

export type PuzzleIdea = CaptureIdea | PuzzleTheme;

/** What a hint can name: a capturing puzzle's idea, or what the main line of life and death shows. */
export function* ideaOf(judge: PuzzleJudge): Work<PuzzleIdea | undefined> {
  const { idea, start, region } = judge;
  const [target] = judge.notes(start).marks;
  if (idea || !region || !target) return idea;
  const line = yield* judge.line(start);
  if (!line.length) return undefined;
  const outcome = yield* judge.outcome(line.reduce((game, point) => game.play(point), start));
  return themeOf({ position: start.position, target: target.point, region }, start, line, outcome === "seki");
}
