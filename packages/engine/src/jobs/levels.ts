// The lower levels err as people do: only a few moves occur to them, mostly near the last one, and they
// choose well or badly among those. They never pick a move at random from the whole board.
import type { Level } from "../api/types.js";
import { type Board, columnOf, EDGE, ORTHOGONAL, PASS, type Random, rowOf, waysTo } from "../board/index.js";
import { USUAL_PLAYOUTS_PER_LEAF } from "../search/guided-search.js";
import type { Candidate } from "../search/search.js";
import type { Limits } from "./budget.js";

export interface Temperament {
  /** How many positions it looks at. */
  leaves: number;
  /** How many moves occur to it, on average. */
  ideas: number;
  /** 1 has the ideas of a strong player; the higher, the more often odd ones. */
  whim: number;
  /** How many times more readily a move next to the last one occurs to it than one far away. */
  tunnelVision: number;
  /** The chance that it overlooks the most natural move, and every atari on the board. */
  oversight: number;
}

export const TEMPERAMENTS: Record<Exclude<Level, "strong">, Temperament> = {
  beginner: { leaves: 100, ideas: 1, whim: 2.4, tunnelVision: 12, oversight: 0.5 },
  easy: { leaves: 100, ideas: 1.3, whim: 1.6, tunnelVision: 5, oversight: 0.15 },
  medium: { leaves: 150, ideas: 1.6, whim: 1.25, tunnelVision: 2, oversight: 0.015 },
};

/** Fixed, so that a level is equally strong on every device. */
const LOWER_LEVEL_PLAYOUTS = 2000;
/** Strong's playouts on the slowest device: a few thousand, also when it stops early to pass. */
const LEAST_STRONG_PLAYOUTS = 2400;

export function limitsOf(level: Level, board: Board, { playouts, timeMs }: Limits): Limits {
  if (level !== "strong") return { playouts: playouts ?? LOWER_LEVEL_PLAYOUTS, timeMs };
  if (playouts !== undefined || timeMs !== undefined) return { playouts, timeMs };
  const area = board.cells.length;
  const usualTime = area > 169 ? 8000 : area > 81 ? 5000 : area > 36 ? 3000 : 1000;
  return { timeMs: usualTime, leastPlayouts: LEAST_STRONG_PLAYOUTS };
}

export function playoutsPerLeafOf(level: Level, { playouts = 0 }: Limits): number {
  const spread =
    level === "strong" ? 0 : Math.min(playouts, LOWER_LEVEL_PLAYOUTS) / TEMPERAMENTS[level].leaves;
  return Math.max(USUAL_PLAYOUTS_PER_LEAF, Math.round(spread));
}

/** Even a newcomer has been told to keep off the first line while there is room elsewhere. */
const EDGE_RELUCTANCE = 0.1;
const OVERLOOKED = 1e-4;

/** Draws the moves that occur to a player of this temperament. */
export function drawIdeas(
  candidates: Candidate[],
  board: Board,
  mood: Temperament,
  random: Random,
): number[] {
  const area = board.cells.length;
  // Flattening gives the long tail of bad moves more weight the longer it is; this keeps it alike on all boards.
  const whim = 1 + (mood.whim - 1) * (Math.log(81) / Math.log(Math.max(81, area)));
  const isAbsent = random.fraction() < mood.oversight;
  const mostAppeal = Math.max(...candidates.map(({ appeal }) => appeal));
  const draws = candidates.map(({ cell, appeal }) => {
    const isOnEdge = waysTo(board.shapes[cell], EDGE) !== 0;
    const isObvious = appeal === mostAppeal || ORTHOGONAL.some((step) => board.liberties(cell + step) === 1);
    let weight = appeal ** (1 / whim) * (1 + (mood.tunnelVision - 1) * nearness(cell, board.recentMove(0)));
    if (isOnEdge && !isObvious && board.emptyCount > area / 2) weight *= EDGE_RELUCTANCE;
    if (isObvious && isAbsent) weight *= OVERLOOKED;
    // Sorting by an exponential variate over the weight draws without replacement.
    return { cell, turn: -Math.log(1 - random.fraction()) / weight };
  });
  draws.sort((a, b) => a.turn - b.turn);
  return draws.slice(0, Math.floor(mood.ideas + random.fraction())).map(({ cell }) => cell);
}

/** From 1 at the last move to nearly 0 five points away. */
function nearness(cell: number, last: number): number {
  const distance = Math.hypot(columnOf(cell) - columnOf(last), rowOf(cell) - rowOf(last));
  return last === PASS ? 0 : Math.exp(-(distance ** 2) / 8);
}
