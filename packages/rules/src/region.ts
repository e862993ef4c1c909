import { allPoints, neighbors, type Point, type Size } from "./point.js";

/** Points that are connected along the lines, and the points just outside them. */
export interface Region {
  readonly points: Set<Point>;
  readonly border: Set<Point>;
}

export function regionAt(start: Point, size: Size, belongs: (point: Point) => boolean): Region {
  const points = new Set([start]);
  const border = new Set<Point>();
  // Iterating a set also visits what is added meanwhile.
  for (const point of points) {
    for (const next of neighbors(point, size)) (belongs(next) ? points : border).add(next);
  }
  return { points, border };
}

export function regions(size: Size, belongs: (point: Point) => boolean): Region[] {
  const found: Region[] = [];
  const seen = new Set<Point>();
  for (const start of allPoints(size)) {
    if (seen.has(start) || !belongs(start)) continue;
    const region = regionAt(start, size, belongs);
    for (const point of region.points) seen.add(point);
    found.push(region);
  }
  return found;
}
