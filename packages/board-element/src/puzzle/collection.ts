import { loadShippedPuzzle, type CaptureIdea } from "@hinoki-go/engine/puzzles";
import type { Game, Point } from "@hinoki-go/rules";
import { viewAround } from "./view.js";

export interface Puzzle {
  /** The position, with Black to play. */
  readonly game: Game;
  readonly goal: "kill" | "live";
  /** The chain to kill or to save. */
  readonly marked: readonly Point[];
  /** The stones that carry triangles, if they are not just `marked`: that chain first, and then the rest of its group. */
  readonly group?: readonly Point[] | undefined;
  /** Where the fight is: empty points, and the stones that can be captured. */
  readonly region: readonly Point[];
  /** Two corners of the part of the board that is worth showing. */
  readonly view: readonly Point[];
  /** Only in a capturing puzzle, whose region and view are the whole board, and which may mark two chains. */
  readonly idea?: CaptureIdea;
}

/** Downloads a shipped puzzle. Gives `undefined` for an unknown id. */
export async function loadPuzzle(id: string): Promise<Puzzle | undefined> {
  if (id[0] === "0") return (await import("./capture/load.js")).load(id);
  const puzzle = await loadShippedPuzzle(id);
  if (!puzzle) return undefined;
  const { position } = puzzle.game;
  const { marked, region } = puzzle;
  const shown = [...region, ...position.stones("black"), ...position.stones("white")];
  const group = new Set([
    ...marked,
    ...region.filter((point) => position.at(point) === position.at(marked[0]!)),
  ]);
  return { ...puzzle, group: [...group], view: viewAround(shown, position) };
}
