import { allPoints, opponent, type Chain, type Point, type Position } from "@hinoki-go/rules";
import { distances } from "./distances.js";

/** From 1, if all the empty board is nearer to Black, so that White is shut in, to -1. */
export function blacksShare(position: Position): number {
  const [black, white] = (["black", "white"] as const).map((color) =>
    distances(position, position.stones(color)),
  );
  const empty = allPoints(position).filter((point) => !position.at(point));
  const lead = empty.reduce(
    (sum, point) => sum + Math.sign((white!.get(point) ?? 999) - (black!.get(point) ?? 999)),
    0,
  );
  return lead / (empty.length || 1);
}

/** The largest first. */
export function chainsAt(position: Position, stones: readonly Point[]): Chain[] {
  const chains: Chain[] = [];
  for (const stone of stones) {
    if (!chains.some((chain) => chain.stones.includes(stone))) chains.push(position.chain(stone)!);
  }
  return chains.sort((a, b) => b.stones.length - a.stones.length || b.liberties.length - a.liberties.length);
}

/**
 * A stone of each chain that a problem may be about, the likeliest first: the marked stones if they are of one
 * color, or else the larger chains of the side that is shut in.
 */
export function likelyTargets(position: Position, marked: readonly Point[] = []): Point[] {
  const stones = marked.filter((point) => position.at(point));
  const isClear = new Set(stones.map((stone) => position.at(stone))).size === 1;
  const color = isClear ? position.at(stones[0]!)! : blacksShare(position) > 0 ? "white" : "black";
  if (!position.stones(opponent(color)).length) return [];
  const chains = chainsAt(position, isClear ? stones : position.stones(color));
  return chains.map((chain) => chain.stones.find((stone) => stones.includes(stone)) ?? chain.stones[0]!);
}
