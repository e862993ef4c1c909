import type { Analysis, AnalysisProgress } from "../api/types.js";
import type { Search } from "../search/search.js";
import { type Avoided, type GameData, type Situation, situationOf } from "../search/situation.js";
import { analysisOf, reporting } from "./analysis-report.js";
import { Budget, type Limits } from "./budget.js";
import { startSearch, type Tools, type JobWork } from "./job.js";

export interface AnalyzeInput extends Limits {
  game: GameData;
  include: number[];
  avoided?: Avoided[];
}

/** For the trees of all remembered analyses together. */
const MOST_BYTES = 96 * 2 ** 20;
const MOST_REMEMBERED = 32;

export function* analyze(tools: Tools, input: AnalyzeInput): JobWork<Analysis, AnalysisProgress> {
  const budget = new Budget(input);
  const search = recall(tools, { ...situationOf(input.game), avoided: input.avoided });
  search.insist(input.include);
  for (let owed = input.include.length; owed > 0; owed--) search.simulate();
  yield* reporting(search, budget.fill(search));
  return analysisOf(search);
}

/** Goes on with the tree that knows most about this position, whether the player stepped on or back to it. */
function recall(tools: Tools, situation: Situation): Search {
  const { analyses = [] } = tools.memory;
  const knowledge = (search: Search): number => search.nodeFor(situation)?.visits ?? 0;
  const [earlier] = [...analyses].sort((a, b) => knowledge(b) - knowledge(a));
  const search = startSearch(tools, situation, earlier);
  search.mostBytes = MOST_BYTES;
  let bytes = 0;
  const kept = analyses.filter(({ treeBytes }) => (bytes += treeBytes) < MOST_BYTES / 2);
  tools.memory.analyses = [search, ...kept].slice(0, MOST_REMEMBERED);
  return search;
}
