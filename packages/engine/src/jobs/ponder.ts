import type { Progress } from "../api/types.js";
import { type GameData, situationOf } from "../search/situation.js";
import { until } from "../until.js";
import { Budget, type Limits } from "./budget.js";
import { resumeSearch, type Tools, type JobWork } from "./job.js";

export interface PonderInput extends Limits {
  game: GameData;
  captureDead: boolean;
}

const REST_AFTER_MS = 60_000;

/** Grows the tree for the next move, until the time is up, the tree is full or another search takes it over. */
export function* ponder(tools: Tools, input: PonderInput): JobWork<void, Progress> {
  const search = resumeSearch(tools, { ...situationOf(input.game), strict: input.captureDead });
  const budget = new Budget({ playouts: input.playouts, timeMs: input.timeMs ?? REST_AFTER_MS });
  yield* until(() => tools.memory.search !== search, budget.fill(search));
}
