import { formatPoint, sortPoints, toSize, type Point, type Size } from "./point.js";

/** How many stones GTP's `fixed_handicap` can place. */
function capacity({ width, height }: Size): number {
  if (Math.min(width, height) < 7) return 0;
  return width % 2 && height % 2 && Math.min(width, height) > 7 ? 9 : 4;
}

/** The largest handicap of a game: 9, but 5 below 13×13, 4 without a center point or on 7×7, and 0 below that. */
export function maxHandicap(size: number | Size): number {
  const board = toSize(size);
  return Math.min(capacity(board), Math.min(board.width, board.height) < 13 ? 5 : 9);
}

/**
 * Where GTP's `fixed_handicap` places `count` stones. None are placed for 0 and 1.
 * @throws RangeError if the board has no room for them.
 */
export function handicapPoints(size: number | Size, count: number): Point[] {
  const board = toSize(size);
  if (count === 0 || count === 1) return [];
  if (!Number.isInteger(count) || count < 0 || count > capacity(board)) {
    throw new RangeError(`A ${board.width}×${board.height} board has no fixed handicap of ${count}.`);
  }
  const line = (length: number, third: number): number => {
    const margin = length < 13 ? 2 : 3;
    return margin + (third * (length - 1 - 2 * margin)) / 2;
  };
  // The nine places are numbered row by row from the top left: corners come first, then the sides.
  const places = [6, 2, 0, 8, 3, 5, 7, 1].slice(0, count);
  if (count > 4 && count % 2) places[count - 1] = 4;
  return sortPoints(
    places.map((place) =>
      formatPoint(line(board.width, place % 3), line(board.height, Math.floor(place / 3)), board),
    ),
  );
}

/** The points that a board marks with a dot. */
export function starPoints(size: number | Size): Point[] {
  const board = toSize(size);
  const count = maxHandicap(board);
  if (count) return handicapPoints(board, count);
  const { width, height } = board;
  return width % 2 && height % 2 && Math.min(width, height) >= 5
    ? [formatPoint(width >> 1, height >> 1, board)]
    : [];
}
