import type { Board } from "./board.js";
import { CELLS, EMPTY, ORTHOGONAL, other, type Side } from "./grid.js";

const seen = new Int32Array(CELLS);
let stamp = 0;

/**
 * How many liberties a stone of `side` on the empty `cell` would leave its chain, counting no further than
 * `limit`. Nothing is played.
 */
export function libertiesAfter(board: Board, cell: number, side: Side, limit: number): number {
  const { stones, chains, next } = board;
  if (++stamp === 2 ** 30) {
    seen.fill(0);
    stamp = 1;
  }
  const mark = stamp;
  let count = 0;
  let captures = false;
  seen[cell] = mark;
  for (let i = 0; i < 4; i++) {
    const neighbor = cell + ORTHOGONAL[i];
    const stone = stones[neighbor];
    if (stone === side && board.liberties(neighbor) > limit) return limit;
    const isCaptured = stone === other(side) && board.liberties(neighbor) === 1;
    captures ||= isCaptured;
    if (stone !== EMPTY && !isCaptured) continue;
    seen[neighbor] = mark;
    if (++count === limit) return limit;
  }
  for (let i = 0; i < 4; i++) {
    const head = chains[cell + ORTHOGONAL[i]];
    if (stones[head] !== side || seen[head] === mark) continue;
    if (!captures && board.liberties(head) === 1) continue;
    seen[head] = mark;
    let stone = head;
    do {
      for (let j = 0; j < 4; j++) {
        const neighbor = stone + ORTHOGONAL[j];
        if (seen[neighbor] === mark) continue;
        if (stones[neighbor] === EMPTY || (captures && isCapturedAt(board, neighbor, cell, side))) {
          seen[neighbor] = mark;
          if (++count === limit) return limit;
        }
      }
      stone = next[stone];
    } while (stone !== head);
  }
  return count;
}

function isCapturedAt(board: Board, stone: number, move: number, side: Side): boolean {
  return (
    board.stones[stone] === other(side) && board.liberties(stone) === 1 && board.libertySum(stone) === move
  );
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
  for (let i = 0; i < 4; i++) {
    const head = board.chains[cell + ORTHOGONAL[i]];
    if (board.stones[head] !== side || head === first || head === second || head === third) continue;
    if (board.liberties(head) <= maxLiberties) total += board.chainSize(head);
    third = second;
    second = first;
    first = head;
  }
  return total;
}
