import { capturePuzzleIds, puzzleIds } from "@hinoki-go/board-element/puzzles";
import { progress } from "../records/progress.js";

/** By level. Level 0 is the capturing puzzles. */
export const LEVELS = [capturePuzzleIds(), ...puzzleIds()];

/** The first of these that can still count: it is not solved, and its solution was not shown. */
export function firstOpen(ids: readonly string[]): string | undefined {
  const { puzzles, revealed } = progress.current;
  const closed = new Set([...puzzles, ...revealed]);
  return ids.find((id) => !closed.has(id));
}

/** The next open puzzle, going on into the higher levels and then round to the start. */
export function nextOpen(id: string): string | undefined {
  const ids = LEVELS.flat();
  const place = ids.indexOf(id);
  return firstOpen([...ids.slice(place + 1), ...ids.slice(0, place)]);
}

export function solvedAmong(ids: readonly string[]): number {
  const solved = new Set(progress.current.puzzles);
  return ids.filter((id) => solved.has(id)).length;
}
