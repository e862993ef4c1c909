// A playout that puts its own chains in atari breaks every seki, and one that never does so cannot kill.
// So self-atari is allowed only as a sacrifice: a throw-in, or filling an eye space with a dead shape.
import { type Board, chainSizeAfter, EMPTY } from "../board/index.js";
import { CELLS, firstStep, other, type Side, waysTo } from "../board/index.js";
import { LARGEST_DEAD_SHAPE, vitalPoint } from "./nakade.js";
import { isFalseFor } from "./shapes.js";

const sacrifice = new Uint16Array(LARGEST_DEAD_SHAPE);

/** Whether a move would capture nothing and leave its own chain in atari, or with no liberty at all. */
export function isSelfAtari(board: Board, cell: number, side: Side): boolean {
  const shape = board.shapes[cell];
  const open = waysTo(shape, EMPTY);
  if ((open & (open - 1)) !== 0) return false;
  let onlyLiberty = open === 0 ? 0 : cell + firstStep(open);
  for (let ways = waysTo(shape, side); ways !== 0; ways &= ways - 1) {
    const friend = cell + firstStep(ways);
    const liberties = board.liberties(friend);
    if (liberties === 1) continue;
    const liberty = board.libertySum(friend) - cell;
    if (liberties > 2 || (onlyLiberty !== 0 && liberty !== onlyLiberty)) return false;
    onlyLiberty = liberty;
  }
  return fewestLiberties(board, cell, other(side), 2) > 1;
}

/** Whether a self-atari on `cell` can be a step toward killing something. */
export function isSacrifice(board: Board, cell: number, side: Side): boolean {
  const size = chainSizeAfter(board, cell, side);
  if (size > LARGEST_DEAD_SHAPE) return false;
  const pressure = fewestLiberties(board, cell, other(side), CELLS);
  if (size === 1) return pressure <= 3 || isFalseFor(board.shapes[cell], other(side));
  if (pressure > 2) return false;

  let count = 0;
  sacrifice[count++] = cell;
  for (let ways = waysTo(board.shapes[cell], side); ways !== 0; ways &= ways - 1) {
    const first = cell + firstStep(ways);
    if (isListed(first, count)) continue;
    let stone = first;
    do {
      sacrifice[count++] = stone;
      stone = board.next[stone];
    } while (stone !== first);
  }
  return vitalPoint(board, sacrifice, 0, count) !== 0 && isLastEye(board, count, other(side));
}

/** Whether the chains around the sacrifice have no liberty outside it. If they do, giving it up kills nothing. */
function isLastEye(board: Board, count: number, victim: Side): boolean {
  const cell = sacrifice[0];
  let lastLiberty = 0;
  for (let i = 0; i < count; i++) {
    const open = waysTo(board.shapes[sacrifice[i]], EMPTY);
    for (let ways = open; ways !== 0; ways &= ways - 1) {
      if (sacrifice[i] + firstStep(ways) !== cell) lastLiberty = sacrifice[i] + firstStep(ways);
    }
  }
  for (let i = 0; i < count; i++) {
    for (let ways = waysTo(board.shapes[sacrifice[i]], victim); ways !== 0; ways &= ways - 1) {
      const stone = sacrifice[i] + firstStep(ways);
      const sum = board.libertySum(stone);
      const isInside = board.liberties(stone) === 1 ? sum === lastLiberty : sum === cell + lastLiberty;
      if (board.liberties(stone) > 2 || !isInside) return false;
    }
  }
  return true;
}

/** The other liberty of a chain that a move on `cell` would put in self-atari, if it is safe there; else 0. */
export function wayOut(board: Board, cell: number, side: Side): number {
  for (let ways = waysTo(board.shapes[cell], side); ways !== 0; ways &= ways - 1) {
    const neighbor = cell + firstStep(ways);
    if (board.liberties(neighbor) !== 2) continue;
    const liberty = board.libertySum(neighbor) - cell;
    return isSelfAtari(board, liberty, side) ? 0 : liberty;
  }
  return 0;
}

function isListed(stone: number, count: number): boolean {
  for (let i = 0; i < count; i++) if (sacrifice[i] === stone) return true;
  return false;
}

/** The fewest liberties among the chains of `side` next to `cell`, or `most` if that is fewer. */
export function fewestLiberties(board: Board, cell: number, side: Side, most: number): number {
  let fewest = most;
  for (let ways = waysTo(board.shapes[cell], side); ways !== 0; ways &= ways - 1) {
    fewest = Math.min(fewest, board.liberties(cell + firstStep(ways)));
  }
  return fewest;
}
