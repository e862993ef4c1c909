// Reads ladders by playing them out on spare boards: the attacker may only give atari, and the defender
// may extend or capture a neighbour. Three liberties, a ko, or a reading too long count as an escape.
import { Board } from "./board.js";
import { ORTHOGONAL, other } from "./grid.js";
import { libertiesAfter } from "./liberties.js";

const MAX_MOVES_READ = 250;
const spareBoards: Board[] = [];
let movesLeft = 0;

/** Whether the chain at `cell`, which has one liberty, is captured even though its owner moves next. */
export function isCaughtInLadder(board: Board, cell: number): boolean {
  movesLeft = MAX_MOVES_READ;
  return !defenderEscapes(board, cell, 0);
}

/** Whether the atari on `liberty` captures the chain at `cell`, which has two liberties, in a ladder. */
export function startsLadder(board: Board, cell: number, liberty: number): boolean {
  movesLeft = MAX_MOVES_READ;
  return atariCaptures(board, cell, liberty, 0);
}

/** An atari that captures the chain at `cell`, which has two liberties, in a ladder; or 0. */
export function ladderAttack(board: Board, cell: number): number {
  movesLeft = MAX_MOVES_READ;
  return findAttack(board, cell, 0);
}

function findAttack(board: Board, cell: number, depth: number): number {
  const first = board.anyLiberty(cell);
  const second = board.libertySum(cell) - first;
  if (atariCaptures(board, cell, first, depth)) return first;
  return atariCaptures(board, cell, second, depth) ? second : 0;
}

function atariCaptures(board: Board, cell: number, move: number, depth: number): boolean {
  const defender = board.stones[cell];
  if (movesLeft <= 0 || !board.isLegal(move, other(defender))) return false;
  const exit = board.libertySum(cell) - move;
  if (libertiesAfter(board, exit, defender, 4) === 4) return false;
  const after = tryMove(board, move, other(defender), depth);
  return after.liberties(cell) === 1 && after.ko === 0 && !defenderEscapes(after, cell, depth + 1);
}

function defenderEscapes(board: Board, cell: number, depth: number): boolean {
  const attacker = other(board.stones[cell]);
  const exit = board.libertySum(cell);
  let tried = exit;
  let stone = cell;
  do {
    for (let i = 0; i < 4; i++) {
      const neighbor = stone + ORTHOGONAL[i];
      if (board.stones[neighbor] !== attacker || board.liberties(neighbor) !== 1) continue;
      const capture = board.libertySum(neighbor);
      if (capture === tried || capture === exit) continue;
      tried = capture;
      if (escapesBy(board, cell, capture, depth)) return true;
    }
    stone = board.next[stone];
  } while (stone !== cell);
  return escapesBy(board, cell, exit, depth);
}

function escapesBy(board: Board, cell: number, move: number, depth: number): boolean {
  const defender = board.stones[cell];
  if (!board.isLegal(move, defender)) return false;
  if (movesLeft <= 0) return true;
  const after = tryMove(board, move, defender, depth);
  const liberties = after.liberties(cell);
  if (liberties >= 3 || after.ko !== 0) return true;
  return liberties === 2 && findAttack(after, cell, depth + 1) === 0;
}

function tryMove(board: Board, move: number, side: number, depth: number): Board {
  movesLeft--;
  const after = (spareBoards[depth] ??= new Board(0)).copyFrom(board);
  after.play(move, side);
  return after;
}
