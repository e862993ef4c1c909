import type { Estimate, Progress } from "../api/types.js";
import { type GameData, situationOf } from "../search/situation.js";
import { Budget, type Limits } from "./budget.js";
import { estimateOf, startSearch, type Tools, type JobWork } from "./job.js";

export interface EstimateInput extends Limits {
  game: GameData;
}

export function* estimate(
  tools: Tools,
  { game, playouts, timeMs }: EstimateInput,
): JobWork<Estimate, Progress> {
  const situation = situationOf(game);
  const usualPlayouts = tools.network ? 400 : 2000;
  const budget = new Budget({ playouts: playouts ?? (timeMs ? undefined : usualPlayouts), timeMs });
  const search = startSearch(tools, situation);
  yield* budget.spend(search);
  return estimateOf(search);
}
