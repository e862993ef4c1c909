import {
  neighbors,
  opponent,
  passAlive,
  type Chain,
  type Color,
  type Point,
  type Position,
} from "@hinoki-go/rules";
import type { Problem } from "../problem.js";
import { distances, lineOf } from "./distances.js";
import { openBoard } from "./open-board.js";
import { fits } from "./regions.js";
import { chainsAt } from "./target.js";

/*
 * In a capturing race, or where a group can link up, the defender has stones outside too. So the outside cannot all
 * be the attacker's: each side is safe where it reaches its own part of it.
 */

/** A chain is free with this many liberties, of which so many are on the open board. */
const FREE = { liberties: 3, open: 2 };
/** How far the regions go, in the units of `remoteness`. */
const MARGINS = [1, 2, 3, 4];
/** In steps: how far a free chain holds the points around it, and the longest way to one that is read. */
const [HELD, LONGEST_LINK] = [2, 5];

/** The stones that can be captured in the fight of the `first`: all that are not free, and meet them or each other. */
function fightersOf(position: Position, first: readonly Point[], isFree: (chain: Chain) => boolean): Point[] {
  const fighters = new Set(first.flatMap((stone) => position.chain(stone)!.stones));
  const beside = (point: Point): Point[] => neighbors(point, position);
  for (const stone of fighters) {
    const near = beside(stone).flatMap((point) => (position.at(point) ? point : beside(point)));
    for (const point of near.filter((each) => position.at(each) && !fighters.has(each))) {
      const chain = position.chain(point)!;
      if (!isFree(chain)) for (const each of chain.stones) fighters.add(each);
    }
  }
  return [...fighters];
}

/** Ever wider regions for a chain that is shut in near free stones of its own color. Mostly there are none. */
export function twoSidedFrame(position: Position, target: Point): Problem[] {
  const defender = position.at(target)!;
  const open = { black: openBoard(position, "white"), white: openBoard(position, "black") };
  const alive = new Set(passAlive(position));
  const isFree = ({ color, stones, liberties }: Chain): boolean =>
    alive.has(stones[0]!) ||
    (liberties.length >= FREE.liberties &&
      liberties.filter((point) => open[color].has(point)).length >= FREE.open);
  if (isFree(position.chain(target)!)) return [];

  const fromFree = (color: Color): ((point: Point) => number) => {
    const free = chainsAt(position, position.stones(color)).filter(isFree);
    const steps = distances(
      position,
      free.flatMap(({ stones }) => stones),
    );
    return (point) => steps.get(point) ?? Infinity;
  };
  const [fromFriends, fromWall] = [fromFree(defender), fromFree(opponent(defender))];
  const isOwn = (point: Point): boolean => position.at(point) === defender;
  const isHeld = (point: Point): boolean =>
    fromFriends(point) < fromWall(point) && (fromFriends(point) <= HELD || open[defender].has(point));
  const beyond = (points: readonly Point[], region: readonly Point[]): Point[] =>
    points.flatMap((point) => neighbors(point, position)).filter((point) => !region.includes(point));

  const regionOf = (first: readonly Point[], margin: number): Point[] => {
    const fighters = fightersOf(position, first, isFree);
    const fromGroup = distances(position, fighters.filter(isOwn));
    const remoteness = (point: Point, steps: number): number => {
      const room = Math.min(fromFriends(point), fromWall(point));
      if (steps <= 1 || room === Infinity) return 0;
      const isHigh = lineOf(point, position) > 2;
      const isLink = (fromGroup.get(point) ?? Infinity) + fromFriends(point) <= LONGEST_LINK;
      return isLink && !isHigh ? 0 : 2 * steps - Math.min(room, 3) + (isHigh ? 1 : 0);
    };
    const region = [...distances(position, fighters)].flatMap(([point, steps]) =>
      remoteness(point, steps) <= margin ? point : [],
    );
    // A defender's stone just outside would pass for safe.
    const strays = beyond(region, region).filter((point) => isOwn(point) && fromFriends(point) > 0);
    return strays.length ? regionOf([...fighters, ...strays], margin) : region;
  };

  const problems: Problem[] = [];
  for (const margin of MARGINS) {
    const region = regionOf([target], margin);
    const outside = beyond(region, region);
    const walled = position.edit({
      [defender]: outside.filter((point) => !position.at(point) && isHeld(point)),
    });
    const exits = region.filter((point) =>
      beyond([point], region).some((next) => walled.at(next) === defender),
    );
    const problem = { position: walled, target, region, exits, closed: true };
    if (!outside.some(isOwn) || !fits(problem)) break;
    if (region.length !== problems.at(-1)?.region.length) problems.push(problem);
  }
  return problems;
}
