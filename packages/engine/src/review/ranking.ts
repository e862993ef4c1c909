import type { Mistake } from "./types.js";

export type Loss = Pick<Mistake, "cost" | "points">;

/** Points are measured in sides of the board, because on a large board they are cheaper and harder to count. */
const POINTS_WEIGHT = 0.05;
/** The drop of the curve is a second opinion: it orders the real mistakes, but makes none. */
const DROP_WEIGHT = 0.5;
const LEAST_COST = 0.06;
const LEAST_POINTS = 0.5;
/** A pass that leaves a neutral point unfilled is how people end a game. */
const LEAST_POINTS_OF_PASS = 3;
/** A loss of this many sides is a mistake even where it changes nobody's chances. */
const BLUNDER_SIDES = 0.4;
/** The least that the score view names. */
const NOTABLE_SIDES = 0.2;

/** Orders losses. Chances come first; points tell apart the moves of a decided game, and steady a noisy chance. */
export function gravity({ cost, points }: Loss, side: number): number {
  return cost + (POINTS_WEIGHT * Math.min(points, 2 * side)) / side;
}

function isReal({ cost, points, played }: Mistake, side: number): boolean {
  const leastPoints = played === "pass" ? LEAST_POINTS_OF_PASS : LEAST_POINTS;
  return points >= BLUNDER_SIDES * side || (cost >= LEAST_COST && points >= leastPoints);
}

/** The worst three by each measure, of those that stand clear of the search's noise. */
export function rank(
  measured: Mistake[],
  side: number,
  winRate: readonly number[],
): { mistakes: Mistake[]; scoreMistakes: Mistake[] } {
  const weight = (mistake: Mistake): number => {
    const blacksDrop = winRate[mistake.move - 1] - winRate[mistake.move];
    return gravity(mistake, side) + DROP_WEIGHT * (mistake.color === "black" ? blacksDrop : -blacksDrop);
  };
  return {
    mistakes: measured
      .filter((mistake) => isReal(mistake, side))
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, 3)
      .sort((a, b) => b.cost - a.cost),
    scoreMistakes: measured
      .filter((mistake) => isReal(mistake, side) || mistake.points >= Math.max(3, NOTABLE_SIDES * side))
      .sort((a, b) => b.points - a.points)
      .slice(0, 3),
  };
}
