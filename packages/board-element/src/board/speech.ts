import { isPoint, neighbors, type Move, type Point, type Position } from "@hinoki-go/rules";
import type { BoardText } from "../language/en/board.js";
import type { Spot } from "../paint/scene.js";

/** A cell's name, such as "D4, black, last move". */
export function describeSpot(spot: Spot, text: BoardText): string {
  const { stone, ghost, mark, owner } = spot;
  if (!spot.hasFeatures) return `${spot.point}, ${text[stone ?? "empty"]}`;
  return [
    spot.point,
    text[stone ?? "empty"],
    spot.last && stone && text.last,
    spot.dead && stone && text.dead,
    spot.barred && text.ko,
    ghost && text.proposed(text[ghost]),
    mark && text.marks[mark as keyof BoardText["marks"]],
    spot.text,
    owner &&
      Math.abs(owner) > 0.5 &&
      (!stone || spot.dead) &&
      text.territory(text.side[owner > 0 ? "black" : "white"]),
    spot.inRegion && text.inRegion,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Stops at the second liberty, so that a large chain is seldom followed to its end. */
function isInAtari(start: Point, position: Position): boolean {
  const color = position.at(start);
  const reached = new Set(color && [start]);
  let liberties = 0;
  for (const point of reached) {
    const stone = position.at(point);
    if (stone === color) for (const next of neighbors(point, position)) reached.add(next);
    else if (!stone && ++liberties > 1) return false;
  }
  return liberties === 1;
}

/** A move, what it captured, and each chain that it leaves in atari. */
export function describeMove(
  { color, point }: Move,
  position: Position,
  captured: number,
  text: BoardText,
): string {
  const side = text.side[color];
  if (!isPoint(point, position)) return text.passes(side);
  const sentences = new Set([`${side} ${point}.`]);
  if (captured) sentences.add(text.captures(captured));
  for (const near of [...neighbors(point, position), point]) {
    const chain = isInAtari(near, position) && position.chain(near);
    if (chain) {
      sentences.add(text.atari(text.side[chain.color], chain.stones[0]!, text.stones(chain.stones.length)));
    }
  }
  return [...sentences].join(" ");
}

/** The size and the liberties of the chain on a point. */
export function describeChain(point: Point, position: Position, text: BoardText): string {
  const chain = position.chain(point);
  if (!chain) return `${point}, ${text.empty}.`;
  const { color, stones, liberties } = chain;
  return `${text.side[color]}, ${text.stones(stones.length)}, ${text.liberties(liberties.length)}: ${liberties.join(", ")}.`;
}
