import { neighbors, opponent, type Chain, type Point } from "@hinoki-go/rules";
import { cellsOf, MAX_CELLS } from "../cells/grid.js";
import type { Problem } from "../problem.js";
import { distances, lineOf } from "./distances.js";
import { openBoard } from "./open-board.js";

/** How many steps beyond the region a way out is followed. */
const LONGEST_WAY = 3;
/** A chain of the wall with no more stones and liberties than this might be caught. */
const FEW = 3;

/**
 * The places where a loose wall might give: each gap in it, and each weak chain. All of them together are too much
 * to read, so each is a problem of its own: the closed region, and the way out to the open board at that place.
 */
export function breaches(closed: Problem): Problem[] {
  const { position, target } = closed;
  const defender = position.at(target)!;
  const open = openBoard(position, opponent(defender));
  const inside = new Set(closed.region);
  const group = closed.region.filter((point) => position.at(point) === defender);
  const steps = distances(position, group);
  const isExit = (point: Point): boolean =>
    open.has(point) && !position.at(point) && lineOf(point, position) > 1 && steps.get(point) !== 1;
  const beyond = (points: readonly Point[]): Point[] =>
    [...new Set(points.flatMap((point) => neighbors(point, position)))].filter((point) => !inside.has(point));
  const weakChainAt = (point: Point): Chain | undefined => {
    const chain = position.chain(point);
    const isWeak = chain && chain.stones.length <= FEW && chain.liberties.length <= FEW;
    return isWeak && chain.color !== defender ? chain : undefined;
  };

  /** The points from these on to the open board, the nearest first. */
  const wayOut = (starts: readonly Point[]): Point[] => {
    const way = new Map(starts.map((point) => [point, 1]));
    for (const [point, step] of way) {
      if (step >= LONGEST_WAY || position.at(point) || (isExit(point) && lineOf(point, position) > 2))
        continue;
      for (const next of beyond([point]).filter((next) => !way.has(next) && !position.at(next))) {
        // Out in the open, only the step between the first line and an exit above it still matters.
        const isAcross = lineOf(next, position) + lineOf(point, position) === 3;
        if (!open.has(point) || isAcross) way.set(next, step + 1);
      }
    }
    return [...way.keys()];
  };

  const ways: Point[][] = [];
  for (const point of beyond(group)) {
    const chain = weakChainAt(point);
    if (chain && !ways.some((way) => way.includes(point)))
      ways.push(wayOut([...chain.stones, ...chain.liberties]));
  }
  const gaps = new Set(
    beyond(closed.region.filter((point) => position.at(point) !== opponent(defender))).filter(
      (point) => !position.at(point),
    ),
  );
  for (const first of gaps) {
    const gap = new Set([first]);
    for (const point of gap) {
      gaps.delete(point);
      for (const next of beyond([point, ...neighbors(point, position).filter((side) => !position.at(side))]))
        if (gaps.has(next)) gap.add(next);
    }
    ways.push(wayOut([...gap]));
  }

  const room = MAX_CELLS - 1 - cellsOf(closed).inner.length;
  const isNew = (way: Point[], index: number): boolean =>
    !ways.some(
      (other, at) => (other.length > way.length || at < index) && way.every((point) => other.includes(point)),
    );
  return ways.filter(isNew).map((way) => {
    const region = [...closed.region, ...way.filter((point) => !inside.has(point)).slice(0, room)];
    return { ...closed, region, exits: region.filter(isExit) };
  });
}
