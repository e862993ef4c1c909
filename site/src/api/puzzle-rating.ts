// Glicko-2, with each first try as a game between the player and the puzzle.
import rate from "glicko2-lite";
import type { Try } from "./training.js";

export interface PlayerRating {
  rating: number;
  deviation: number;
  volatility: number;
}

/** A puzzle's rating, as its distance from where it started. */
export interface PuzzleShift {
  shift: number;
  deviation: number;
}

/** Low, so that a newcomer's first puzzle is within reach, and unsure, so that a strong player soon gets away. */
export const NEW_PLAYER: PlayerRating = { rating: 800, deviation: 500, volatility: 0.06 };
export const NEW_PUZZLE: PuzzleShift = { shift: 0, deviation: 100 };
export const RATING_RANGE = { min: 100, max: 3000 };
/** However many accounts try a puzzle, it stays this near its level. */
export const MAX_SHIFT = 400;

const LEVEL_RATINGS = [1000, 1250, 1500, 1800, 2100];
/** The capturing puzzles are numbered from the easiest on. */
const CAPTURING = { first: 400, step: 2 };
/** A puzzle does not get better or worse at being one. */
const PUZZLE_VOLATILITY = 0.01;

/** The rating that a shipped puzzle has by its level. */
export function startRating(id: string): number {
  const [level, number] = id.split("-").map(Number);
  return level ? LEVEL_RATINGS[level - 1] : CAPTURING.first + CAPTURING.step * (number - 1);
}

export function ratePlayer(player: PlayerRating, puzzleRating: number, solved: boolean): PlayerRating {
  const { rating, rd, vol } = rate(player.rating, player.deviation, player.volatility, [
    [puzzleRating, NEW_PUZZLE.deviation, solved ? 1 : 0],
  ]);
  return {
    rating: Math.max(RATING_RANGE.min, Math.min(RATING_RANGE.max, rating)),
    deviation: Math.min(rd, NEW_PLAYER.deviation),
    volatility: vol,
  };
}

export function ratePuzzle(
  id: string,
  { shift, deviation }: PuzzleShift,
  first: NonNullable<Try["first"]>,
  solved: boolean,
): PuzzleShift {
  const start = startRating(id);
  const { rating, rd } = rate(start + shift, deviation, PUZZLE_VOLATILITY, [
    [first.player, first.deviation, solved ? 0 : 1],
  ]);
  return { shift: rating - start, deviation: Math.min(rd, NEW_PUZZLE.deviation) };
}
