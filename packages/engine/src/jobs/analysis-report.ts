import type { Analysis, AnalysisProgress, Progress } from "../api/types.js";
import { forSide } from "../search/node.js";
import type { Search } from "../search/search.js";
import { estimateOf, pointOf, type JobWork } from "./job.js";

/** A report costs about as much as a visit, so not every visit gets one. */
const REPORT_EVERY_MS = 25;
const LONGEST_CONTINUATION = 15;

/** The same work, whose progress also says what `search` thinks, and does so once more at the end. */
export function* reporting<Result>(
  search: Search,
  work: JobWork<Result, Progress>,
): JobWork<Result, AnalysisProgress> {
  let reportedAt = -Infinity;
  let step = work.next();
  for (; !step.done; step = work.next()) {
    const now = performance.now();
    if (!step.value || now - reportedAt < REPORT_EVERY_MS) yield;
    else {
      reportedAt = now;
      yield { ...step.value, ...analysisOf(search) };
    }
  }
  yield { fraction: 1, playouts: search.playouts, ...analysisOf(search) };
  return step.value;
}

export function analysisOf(search: Search): Analysis {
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
  return { ...estimateOf(search), candidates };
}
