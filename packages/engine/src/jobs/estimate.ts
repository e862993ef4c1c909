import type { Estimate, Progress } from "../api/types.js";
import { BLACK } from "../board/index.js";
import { type GameData, situationOf } from "../search/situation.js";
import { Budget, type Limits } from "./budget.js";
import { pointOf, startSearch, type Tools, type Work } from "./job.js";

export interface EstimateInput extends Limits {
  game: GameData;
}

export function* estimate(tools: Tools, { game, playouts, timeMs }: EstimateInput): Work<Estimate, Progress> {
  const situation = situationOf(game);
  const { board } = situation;
  const usualPlayouts = tools.network ? 400 : 2000;
  const budget = new Budget({ playouts: playouts ?? (timeMs ? undefined : usualPlayouts), timeMs });
  const search = startSearch(tools, situation);
  yield* budget.spend(search);
  const [{ winRate, score }] = search.candidates();
  const ownership = search.ownership();
  return {
    winRate: board.toPlay === BLACK ? winRate : 1 - winRate,
    score: board.toPlay === BLACK ? score : -score,
    ownership: Object.fromEntries([...board.cells].map((cell) => [pointOf(cell, board), ownership[cell]])),
  };
}
