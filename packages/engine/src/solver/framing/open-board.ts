import {
  allPoints,
  formatPoint,
  neighbors,
  parsePoint,
  type Color,
  type Coordinates,
  type Point,
  type Position,
} from "@hinoki-go/rules";

/** The square of the longest gap in a fence: a large knight's move. */
const LONGEST_LINK = 10;
/** A stone on this line, or lower, fences off the way along the edge. */
const HIGHEST_POST = 4;
/** An area of this many points is room enough to live in. */
const OPEN_AREA = 25;

/** The points on the way from one spot to another; both of two that are equally near it. */
function between(from: Coordinates, to: Coordinates): Coordinates[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap((share) =>
    [0.49, 0.51].map((half) => ({
      x: Math.floor(from.x + (to.x - from.x) * share + half),
      y: Math.floor(from.y + (to.y - from.y) * share + half),
    })),
  );
}

/** The attacker's stones, and the lines from each to its near fellows and to the edge below it. */
function fenceOf(position: Position, attacker: Color): Set<Point> {
  const posts = position.stones(attacker).map((stone) => parsePoint(stone, position));
  const lines = posts.flatMap((post) => {
    const { x, y } = post;
    const fellows = posts.filter((other) => (other.x - x) ** 2 + (other.y - y) ** 2 <= LONGEST_LINK);
    const feet = [
      { x: 0, y },
      { x, y: 0 },
      { x: position.width - 1, y },
      { x, y: position.height - 1 },
    ].filter((foot) => Math.abs(foot.x - x + foot.y - y) < HIGHEST_POST);
    return [...fellows, ...feet].flatMap((end) => between(post, end));
  });
  return new Set([...posts, ...lines].map(({ x, y }) => formatPoint(x, y, position)));
}

/** The open board beyond the attacker's fence. */
export function openBoard(position: Position, attacker: Color): Set<Point> {
  const fence = fenceOf(position, attacker);
  const unseen = new Set(allPoints(position).filter((point) => !fence.has(point)));
  const open: Point[] = [];
  for (const first of unseen) {
    const area = new Set([first]);
    for (const point of area) {
      unseen.delete(point);
      for (const next of neighbors(point, position)) if (unseen.has(next)) area.add(next);
    }
    if (area.size >= OPEN_AREA) open.push(...area);
  }
  return new Set(open);
}
