import { allPoints, handicapPoints, parsePoint, type Point, type Size } from "@hinoki-go/rules";

/** The places of GTP's `fixed_handicap`, or undefined if the board has not that many. */
export function fixedHandicap(size: Size, count: number): Point[] | undefined {
  try {
    return count >= 2 ? handicapPoints(size, count) : undefined;
  } catch {
    return undefined;
  }
}

/** The fixed places as far as they go; then, one by one, the point with the most room around it. */
export function freeHandicap(size: Size, count: number): Point[] {
  const stones = fixedHandicap(size, Math.min(count, 9)) ?? fixedHandicap(size, Math.min(count, 4)) ?? [];
  const room = (point: Point): number => {
    const { x, y } = parsePoint(point, size);
    const toEdge = 1 + Math.min(x, y, size.width - 1 - x, size.height - 1 - y);
    const distances = stones
      .map((stone) => parsePoint(stone, size))
      .map((at) => Math.hypot(at.x - x, at.y - y));
    return Math.min(1.3 * toEdge, ...distances);
  };
  while (stones.length < count) {
    const points = allPoints(size);
    const rooms = points.map(room);
    stones.push(points[rooms.indexOf(Math.max(...rooms))]);
  }
  return stones;
}
