import type { Point } from "@hinoki-go/rules";
import type { Progress } from "../api/types.js";
import { afterPassing, type GameData, situationOf } from "../search/situation.js";
import { Budget, type Limits } from "./budget.js";
import { pointOf, startSearch, type Tools, type Work } from "./job.js";
import { Survey } from "./survey.js";

export interface DeadStonesInput extends Limits {
  game: GameData;
}

export function* deadStones(
  tools: Tools,
  { game, playouts, timeMs }: DeadStonesInput,
): Work<Point[], Progress> {
  const situation = situationOf(game);
  const { board } = situation;
  const budget = new Budget({ playouts: playouts ?? 600, timeMs });
  const [first, second] = [situation, afterPassing(situation)].map((turn) => startSearch(tools, turn));
  yield* budget.spend(first, 0.5);
  yield* budget.spend(second);
  const secondOwnership = second.ownership();
  const { dead } = new Survey(
    board,
    first.ownership().map((own, cell) => (own + secondOwnership[cell]) / 2),
  );
  return [...board.cells].filter((cell) => dead[cell]).map((cell) => pointOf(cell, board));
}
