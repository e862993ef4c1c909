import type { Analysis, AnalysisProgress } from "../api/types.js";
import { forSide } from "../search/node.js";
import type { Search } from "../search/search.js";
import { type Avoided, type GameData, type Situation, situationOf } from "../search/situation.js";
import { Budget, type Limits } from "./budget.js";
import { ownershipOf, pointOf, startSearch, type Tools, type Work } from "./job.js";

export interface AnalyzeInput extends Limits {
  game: GameData;
  include: number[];
  avoided?: Avoided[];
}

/** For the trees of all remembered analyses together. */
const MOST_BYTES = 96 * 2 ** 20;
const MOST_REMEMBERED = 32;
/** A report costs about as much as a visit, so not every visit gets one. */
const REPORT_EVERY_MS = 25;
const LONGEST_CONTINUATION = 15;

export function* analyze(tools: Tools, input: AnalyzeInput): Work<Analysis, AnalysisProgress> {
  const budget = new Budget(input);
  const search = recall(tools, { ...situationOf(input.game), avoided: input.avoided });
  search.insist(input.include);
  for (let owed = input.include.length; owed > 0; owed--) search.simulate();
  let reportedAt = -Infinity;
  for (const progress of budget.spend(search)) {
    const now = performance.now();
    const isDue = now - reportedAt >= REPORT_EVERY_MS;
    if (isDue) reportedAt = now;
    yield isDue && progress ? { ...progress, ...analysisOf(search) } : undefined;
    if (search.isFull) break;
  }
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

function analysisOf(search: Search): Analysis {
  const { board } = search.situation;
  const all = search.candidates();
  const appeal = all.reduce((sum, candidate) => sum + candidate.appeal, 0);
  const candidates = all
    .filter(({ visits }) => visits > 0)
    .map((candidate) => ({
      point: pointOf(candidate.cell, board),
      ...forSide(candidate, board.toPlay),
      visits: candidate.visits,
      prior: candidate.appeal / appeal,
      continuation: search
        .variation(candidate.cell)
        .slice(0, LONGEST_CONTINUATION)
        .map((cell) => pointOf(cell, board)),
    }));
  return { ...search.worth(), ownership: ownershipOf(search), candidates };
}
