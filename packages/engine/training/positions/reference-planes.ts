// The input planes of the reference network (KataGo's inputs of version 7, under area scoring), as bits.
// It is never told of a pass, so that it judges a finished game as one that could go on.
import {
  type Board,
  CELLS,
  EMPTY,
  isCaughtInLadder,
  ladderAttack,
  ORTHOGONAL,
  other,
  PASS,
} from "../../src/board/index.js";
import { type Features, OPPONENT_SHIFT, SidePlane } from "../../src/network/features.js";

const Plane = {
  onBoard: 0,
  stone: 1,
  liberties: 3,
  ko: 6,
  recent: 9,
  laddered: 14,
  startsLadder: 17,
  area: 18,
};

/** By cell. `boards` are the position and the two before it; `features` were read from the first. */
export function referencePlanes(boards: Board[], features: Features): Int32Array {
  const [board] = boards;
  const planes = new Int32Array(CELLS);
  const has = (cell: number, plane: number): number => (features.sidePlanes[cell] >> plane) & 1;
  const owners = enclosingSides(board);
  for (const cell of board.cells) {
    const stone = board.stones[cell];
    const liberties = board.liberties(cell);
    let owner = stone || owners[cell];
    if (has(cell, SidePlane.passAlive)) owner = board.toPlay;
    if (has(cell, SidePlane.passAlive + OPPONENT_SHIFT)) owner = other(board.toPlay);
    planes[cell] = (1 << Plane.onBoard) | (has(cell, SidePlane.startsLadder) << Plane.startsLadder);
    if (stone !== EMPTY) planes[cell] |= 1 << (Plane.stone + (stone === board.toPlay ? 0 : 1));
    if (liberties >= 1 && liberties <= 3) planes[cell] |= 1 << (Plane.liberties + liberties - 1);
    if (owner === board.toPlay) planes[cell] |= 1 << Plane.area;
    if (owner === other(board.toPlay)) planes[cell] |= 1 << (Plane.area + 1);
  }
  planes[board.ko] |= 1 << Plane.ko;
  let history = 0;
  for (; history < 5 && board.recentMove(history) !== PASS; history++) {
    planes[board.recentMove(history)] |= 1 << (Plane.recent + history);
  }
  for (let age = 0; age < 3; age++) markLadders(boards[Math.min(age, history)], planes, Plane.laddered + age);
  return planes;
}

function markLadders(board: Board, planes: Int32Array, plane: number): void {
  for (const head of board.cells) {
    if (board.chains[head] !== head || board.liberties(head) > 2) continue;
    if (!(board.liberties(head) === 1 ? isCaughtInLadder(board, head) : ladderAttack(board, head))) continue;
    let stone = head;
    do {
      planes[stone] |= 1 << plane;
      stone = board.next[stone];
    } while (stone !== head);
  }
}

/** By empty cell: the sides, or-ed together, whose stones its empty region touches. */
function enclosingSides(board: Board): Uint8Array {
  const sides = new Uint8Array(CELLS);
  const reached = [...board.cells].filter((cell) => board.stones[cell] !== EMPTY);
  for (const cell of reached) {
    const side = board.stones[cell] || sides[cell];
    for (let i = 0; i < 4; i++) {
      const neighbor = cell + ORTHOGONAL[i];
      if (board.stones[neighbor] !== EMPTY || (sides[neighbor] & side) === side) continue;
      sides[neighbor] |= side;
      reached.push(neighbor);
    }
  }
  return sides;
}
