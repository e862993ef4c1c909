// Each new leaf is judged twice: by the network, which sees the whole board, and by playouts, which see how the
// fights on it end. Questions and verdicts are plain data, so that another worker can do the judging.
import { type Board, CELLS, PASS, type Random } from "../board/index.js";
import type { Evaluation, Network } from "../network/network.js";
import { Playout, SIGNS } from "../playout/playout.js";
import { isEye } from "../playout/shapes.js";
import type { Worth } from "./node.js";

/** The playouts' share in a leaf's ownership, and in its value on a small board. */
const PLAYOUT_SHARE = 0.15;
/** On more points than this, a playout's noise would drown the differences between good moves, so its share shrinks. */
export const SMALL_BOARD = 81;
/** Above 1 it flattens the policy, which is surer of itself than it should be in a search. */
const POLICY_TEMPERATURE = 1.15;
const MOST_EDGES = 24;
const LEAST_PRIOR = 0.001;

export interface LeafQuestion {
  board: Board;
  komi: number;
  levelling: number;
  strict: boolean;
  playouts: number;
}

export interface WeightedMove {
  cell: number;
  weight: number;
}

/** All for Black. */
export interface LeafVerdict {
  /** The network's opinion. */
  seen: Worth;
  /** The same with the playouts' share. */
  blended: Worth;
  ownership: Float32Array;
  moves: WeightedMove[];
}

/** A judge in another worker. */
export interface RemoteJudge {
  readonly isFree: boolean;
  ask(question: LeafQuestion, onVerdict: (verdict: LeafVerdict) => void): void;
}

export class LeafJudge {
  private readonly playout: Playout;

  constructor(
    private readonly network: Network,
    random: Random,
  ) {
    this.playout = new Playout(random);
  }

  judge({ board, komi, levelling, strict, playouts }: LeafQuestion): LeafVerdict {
    const { playout } = this;
    const ownership = new Float32Array(CELLS);
    let wins = 0;
    let scores = 0;
    for (let i = 0; i < playouts; i++) {
      playout.board.copyFrom(board);
      const score = playout.finish(ownership, PLAYOUT_SHARE / playouts) - komi;
      wins += (1 + Math.sign(score)) / 2;
      scores += score;
    }

    const opinion = this.network.evaluate(board, komi, levelling);
    const sign = SIGNS[board.toPlay];
    for (const cell of board.cells) ownership[cell] += sign * (1 - PLAYOUT_SHARE) * opinion.ownership[cell];
    const seen = { winRate: sign > 0 ? opinion.winRate : 1 - opinion.winRate, score: sign * opinion.score };
    const share = PLAYOUT_SHARE * Math.min(1, SMALL_BOARD / board.cells.length);
    const blended = {
      winRate: seen.winRate + share * (wins / playouts - seen.winRate),
      score: seen.score + share * (scores / playouts - seen.score),
    };
    return { seen, blended, ownership, moves: likelyMoves(board, opinion, strict).slice(0, MOST_EDGES) };
  }
}

/** The sensible moves with at least the chance `least` in the policy, likeliest first, and never none. */
export function likelyMoves(
  board: Board,
  { policy, pass }: Pick<Evaluation, "policy" | "pass">,
  strict: boolean,
  least: number = LEAST_PRIOR,
): WeightedMove[] {
  const moves: WeightedMove[] = [];
  const add = (cell: number, chance: number): unknown =>
    moves.push({ cell, weight: Math.max(chance, 1e-5) ** (1 / POLICY_TEMPERATURE) });
  for (let i = 0; i < board.emptyCount; i++) {
    const cell = board.empties[i];
    if (policy[cell] >= least && board.isLegal(cell) && !isEye(board.shapes[cell], board.toPlay))
      add(cell, policy[cell]);
  }
  // After a pass, a strict count is always on the table.
  const passChance = strict && board.passes > 0 ? Math.max(pass, 0.2) : pass;
  if (passChance >= least || moves.length === 0) add(PASS, passChance);
  return moves.sort((a, b) => b.weight - a.weight);
}
