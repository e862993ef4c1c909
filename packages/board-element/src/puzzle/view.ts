import { formatPoint, parsePoint, type Point, type Size } from "@hinoki-go/rules";

const LEAST_COLUMNS = 8;
const LEAST_ROWS = 6;
/** From this many lines on, a margin would make the stones too small for a phone. */
const WIDE = 9;

function span(values: number[], lines: number, least: number): [number, number] {
  const margin = Math.max(...values) - Math.min(...values) < WIDE ? 1 : 0;
  let first = Math.min(...values) - margin;
  let last = Math.max(...values) + margin;
  // An edge that is nearly in view is shown: it is part of the problem.
  if (first < 2) first = 0;
  if (last > lines - 3) last = lines - 1;
  while (last - first + 1 < Math.min(least, lines)) {
    if (last === lines - 1 || (first > 0 && (last - first) % 2)) first--;
    else last++;
  }
  return [first, last];
}

/** Two corners of a view that shows these points with some board around them. */
export function viewAround(points: readonly Point[], size: Size): Point[] {
  if (!points.length) return [];
  const places = points.map((point) => parsePoint(point, size));
  const [left, right] = span(
    places.map(({ x }) => x),
    size.width,
    LEAST_COLUMNS,
  );
  const [top, bottom] = span(
    places.map(({ y }) => y),
    size.height,
    LEAST_ROWS,
  );
  return [formatPoint(left, top, size), formatPoint(right, bottom, size)];
}
