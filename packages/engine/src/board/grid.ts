// Every board, whatever its size, lies in the top left corner of one 20-column grid, framed by EDGE cells.
// A cell is an index into that grid, so a neighbour is always a constant step away and needs no bounds test.

export const STRIDE = 20;
export const CELLS = 424;
export const MIN_SIZE = 2;
export const MAX_SIZE = 19;

/** Cell 0 is part of the frame, so it is free to stand for a pass, and for "no cell". */
export const PASS = 0;

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const EDGE = 3;

/** BLACK or WHITE. */
export type Side = number;

/** Steps to the cells above, right, below and left. */
export const ORTHOGONAL = Int8Array.of(-STRIDE, 1, STRIDE, -1);

/** The orthogonal steps, then the diagonals clockwise from upper right: the order of a 3×3 shape's fields. */
export const AROUND = Int8Array.of(-STRIDE, 1, STRIDE, -1, 1 - STRIDE, STRIDE + 1, STRIDE - 1, -STRIDE - 1);

export function other(side: Side): Side {
  return 3 - side;
}

/** `x` counts from the left and `y` from the top, both from 0. */
export function cellAt(x: number, y: number): number {
  return (y + 1) * STRIDE + x + 1;
}

export function columnOf(cell: number): number {
  return (cell % STRIDE) - 1;
}

export function rowOf(cell: number): number {
  return ((cell / STRIDE) | 0) - 1;
}
