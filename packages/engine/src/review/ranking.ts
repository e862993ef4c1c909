import type { Mistake } from "./types.js";

export type Loss = Pick<Mistake, "cost" | "points">;

/** Points are measured in sides of the board, because on a large board they are cheaper and harder to count. */
const POINTS_WEIGHT = 0.15;
const LEAST_COST = 0.08;
const LEAST_POINTS = 1;
/** A loss of this many sides is a mistake even where it changes nobody's chances. */
const BLUNDER_SIDES = 0.4;
/** The least that the score view names. */
const NOTABLE_SIDES = 0.2;

/** Orders losses. Chances come first; points tell apart the moves of a decided game, and steady a noisy chance. */
export function gravity({ cost, points }: Loss, side: number): number {
  return cost + (POINTS_WEIGHT * Math.min(points, 2 * side)) / side;
}

function isReal({ cost, points, played }: Mistake, side: number): boolean {
  // A pass that leaves a neutral point unfilled is how people end a game.
  const leastPoints = played === "pass" ? 3 * LEAST_POINTS : LEAST_POINTS;
  return points >= BLUNDER_SIDES * side || (cost >= LEAST_COST && points >= leastPoints);
}

/** The worst three by each measure, of those that stand clear of the search's noise. */
export function rank(measured: Mistake[], side: number): { mistakes: Mistake[]; scoreMistakes: Mistake[] } {
  return {
    mistakes: measured
      .filter((mistake) => isReal(mistake, side))
      .sort((a, b) => gravity(b, side) - gravity(a, side))
      .slice(0, 3)
      .sort((a, b) => b.cost - a.cost),
    scoreMistakes: measured
      .filter((mistake) => isReal(mistake, side) || mistake.points >= Math.max(3, NOTABLE_SIDES * side))
      .sort((a, b) => b.points - a.points)
      .slice(0, 3),
  };
}
