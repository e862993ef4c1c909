import { groupAt, type Point, type Position } from "@hinoki-go/rules";

/** A chain, and then the stones of the region that belong with it. */
export function groupWithin(position: Position, chain: readonly Point[], region: readonly Point[]): Point[] {
  return [...new Set([...chain, ...groupAt(position, chain[0]!).filter((stone) => region.includes(stone))])];
}
