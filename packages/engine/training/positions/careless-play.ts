// Moves that no strong player makes, but that beginners and a search both put before the network.
import { AROUND, Board, EDGE, ORTHOGONAL, PASS, type Random } from "../../src/board/index.js";
import type { Transcript } from "./records.js";

/** Mostly near one of the last moves, otherwise anywhere; never into an own eye. */
export function carelessMove(board: Board, random: Random): number {
  for (let attempt = 0; attempt < 30; attempt++) {
    let cell = board.recentMove(random.below(4) === 0 ? 1 : 0);
    if (cell === PASS || attempt > 8 || random.below(4) === 0) {
      cell = board.empties[random.below(board.emptyCount)];
    } else {
      cell += AROUND[random.below(8)] + (random.below(2) === 0 ? ORTHOGONAL[random.below(4)] : 0);
    }
    if (board.isLegal(cell) && !isEye(board, cell)) return cell;
  }
  return PASS;
}

export function carelessGame(size: number, random: Random): Transcript {
  const board = new Board(size);
  const transcript: Transcript = { size, setup: [], moves: [] };
  while (board.passes < 2 && board.moveCount < size * size * 1.1) {
    const move = { side: board.toPlay, cell: urgentMove(board, random) ?? carelessMove(board, random) };
    transcript.moves.push(move);
    board.play(move.cell);
  }
  return transcript;
}

/** Most of the time, captures or runs out when there is an atari around the last move. */
function urgentMove(board: Board, random: Random): number | undefined {
  const last = board.recentMove(0);
  if (last === PASS || random.below(4) === 0) return undefined;
  return [0, ...ORTHOGONAL]
    .filter((step) => board.liberties(last + step) === 1)
    .map((step) => board.libertySum(last + step))
    .find((cell) => board.isLegal(cell));
}

function isEye(board: Board, cell: number): boolean {
  return ORTHOGONAL.every((step) => [board.toPlay, EDGE].includes(board.stones[cell + step]));
}
