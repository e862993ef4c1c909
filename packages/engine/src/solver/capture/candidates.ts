import { CELLS, EMPTY, libertiesAfter, other, type Board } from "../../board/index.js";
import { foesOf, libertiesOf, STEPS } from "./zones.js";

/*
 * The moves that are tried for the side which is to win, the likeliest first, given how many quiet moves it has left.
 * A move that is missing here costs a proof, and never makes a false one.
 */

/** By cell, 0 for a move that is not listed. */
const scores = new Int16Array(CELLS);
let listed: number[] = [];

function add(cell: number, score: number): void {
  if (!scores[cell]) listed.push(cell);
  scores[cell] = Math.max(scores[cell], score, 1);
}

function addAll(cells: readonly number[], score: number): void {
  for (const cell of cells) add(cell, score);
}

/** Adds the empty cells next to these. One that is next to two is a net, or a hanging connection. */
function addBeyond({ stones }: Board, cells: readonly number[], score: number): void {
  for (const cell of cells) {
    for (const step of STEPS)
      if (stones[cell + step] === EMPTY) add(cell + step, scores[cell + step] === score ? score + 5 : score);
  }
}

function takeList(): number[] {
  const moves = listed.sort((a, b) => scores[b] - scores[a]);
  for (const move of moves) scores[move] = 0;
  listed = [];
  return moves;
}

/** Takes liberties, nets, throws in, and looks after the stones that hold the target in. */
export function attacks(board: Board, targets: readonly number[], depth: number): number[] {
  const { stones, chains } = board;
  for (const target of targets) {
    const defender = stones[target];
    const theirs = board.liberties(target);
    // All but the last two liberties take a quiet move each.
    const spare = depth - Math.max(0, theirs - 2);
    if (spare < 0) continue;
    const liberties = libertiesOf(board, target);
    for (const cell of liberties) {
      const safety = libertiesAfter(board, cell, other(defender), 3);
      const gain = libertiesAfter(board, cell, defender, theirs + 3) - theirs;
      add(cell, (theirs === 1 ? 60 : scores[cell] ? 25 : 20) + 3 * gain + 2 * safety);
    }
    if (!spare) continue;
    addBeyond(board, liberties, 8);
    for (const foe of foesOf(board, target)) {
      const own = board.liberties(foe);
      if (own > Math.max(2, theirs)) continue;
      const ownLiberties = libertiesOf(board, foe);
      addAll(ownLiberties, own === 1 ? 30 : own < theirs ? 18 : 10);
      if (own < theirs) addBeyond(board, ownLiberties, 6);
      for (const rival of foesOf(board, foe)) {
        const left = board.liberties(rival);
        if (left <= Math.min(2, own)) addAll(libertiesOf(board, rival), left === 1 ? 27 : 9);
      }
    }
    for (const cell of liberties) {
      for (const step of STEPS) {
        const friend = cell + step;
        if (stones[friend] === defender && chains[friend] !== chains[target] && board.liberties(friend) <= 3)
          addAll(libertiesOf(board, friend), 11);
      }
    }
  }
  return takeList();
}

/** Runs, jumps, connects, and attacks the stones that hold the target in. */
export function defences(board: Board, targets: readonly number[], fewest: number, depth: number): number[] {
  for (const target of targets) {
    const defender = board.stones[target];
    const own = board.liberties(target);
    if (fewest === 1 && own > 1) continue;
    const liberties = libertiesOf(board, target);
    const urgency = own === fewest ? 20 : 12;
    for (const cell of liberties)
      add(cell, urgency + 4 * (libertiesAfter(board, cell, defender, own + 3) - own));
    for (const foe of foesOf(board, target)) {
      const theirs = board.liberties(foe);
      if (theirs > Math.min(own, Math.max(1, depth))) continue;
      for (const cell of libertiesOf(board, foe))
        add(
          cell,
          urgency + (theirs === 1 ? 11 : libertiesAfter(board, cell, defender, 2) > 1 ? 5 - theirs : -4),
        );
    }
    if (own > 1 && depth > 1) addBeyond(board, liberties, urgency - 10);
  }
  return takeList();
}
