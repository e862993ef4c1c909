import { isPoint, opponent, passAlive, type Color, type Point, type Position } from "../index.js";
import type { Match } from "./match.js";
import { moveLimit } from "./terms.js";

/** Whether this is a point of the board, spelled in the one way that events use. */
export function isOnBoard(point: Point, position: Position): boolean {
  return /^[A-Z][1-9]\d?$/.test(point) && isPoint(point, position);
}

/** What is left of a list that anyone may have sent: whole chains that are not pass-alive, sorted. */
export function markable(points: Point[], position: Position): Point[] {
  const listed = new Set(points);
  const safe = new Set(passAlive(position));
  const dead: Point[] = [];
  for (const point of listed) {
    const stones = isOnBoard(point, position) ? (position.chain(point)?.stones ?? []) : [];
    if (!safe.has(point) && stones.every((stone) => listed.has(stone))) dead.push(...stones);
    for (const stone of stones) listed.delete(stone);
  }
  return dead.sort();
}

export function without(points: Point[], others: readonly Point[]): Point[] {
  const dropped = new Set(others);
  return points.filter((point) => !dropped.has(point));
}

export function union(points: Point[], others: Point[]): Point[] {
  return [...new Set([...points, ...others])].sort();
}

/**
 * Whether the one Resume can be had now. Online that is only once the proposals are in: a player who had no say
 * would not be warned of the stones that still stand.
 */
export function canResume({ marking, resumedAt, game, terms }: Match): boolean {
  const isOpen = marking !== undefined && (marking.fallback !== undefined || terms.kind === "local");
  return isOpen && resumedAt === undefined && game.moveNumber < moveLimit(terms);
}

/** The opponent's stones that a player called dead and that are still on the board: ask before passing. */
export function stillStanding({ claims, game }: Match, color: Color): Point[] {
  return claims[color].filter((point) => game.position.at(point) === opponent(color));
}
