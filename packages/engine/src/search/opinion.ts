import type { Board } from "../board/index.js";
import type { Network } from "../network/network.js";

export type { Network };

/** What the network thinks of a position, for the side to play. The next call overwrites it. */
export type Opinion = ReturnType<Network["evaluate"]>;

export function consult(network: Network, board: Board, komi: number, symmetry: number): Opinion {
  const recent = [board.recentMove(0), board.recentMove(1), board.recentMove(2)].slice(0, board.moveCount);
  return network.evaluate(board, { toPlay: board.toPlay, komi, recent, symmetry });
}
