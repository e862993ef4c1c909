import { neighbors, parsePoint, type Point, type Position, type Size } from "@hinoki-go/rules";

/** The number of steps over empty points from the nearest of these stones. */
export function distances(position: Position, stones: readonly Point[]): Map<Point, number> {
  const steps = new Map(stones.map((stone) => [stone, 0]));
  for (const [point, distance] of steps) {
    for (const next of neighbors(point, position)) {
      if (!steps.has(next) && !position.at(next)) steps.set(next, distance + 1);
    }
  }
  return steps;
}

/** 1 on the edge of the board. */
export function lineOf(point: Point, size: Size): number {
  const { x, y } = parsePoint(point, size);
  return Math.min(x, y, size.width - 1 - x, size.height - 1 - y) + 1;
}
