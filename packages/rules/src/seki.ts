import { COLORS, opponent, type Color } from "./color.js";
import { diagonals, neighbors, type Point } from "./point.js";
import type { Position } from "./position.js";
import { regionAt, regions } from "./region.js";

/** How many eyes a piece of territory is good for. */
function countEyes(position: Position, color: Color, space: Set<Point>): number {
  const points = [...space];
  if (points.length === 1) {
    const corners = diagonals(points[0]!, position);
    const lost = corners.filter((corner) => position.at(corner) === opponent(color)).length;
    return lost >= (corners.length === 4 ? 2 : 1) ? 0 : 1;
  }
  // One eye, if it has a vital point: one that touches all the others, but for the far corner of one square.
  const isVital = (center: Point): boolean => {
    const near = neighbors(center, position).filter((point) => space.has(point));
    const [far, ...more] = points.filter((point) => point !== center && !near.includes(point));
    return (
      !far || (!more.length && neighbors(far, position).filter((point) => near.includes(point)).length === 2)
    );
  };
  return points.length <= 6 && points.some(isVital) ? 1 : 2;
}

/**
 * The territory of groups in seki, on a board without dead stones. Two opposing groups are in seki when they share
 * a liberty and neither can reach two eyes, so neutral points that were left unfilled make no seki. Nor does an
 * unfinished game, where a group can still reach open ground.
 */
export function eyesInSeki(position: Position, territory: Record<Color, Point[]>): Set<Point> {
  const settled = new Set([...territory.black, ...territory.white]);
  const isOpenGround = (point: Point): boolean =>
    !settled.has(point) && ![point, ...neighbors(point, position)].some((each) => position.at(each));
  const [black = [], white = []] = COLORS.map((color) => {
    const owned = new Set(territory[color]);
    return regions(position, (point) => position.at(point) !== opponent(color))
      .map(({ points }) => [...points])
      .filter((reach) => {
        const counted = new Set<Point>();
        let eyes = 0;
        for (const point of reach) {
          if (!owned.has(point) || counted.has(point)) continue;
          const space = regionAt(point, position, (next) => owned.has(next)).points;
          for (const each of space) counted.add(each);
          eyes += countEyes(position, color, space);
        }
        return eyes < 2 && reach.some((point) => position.at(point)) && !reach.some(isOpenGround);
      });
  });
  const meeting = (groups: Point[][], others: Point[][]): Point[] => {
    const reached = new Set(others.flat());
    return groups.filter((reach) => reach.some((point) => reached.has(point))).flat();
  };
  const inSeki = new Set([...meeting(black, white), ...meeting(white, black)]);
  return new Set([...settled].filter((point) => inSeki.has(point)));
}
