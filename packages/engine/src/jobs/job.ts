import type { Estimate } from "../api/types.js";
import { columnOf, PASS, type Random, rowOf } from "../board/index.js";
import { type Guidance, GuidedSearch } from "../search/guided-search.js";
import type { Network } from "../network/network.js";
import { RaveSearch } from "../search/rave-search.js";
import type { Search } from "../search/search.js";
import type { Situation } from "../search/situation.js";
import { formatPoint, type Point, type Size } from "@hinoki-go/rules";

/**
 * Work in progress. It yields at least every few milliseconds, with news for `onProgress` or with nothing.
 * Other jobs run between its steps, and an abort ends it at any of them.
 */
export type JobWork<Result, Progress = unknown> = Generator<Progress | undefined, Result, void>;

/** What the engine lends to a job. */
export interface Tools extends Guidance {
  readonly network: Network | undefined;
  readonly random: Random;
  /** Outlives the job, so that the next one can go on with its trees. */
  readonly memory: { search?: Search; analyses?: Search[] };
}

/** The best kind of search that the tools allow. */
export function startSearch(tools: Tools, situation: Situation, earlier?: Search): Search {
  const { network, random } = tools;
  const search = network
    ? new GuidedSearch(situation, random, network, tools)
    : new RaveSearch(situation, random);
  return search.start(earlier);
}

/** A search that takes over the remembered tree, and is remembered in its place. */
export function resumeSearch(tools: Tools, situation: Situation): Search {
  return (tools.memory.search = startSearch(tools, situation, tools.memory.search));
}

export function pointOf(cell: number, size: Size): Point | "pass" {
  return cell === PASS ? "pass" : formatPoint(columnOf(cell), rowOf(cell), size);
}

export function estimateOf(search: Search): Estimate {
  const { board } = search.situation;
  const byCell = search.ownership();
  const ownership = Object.fromEntries([...board.cells].map((cell) => [pointOf(cell, board), byCell[cell]]));
  return { ...search.worth(), ownership, usedNetwork: search.usesNetwork };
}
