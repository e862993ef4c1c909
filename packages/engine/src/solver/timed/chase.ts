import { allPoints, type Game, type Point } from "@hinoki-go/rules";
import { until } from "../../until.js";
import { CaptureSolver, pointOf } from "../capture/capture-solver.js";
import type { Work } from "../problem.js";
import type { RegionResult, TimeSpent } from "./one-region.js";

/** With more liberties, a proof on the whole board is out of reach. */
const MOST_LIBERTIES = 4;
const LARGEST_BOARD = 19;

/**
 * The moves that capture a chain which would otherwise gain liberties: a ladder, a net, a short race. They are proven
 * on the whole board, so no wall is assumed. A move after which the chain gains a liberty is not read further.
 */
export function* readChase(game: Game, target: Point, clock: TimeSpent): Work<RegionResult | undefined> {
  const { position } = game;
  const { color, liberties } = position.chain(target)!;
  const isTooLarge = Math.max(position.width, position.height) > LARGEST_BOARD;
  if (color === game.toPlay || liberties.length > MOST_LIBERTIES || isTooLarge) return undefined;
  const solver = new CaptureSolver({ position, targets: [target] });
  const isLate = (): boolean => clock() >= 1;
  const first = yield* until(isLate, solver.bestMove(game));
  const idle = first && (yield* until(isLate, solver.read(game.play("pass"))));
  if (!first || !idle || idle.fate !== "escapes") return undefined;

  // A move outside the proof of the escape is no better than a pass.
  const others = idle.zone!.cells.map((cell) => pointOf(cell, position));
  const moves = [first];
  let complete = true;
  for (const point of others.filter((each) => each !== first && !game.refusal(each))) {
    const fate = yield* until(isLate, solver.fate(game.play(point)));
    if (fate === "captured") moves.push(point);
    else complete &&= fate === "escapes";
  }
  return { result: "dies", moves, complete, region: allPoints(position), exits: [], settled: false };
}
