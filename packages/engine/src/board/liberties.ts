import type { Board } from "./board.js";
import { CELLS, EMPTY, other, type Side } from "./grid.js";
import { firstStep, waysTo } from "./ways.js";

/** A cell has been seen in this walk if its entry equals that of cell 0, so nothing needs clearing. */
const marks = new Int32Array(CELLS);

/**
 * How many liberties a stone of `side` on the empty `cell` would leave its chain, counting no further than
 * `limit`. Nothing is played.
 */
export function libertiesAfter(board: Board, cell: number, side: Side, limit: number): number {
  const { shapes } = board;
  const shape = shapes[cell];
  let friendsHaveLiberties = false;
  for (let ways = waysTo(shape, side); ways !== 0; ways &= ways - 1) {
    const liberties = board.liberties(cell + firstStep(ways));
    if (liberties > limit) return limit;
    if (liberties > 1) friendsHaveLiberties = true;
  }
  let own = waysTo(shape, EMPTY);
  let captures = false;
  for (let ways = waysTo(shape, other(side)); ways !== 0; ways &= ways - 1) {
    if (board.liberties(cell + firstStep(ways)) !== 1) continue;
    own |= ways & -ways;
    captures = true;
  }
  // The multiplication adds up the four fields.
  const count = ((((own & 0x11) + ((own >> 2) & 0x11)) * 0x11) >> 4) & 15;
  if (count >= limit) return limit;
  return friendsHaveLiberties || captures ? walkFriends(board, cell, side, limit, own, captures) : count;
}

/** Counts the new stone's `own` liberties, and then those that the chains it joins bring. */
function walkFriends(
  board: Board,
  cell: number,
  side: Side,
  limit: number,
  own: number,
  captures: boolean,
): number {
  const { shapes, chains, next } = board;
  if (++marks[0] === 2 ** 30) marks.fill(0)[0] = 1;
  const mark = marks[0];
  let count = 0;
  marks[cell] = mark;
  for (let ways = own; ways !== 0; ways &= ways - 1, count++) marks[cell + firstStep(ways)] = mark;
  for (let friends = waysTo(shapes[cell], side); friends !== 0; friends &= friends - 1) {
    const head = chains[cell + firstStep(friends)];
    if (marks[head] === mark) continue;
    marks[head] = mark;
    let stone = head;
    do {
      const shape = shapes[stone];
      let ways = captures ? waysTo(shape, EMPTY) | waysTo(shape, other(side)) : waysTo(shape, EMPTY);
      for (; ways !== 0; ways &= ways - 1) {
        const neighbor = stone + firstStep(ways);
        if (marks[neighbor] === mark || (captures && !isEmptyAfter(board, neighbor, cell))) continue;
        marks[neighbor] = mark;
        if (++count === limit) return limit;
      }
      stone = next[stone];
    } while (stone !== head);
  }
  return count;
}

function isEmptyAfter(board: Board, cell: number, move: number): boolean {
  return board.stones[cell] === EMPTY || (board.liberties(cell) === 1 && board.libertySum(cell) === move);
}

/** How many stones a stone of `side` on the empty `cell` would capture. */
export function capturesAt(board: Board, cell: number, side: Side): number {
  return adjacentStones(board, cell, other(side), 1);
}

/** How many stones the chain of a new stone of `side` on `cell` would have. */
export function chainSizeAfter(board: Board, cell: number, side: Side): number {
  return 1 + adjacentStones(board, cell, side, CELLS);
}

function adjacentStones(board: Board, cell: number, side: Side, maxLiberties: number): number {
  let total = 0;
  let first = 0;
  let second = 0;
  let third = 0;
  for (let ways = waysTo(board.shapes[cell], side); ways !== 0; ways &= ways - 1) {
    const head = board.chains[cell + firstStep(ways)];
    if (head === first || head === second || head === third) continue;
    if (board.liberties(head) <= maxLiberties) total += board.chainSize(head);
    third = second;
    second = first;
    first = head;
  }
  return total;
}
