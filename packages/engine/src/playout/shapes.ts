// What a playout knows of the 3×3 shape around an empty cell, as `Board.shapes` encodes it.
import { AROUND, BLACK, EDGE, EMPTY, type Side, STRIDE, WHITE } from "../board/index.js";

// Urgent for both colors, after the idea of Gelly et al. in MoGo. The move is at *; X and O are opposite
// colors; x is "anything but X", o is "anything but O", ? is anything, and # is off the board.
// prettier-ignore
const URGENT = [
  // Hane
  ["XOX",
   ".*.",
   "???"],
  ["XO.",
   ".*.",
   "?.?"],
  ["XO?",
   "X*.",
   "x.?"],
  ["XOO",
   ".*.",
   "?.?"],
  // Cut and connect
  ["XO?",
   "O*o",
   "?o?"],
  ["XO?",
   "O*X",
   "???"],
  ["?X?",
   "O*O",
   "ooo"],
  // On the first line
  ["X.?",
   "O*?",
   "###"],
  ["?X?",
   "x*O",
   "###"],
  ["?XO",
   "?*x",
   "###"],
  ["?XO",
   "O*X",
   "###"],
];

function stonesFor(mark: string, x: Side, o: Side): number[] {
  const meanings: Record<string, number[]> = {
    X: [x],
    O: [o],
    ".": [EMPTY],
    "#": [EDGE],
    x: [EMPTY, o, EDGE],
    o: [EMPTY, x, EDGE],
  };
  return meanings[mark] ?? [EMPTY, BLACK, WHITE, EDGE];
}

function shapesMatching(drawing: string[], symmetry: number, x: Side, o: Side): number[] {
  let shapes = [0];
  AROUND.forEach((step, field) => {
    const down = Math.round(step / STRIDE);
    const across = step - down * STRIDE;
    const [row, column] = symmetry & 4 ? [across, down] : [down, across];
    const mark = drawing[1 + (symmetry & 1 ? -row : row)][1 + (symmetry & 2 ? -column : column)];
    shapes = stonesFor(mark, x, o).flatMap((stone) => shapes.map((shape) => shape | (stone << (2 * field))));
  });
  return shapes;
}

/** 1 for each urgent shape. */
export const IS_URGENT = new Uint8Array(1 << 16);
for (const drawing of URGENT) {
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    for (const shape of shapesMatching(drawing, symmetry, BLACK, WHITE)) IS_URGENT[shape] = 1;
    for (const shape of shapesMatching(drawing, symmetry, WHITE, BLACK)) IS_URGENT[shape] = 1;
  }
}

function tableOfFourCells(judge: (count: (stone: number) => number) => number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, cells) =>
    judge((stone) => [0, 2, 4, 6].filter((shift) => ((cells >> shift) & 3) === stone).length),
  );
}

/** By a shape's low byte: the side whose stones alone surround the cell, or EMPTY. */
export const SURROUNDED_BY = tableOfFourCells(
  (count) => [BLACK, WHITE].find((side) => count(side) > 0 && count(side) + count(EDGE) === 4) ?? EMPTY,
);

/** By a shape's low byte: how many neighbors are empty. */
export const EMPTY_NEIGHBORS = tableOfFourCells((count) => count(EMPTY));

/** By a shape's high byte: bit BLACK or WHITE is set if the diagonals make that side's eye false. */
const FALSE_FOR = tableOfFourCells((count) => {
  const enough = count(EDGE) > 0 ? 1 : 2;
  return (count(WHITE) >= enough ? BLACK : 0) | (count(BLACK) >= enough ? WHITE : 0);
});

/** Whether the opponent holds enough diagonals to make an eye of `side` here false. */
export function isFalseFor(shape: number, side: Side): boolean {
  return (FALSE_FOR[shape >> 8] & side) !== 0;
}

export function isEye(shape: number, side: Side): boolean {
  return SURROUNDED_BY[shape & 255] === side && (FALSE_FOR[shape >> 8] & side) === 0;
}
