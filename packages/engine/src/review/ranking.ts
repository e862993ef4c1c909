import { PASS, WHITE } from "../board/index.js";
import type { GameData } from "../search/situation.js";
import type { Mistake } from "./types.js";

export type Loss = Pick<Mistake, "cost" | "points">;

/** Points are measured in sides of the board, because on a large board they are cheaper and harder to count. */
const POINTS_WEIGHT = 0.02;
/** The drop of the curve is a second opinion. It never makes a mistake of a move that costs less than this. */
const LEAST_COST = 0.03;
const LEAST_COST_AND_DROP = 0.1;
const LEAST_POINTS = 0.5;
/** A pass that leaves a neutral point unfilled is how people end a game. */
const LEAST_POINTS_OF_PASS = 3;
/** A loss of this many sides is a mistake however little it changes the chances. */
const BLUNDER_SIDES = 0.4;
/** The least that the score view names. */
const NOTABLE_SIDES = 0.2;

/** Shown as 1%. A move that costs less is a mistake by points at most. */
const LEAST_SHOWN_COST = 0.01;

/**
 * How many of the first moves only place a handicap, and are nobody's choice. Some servers record its stones as
 * moves, with or without White's passes between them.
 */
export function handicapTurns({ moves, white }: GameData): number {
  if (white.length > 0) return 0;
  const answer = moves.findIndex(({ side, cell }) => side === WHITE && cell !== PASS);
  const opening = answer < 0 ? moves : moves.slice(0, answer);
  return opening.filter(({ cell }) => cell !== PASS).length > 1 ? opening.length : 0;
}

/** Orders losses. Chances come first; points tell apart the moves of a decided game, and steady a noisy chance. */
export function gravity({ cost, points }: Loss, side: number): number {
  return cost + (POINTS_WEIGHT * Math.min(points, 2 * side)) / side;
}

/** The worst three by each measure, of those that stand clear of the search's noise. */
export function rank(
  measured: Mistake[],
  side: number,
  winRate: readonly number[],
): { mistakes: Mistake[]; scoreMistakes: Mistake[] } {
  const drop = ({ move, color }: Mistake): number =>
    (color === "black" ? 1 : -1) * (winRate[move - 1] - winRate[move]);
  const isReal = (mistake: Mistake): boolean => {
    const { cost, points, played } = mistake;
    const losesPoints = points >= (played === "pass" ? LEAST_POINTS_OF_PASS : LEAST_POINTS);
    const losesChance = cost >= LEAST_COST && cost + drop(mistake) >= LEAST_COST_AND_DROP;
    return points >= BLUNDER_SIDES * side || (losesChance && losesPoints);
  };
  const weight = (mistake: Mistake): number => gravity(mistake, side) + drop(mistake);
  return {
    mistakes: measured
      .filter((mistake) => isReal(mistake) && mistake.cost >= LEAST_SHOWN_COST)
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, 3)
      .sort((a, b) => b.cost - a.cost),
    scoreMistakes: measured
      .filter((mistake) => isReal(mistake) || mistake.points >= Math.max(3, NOTABLE_SIDES * side))
      .sort((a, b) => b.points - a.points)
      .slice(0, 3),
  };
}
