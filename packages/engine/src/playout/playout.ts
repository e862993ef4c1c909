import { Board, CELLS, EMPTY, PASS, type Random } from "../board/index.js";
import { PlayoutPolicy } from "./policy.js";
import { SURROUNDED_BY } from "./shapes.js";

/** Playouts know only simple ko, so a longer cycle has to be cut off. */
const MOST_MOVES_PER_CELL = 3;

/** By stone: +1 for Black and -1 for White. */
export const SIGNS = Int8Array.of(0, 1, -1, 0);

/** Plays a game to its end, as fast as it can, and counts it. */
export class Playout {
  /** Copy the start position here before `finish`. */
  readonly board = new Board(0);
  /** The first `length` are the moves of the last playout, passes included. */
  readonly moves = new Uint16Array(CELLS * MOST_MOVES_PER_CELL);
  length = 0;
  private readonly policy: PlayoutPolicy;

  constructor(random: Random) {
    this.policy = new PlayoutPolicy(this.board, random);
  }

  /** Returns Black's lead by area, before komi, and adds `weight` to `ownership` for Black's cells, minus it for White's. */
  finish(ownership: Float32Array, weight: number): number {
    const { board, moves, policy } = this;
    const limit = board.cells.length * MOST_MOVES_PER_CELL;
    let length = 0;
    let captured = 0;
    board.passes = 0;
    while (board.passes < 2 && length < limit) {
      const emptyBefore = board.emptyCount;
      const move = policy.choose(captured);
      board.play(move);
      moves[length++] = move;
      captured = move === PASS ? 0 : board.emptyCount - emptyBefore + 1;
    }
    this.length = length;
    return this.count(ownership, weight);
  }

  /** Like `finish`, for the board as it stands. An empty cell counts only for a side that has it surrounded. */
  count(ownership: Float32Array, weight: number): number {
    const { cells, stones, shapes } = this.board;
    let lead = 0;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      const sign = SIGNS[stones[cell] === EMPTY ? SURROUNDED_BY[shapes[cell] & 255] : stones[cell]];
      lead += sign;
      ownership[cell] += sign * weight;
    }
    return lead;
  }
}
