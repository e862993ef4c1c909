import { Game, Position, type Color, type Move, type Point } from "@hinoki-go/rules";
import type { Progress } from "../api/types.js";
import type { Solution } from "../solver/solution.js";
import { solveProblem } from "../solver/timed/solve.js";
import type { Tools, JobWork } from "./job.js";

export interface SolveInput {
  /** The position, as a diagram; before `lastMove`, if there is one. */
  diagram: string;
  /** Given so that a ko that it took cannot be retaken at once. */
  lastMove?: Move;
  toPlay: Color;
  targets: Point[];
  region?: Point[];
  timeMs: number;
}

export function* solve(_tools: Tools, input: SolveInput): JobWork<Solution, Progress> {
  const { diagram, lastMove, toPlay, targets, region, timeMs } = input;
  const began = performance.now();
  const spent = (): number => (performance.now() - began) / timeMs;
  const start = Game.start({ setup: Position.fromDiagram(diagram), toPlay });
  const game = lastMove ? start.force(lastMove.point, lastMove.color) : start;
  const work = solveProblem(game, targets, spent, region);
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield { fraction: Math.min(1, spent()), playouts: 0 };
  }
}
