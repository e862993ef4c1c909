/** An intersection, such as "D4": columns are lettered without I, and A1 is the lower left corner. */
export type Point = string;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` counts from the left and `y` from the top, both from 0. */
export interface Coordinates {
  readonly x: number;
  readonly y: number;
}

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

export const MAX_SIZE = 25;

export function toSize(size: number | Size): Size {
  const { width, height } = typeof size === "number" ? { width: size, height: size } : size;
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIZE)) {
    throw new RangeError(`A board has 1 to ${MAX_SIZE} lines each way, not ${width}×${height}.`);
  }
  return { width, height };
}

function locate(point: unknown, { width, height }: Size): Coordinates | undefined {
  if (typeof point !== "string" || point.length < 2 || point.length > 3) return undefined;
  // Runs for every move, so it reads character codes: 97 is "a", 105 is "i" and 48 is "0".
  const letter = point.charCodeAt(0) | 32;
  const x = letter - (letter > 105 ? 98 : 97);
  let row = 0;
  for (let at = 1; at < point.length; at++) {
    const digit = point.charCodeAt(at) - 48;
    row = row * 10 + digit;
    if (digit < 0 || digit > 9 || row === 0) return undefined;
  }
  return letter !== 105 && x >= 0 && x < width && row <= height ? { x, y: height - row } : undefined;
}

/** Whether `value` names a point of the board, in upper or lower case. */
export function isPoint(value: unknown, size: Size): value is Point {
  return locate(value, size) !== undefined;
}

/** @throws RangeError if the board has no such point. */
export function parsePoint(point: Point, size: Size): Coordinates {
  const coordinates = locate(point, size);
  if (coordinates) return coordinates;
  throw new RangeError(
    `"${String(point).slice(0, 20)}" is not a point of a ${size.width}×${size.height} board.`,
  );
}

const names = /* @__PURE__ */ new Array<Point>(MAX_SIZE * MAX_SIZE + 1);

/** @throws RangeError if the board has no such point. */
export function formatPoint(x: number, y: number, { width, height }: Size): Point {
  if (!(x >= 0 && x < width && y >= 0 && y < height && Number.isInteger(x) && Number.isInteger(y))) {
    throw new RangeError(`(${x}, ${y}) is not a point of a ${width}×${height} board.`);
  }
  return (names[x * MAX_SIZE + height - y] ??= COLUMNS.charAt(x) + (height - y));
}

/** Every point, by column and then by row: the order of all lists of points in this package. */
export function allPoints(size: Size): Point[] {
  const points: Point[] = [];
  for (let x = 0; x < size.width; x++) {
    for (let y = size.height - 1; y >= 0; y--) points.push(formatPoint(x, y, size));
  }
  return points;
}

export function sortPoints(points: Iterable<Point>): Point[] {
  const rank = (point: Point): number => point.charCodeAt(0) * 32 + Number(point.slice(1));
  return [...points].sort((a, b) => rank(a) - rank(b));
}

function around(point: Point, size: Size, steps: readonly (readonly [number, number])[]): Point[] {
  const { x, y } = parsePoint(point, size);
  return steps
    .filter(([dx, dy]) => x + dx >= 0 && x + dx < size.width && y + dy >= 0 && y + dy < size.height)
    .map(([dx, dy]) => formatPoint(x + dx, y + dy, size));
}

/** The points next to `point` along the lines. */
export function neighbors(point: Point, size: Size): Point[] {
  // prettier-ignore
  return around(point, size, [[-1, 0], [0, 1], [0, -1], [1, 0]]);
}

export function diagonals(point: Point, size: Size): Point[] {
  // prettier-ignore
  return around(point, size, [[-1, 1], [-1, -1], [1, 1], [1, -1]]);
}
