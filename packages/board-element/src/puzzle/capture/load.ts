import { loadCapturePuzzle, type CapturePuzzle } from "@hinoki-go/engine/puzzles";
import type { Point } from "@hinoki-go/rules";

export async function load(id: string): Promise<(CapturePuzzle & { view: Point[] }) | undefined> {
  const puzzle = await loadCapturePuzzle(id);
  return puzzle && { ...puzzle, view: ["A9", "J1"] };
}
