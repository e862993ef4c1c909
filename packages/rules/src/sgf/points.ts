import { formatPoint, parsePoint, type Coordinates, type Point, type Size } from "../point.js";
import { unwrap, type SgfNode } from "./node.js";

function locate(value: string, { width, height }: Size): Coordinates | undefined {
  const letters = value.length === 2 ? value : unwrap(value).replace(/\s/g, "");
  // Capitals name lines beyond the 26th, which no board here has; old programs wrote them for lower case.
  const x = (letters.charCodeAt(0) | 32) - 97;
  const y = (letters.charCodeAt(1) | 32) - 97;
  return letters.length === 2 && x >= 0 && x < width && y >= 0 && y < height ? { x, y } : undefined;
}

/** "pd" is Q16 on a 19×19 board. Gives `undefined` for anything that is not a point of the board. */
export function fromSgfPoint(value: string, size: Size): Point | undefined {
  const at = locate(value, size);
  return at && formatPoint(at.x, at.y, size);
}

/** Q16 is "pd" on a 19×19 board, and a pass is "". */
export function toSgfPoint(point: Point | "pass", size: Size): string {
  if (point === "pass") return "";
  const { x, y } = parsePoint(point, size);
  return String.fromCharCode(97 + x, 97 + y);
}

/** A pass is empty or "tt", and from some programs "pass" or the point just past the corner. */
export function fromSgfMove(value: string, size: Size): Point | "pass" | undefined {
  const point = fromSgfPoint(value, size);
  if (point) return point;
  const passes = ["", "tt", "pass", String.fromCharCode(97 + size.width, 97 + size.height)];
  return passes.includes(unwrap(value).toLowerCase()) ? "pass" : undefined;
}

/** Expands a list of points and rectangles ("aa:cc"), and reports the values that are neither. */
export function expandPoints(
  values: readonly string[],
  size: Size,
  onBadValue?: (value: string) => void,
): Point[] {
  const points = new Set<Point>();
  for (const value of new Set(values)) {
    const corners = value.split(":", 3).map((corner) => locate(corner, size));
    const [from] = corners;
    const to = corners.at(-1);
    if (from && to && corners.length < 3) {
      for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
        for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++)
          points.add(formatPoint(x, y, size));
      }
    } else if (fromSgfMove(value, size) !== "pass") onBadValue?.(value);
  }
  return [...points];
}

/** The points that a property such as AB, TB or VW lists, leaving out any that are not on the board. */
export function pointsOf(node: SgfNode, name: string, size: Size): Point[] {
  return expandPoints(node.properties[name] ?? [], size);
}
