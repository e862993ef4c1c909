// How much each level or rank thinks, and with what temperament.
import type { Level, Rank } from "../api/types.js";
import type { Board } from "../board/index.js";
import { USUAL_PLAYOUTS_PER_LEAF } from "../search/guided-search.js";
import { SMALL_BOARD } from "../search/leaf-judge.js";
import type { Budget, Limits } from "./budget.js";
import { type Player, rungOf } from "./ladder.js";

const LEVEL_PLAYERS: Partial<Record<Level | Rank, Player>> = {
  beginner: { leaves: 100, temperament: { ideas: 1, whim: 2.7, tunnelVision: 12, oversight: 0.55 } },
  easy: { leaves: 100, temperament: { ideas: 1.3, whim: 1.72, tunnelVision: 6, oversight: 0.18 } },
  medium: { leaves: 150, temperament: { ideas: 1.6, whim: 1.37, tunnelVision: 2.6, oversight: 0.025 } },
  strong: { leaves: Infinity },
};

export function playerOf(level: Level | Rank): Player {
  return LEVEL_PLAYERS[level] ?? rungOf(level as Rank);
}

/** Fixed, so that a level is equally strong on every device. */
const LOWER_LEVEL_PLAYOUTS = 2000;
/** Strong's playouts on the slowest device: a few thousand, also when it stops early to pass. */
const LEAST_STRONG_PLAYOUTS = 2400;
/** A slow device reads fewer positions for its playouts, rather than keep the player waiting. */
const HURRIED_PLAYOUTS_PER_LEAF = 10;

export function limitsOf(level: Level | Rank, board: Board, { playouts, timeMs }: Limits): Limits {
  if (level !== "strong") return { playouts: playouts ?? LOWER_LEVEL_PLAYOUTS, timeMs };
  if (playouts !== undefined || timeMs !== undefined) return { playouts, timeMs };
  const area = board.cells.length;
  const usualTime = area > 169 ? 8000 : area > 81 ? 5000 : area > 36 ? 3000 : 1000;
  return { timeMs: usualTime, leastPlayouts: LEAST_STRONG_PLAYOUTS };
}

/** On a larger board than 9×9 a leaf's second playout is worth less than the reading that its time would buy. */
export function playoutsPerLeafOf(level: Level | Rank, board: Board, budget: Budget): number {
  const { playouts } = budget.limits;
  if (playouts !== undefined) {
    const spread = Math.min(playouts, LOWER_LEVEL_PLAYOUTS) / playerOf(level).leaves;
    return Math.max(USUAL_PLAYOUTS_PER_LEAF, Math.round(spread));
  }
  if (budget.isLate) return HURRIED_PLAYOUTS_PER_LEAF;
  return board.cells.length > SMALL_BOARD ? 1 : USUAL_PLAYOUTS_PER_LEAF;
}
