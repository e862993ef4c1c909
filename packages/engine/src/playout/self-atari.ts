// A playout that puts its own chains in atari breaks every seki, and one that never does so cannot kill.
// So self-atari is allowed only as a sacrifice: a throw-in, or filling an eye space with a dead shape.
import { type Board, capturesAt, chainSizeAfter, libertiesAfter } from "../board/index.js";
import { ORTHOGONAL, other, type Side } from "../board/index.js";
import { LARGEST_DEAD_SHAPE, vitalPoint } from "./nakade.js";
import { EMPTY_NEIGHBORS, isFalseFor } from "./shapes.js";

const sacrifice = new Uint16Array(LARGEST_DEAD_SHAPE);

/** Whether a legal move would leave its own chain in atari, capturing nothing. */
export function isSelfAtari(board: Board, cell: number, side: Side): boolean {
  return (
    EMPTY_NEIGHBORS[board.shapes[cell] & 255] < 2 &&
    libertiesAfter(board, cell, side, 2) < 2 &&
    capturesAt(board, cell, side) === 0
  );
}

/** Whether a self-atari on `cell` can be a step toward killing something. */
export function isSacrifice(board: Board, cell: number, side: Side): boolean {
  const size = chainSizeAfter(board, cell, side);
  if (size > LARGEST_DEAD_SHAPE) return false;
  const pressure = fewestLiberties(board, cell, other(side));
  if (size === 1) return pressure <= 3 || isFalseFor(board.shapes[cell], other(side));
  if (pressure > 2 || wayOut(board, cell, side) !== 0) return false;

  let count = 0;
  sacrifice[count++] = cell;
  for (let i = 0; i < 4; i++) {
    const first = cell + ORTHOGONAL[i];
    if (board.stones[first] !== side || isListed(first, count)) continue;
    let stone = first;
    do {
      sacrifice[count++] = stone;
      stone = board.next[stone];
    } while (stone !== first);
  }
  return vitalPoint(board, sacrifice, 0, count) !== 0;
}

/** The other liberty of a chain that a move on `cell` would put in self-atari, if it is safe there; else 0. */
export function wayOut(board: Board, cell: number, side: Side): number {
  for (let i = 0; i < 4; i++) {
    const neighbor = cell + ORTHOGONAL[i];
    if (board.stones[neighbor] !== side || board.liberties(neighbor) !== 2) continue;
    const liberty = board.libertySum(neighbor) - cell;
    return libertiesAfter(board, liberty, side, 2) === 2 ? liberty : 0;
  }
  return 0;
}

function isListed(stone: number, count: number): boolean {
  for (let i = 0; i < count; i++) if (sacrifice[i] === stone) return true;
  return false;
}

function fewestLiberties(board: Board, cell: number, side: Side): number {
  let fewest = 99;
  for (let i = 0; i < 4; i++) {
    const neighbor = cell + ORTHOGONAL[i];
    if (board.stones[neighbor] === side) fewest = Math.min(fewest, board.liberties(neighbor));
  }
  return fewest;
}
