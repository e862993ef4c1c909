// What the search without a network thinks of a move before trying it, as imagined playouts won and lost.
import {
  type Board,
  capturesAt,
  CELLS,
  chainSizeAfter,
  columnOf,
  EMPTY,
  holdsStone,
} from "../board/index.js";
import { isCaughtInLadder, ladderAttack, ORTHOGONAL, PASS, rowOf, stonesOfChain } from "../board/index.js";
import { isSelfAtari } from "../playout/self-atari.js";
import { IS_URGENT } from "../playout/shapes.js";

const EVEN = 7;
const CAPTURE = 14;
const LARGE_CAPTURE = 28;
const ESCAPE = 20;
const LADDER = 16;
const URGENT_SHAPE = 10;
const SELF_ATARI = 14;
const OPEN_LINE = 12;
/** By the distance from the last move, where its whole chain counts as one stone. */
const NEARNESS = [0, 16, 14, 6];

export class ShapePriors {
  readonly wins = new Float32Array(CELLS);
  readonly losses = new Float32Array(CELLS);
  private readonly distances = new Uint8Array(CELLS);

  /** Fills `wins` and `losses` for the empty cells. */
  consider(board: Board): void {
    const { wins, losses } = this;
    const side = board.toPlay;
    wins.fill(EVEN);
    losses.fill(EVEN);
    for (let i = 0; i < board.emptyCount; i++) {
      const cell = board.empties[i];
      const captures = capturesAt(board, cell, side);
      if (captures > 0) wins[cell] += captures > 1 ? LARGE_CAPTURE : CAPTURE;
      else if (isSelfAtari(board, cell, side)) {
        losses[cell] += SELF_ATARI * Math.min(3, chainSizeAfter(board, cell, side));
      } else if (IS_URGENT[board.shapes[cell]]) wins[cell] += URGENT_SHAPE;
      else this.considerLine(board, cell);
    }
    this.considerLadders(board);
    if (board.recentMove(0) !== PASS) this.considerNearness(board);
  }

  private considerLine(board: Board, cell: number): void {
    const x = columnOf(cell);
    const y = rowOf(cell);
    const line = 1 + Math.min(x, y, board.width - 1 - x, board.height - 1 - y);
    if (line > 4 || Math.min(board.width, board.height) < 7 || !isLonely(board, cell)) return;
    if (line <= 2) this.losses[cell] += (3 - line) * OPEN_LINE;
    else this.wins[cell] += OPEN_LINE;
  }

  private considerLadders(board: Board): void {
    for (const head of board.cells) {
      if (board.chains[head] !== head) continue;
      const isOwn = board.stones[head] === board.toPlay;
      if (isOwn && board.liberties(head) === 1) {
        const verdict = isCaughtInLadder(board, head) ? this.losses : this.wins;
        verdict[board.libertySum(head)] += ESCAPE * Math.min(2, board.chainSize(head));
      } else if (!isOwn && board.liberties(head) === 2) this.wins[ladderAttack(board, head)] += LADDER;
    }
  }

  private considerNearness(board: Board): void {
    const { distances } = this;
    if (board.stones[board.recentMove(0)] === EMPTY) return;
    const queue = stonesOfChain(board, board.recentMove(0));
    distances.fill(255);
    for (const stone of queue) distances[stone] = 0;
    for (const cell of queue) {
      const distance = distances[cell] + 1;
      if (distance === NEARNESS.length) break;
      for (let i = 0; i < 4; i++) {
        const neighbor = cell + ORTHOGONAL[i];
        if (distances[neighbor] !== 255 || (board.stones[neighbor] !== EMPTY && !board.chains[neighbor]))
          continue;
        distances[neighbor] = distance;
        this.wins[neighbor] += NEARNESS[distance];
        queue.push(neighbor);
      }
    }
  }
}

/** Whether no stone is within two steps, diagonal ones included. */
function isLonely({ shapes, stones }: Board, cell: number): boolean {
  if (holdsStone(shapes[cell])) return false;
  return ORTHOGONAL.every((step) => stones[cell + step] !== EMPTY || !holdsStone(shapes[cell + step]));
}
