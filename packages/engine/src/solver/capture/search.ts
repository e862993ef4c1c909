import { BLACK, Board, EMPTY, PASS, type Side } from "../../board/index.js";
import { attacks, defences } from "./candidates.js";
import { Zone } from "./zones.js";

/*
 * Proves on the whole board that chains are captured, or that they escape. The side that is to win tries a few likely
 * moves and never takes a ko. The other side may play anywhere and retake any ko at once: it passes first, and then
 * tries each move in the zone of the proof that answers its pass. So what is proven holds against every legal move.
 * Depth counts only quiet moves, so that a long ladder is as near as a capture at once.
 */

/** Cycles of captures would otherwise never end. */
const LONGEST_LINE = 90;

export interface TacticalProof {
  readonly zone: Zone;
  /** How many positions it has. */
  readonly size: number;
  /** How many quiet moves it needs. */
  readonly depth: number;
  /** The winning move, where the winner is to play. */
  readonly move: number;
}

export interface TacticalGoal {
  /** A stone of each chain. It is enough to capture one, and all must escape. */
  readonly targets: readonly number[];
  readonly defender: Side;
  /** A chain with this many liberties has escaped. */
  readonly liberties: number;
}

interface Known {
  readonly hash: number;
  proof: TacticalProof | undefined;
  /** The greatest depth at which there is no proof. */
  failed: number;
}

const spareBoards: Board[] = [];

export class TacticalSearch {
  /** How many positions it has read. */
  effort = 0;
  private limit = 0;
  /** By a part of the hash, which is quicker to look up than all of it. */
  private readonly known = new Map<number, Known>();

  constructor(
    private readonly goal: TacticalGoal,
    readonly winner: Side,
  ) {}

  /** Nothing if there is no proof of this depth. After so many positions it pauses, and a further call goes on from there. */
  prove(board: Board, depth: number, positions: number): TacticalProof | undefined | "paused" {
    this.limit = this.effort + positions;
    const proof = this.read(board, depth, 0);
    return proof ?? (this.isPaused ? "paused" : undefined);
  }

  private get isPaused(): boolean {
    return this.effort >= this.limit;
  }

  private get isCapturing(): boolean {
    return this.winner !== this.goal.defender;
  }

  private read(board: Board, depth: number, ply: number): TacticalProof | undefined {
    const { targets, defender, liberties } = this.goal;
    let fewest = liberties;
    for (const target of targets) {
      if (board.stones[target] !== defender)
        return this.isCapturing
          ? { zone: Zone.empty(board).add(target), size: 0, depth: 0, move: PASS }
          : undefined;
      fewest = Math.min(fewest, board.liberties(target));
    }
    if (fewest >= liberties) {
      if (this.isCapturing) return undefined;
      const zone = targets.reduce((all, target) => all.addChain(board, target, liberties), Zone.empty(board));
      return { zone, size: 0, depth: 0, move: PASS };
    }
    const nearest = this.isCapturing ? Math.max(0, fewest - 2) : Math.min(1, fewest - 1);
    if (depth < nearest) return undefined;
    const known = this.recall(board);
    if (known.proof) return known.proof.depth <= depth ? known.proof : undefined;
    if (ply > LONGEST_LINE || known.failed >= depth) return undefined;
    this.effort++;

    const isChoosing = board.toPlay === this.winner;
    // The nearest proof has the smallest zone, which leaves the other side the fewest moves.
    for (let tried = isChoosing ? Math.max(known.failed + 1, nearest) : depth; tried <= depth; tried++) {
      const proof = isChoosing
        ? this.choose(board, fewest, tried, ply)
        : this.answerAll(board, fewest, tried, ply);
      if (proof) return (known.proof = proof);
      if (this.isPaused) return undefined;
      known.failed = tried;
    }
    return undefined;
  }

  private recall({ hash, toPlay }: Board): Known {
    const key = 2 * ((hash % 2 ** 29) | 0) + toPlay - BLACK;
    let known = this.known.get(key);
    if (known?.hash !== hash) this.known.set(key, (known = { hash, proof: undefined, failed: -1 }));
    return known;
  }

  private choose(board: Board, fewest: number, depth: number, ply: number): TacticalProof | undefined {
    const { targets } = this.goal;
    const { isCapturing } = this;
    for (const move of isCapturing
      ? attacks(board, targets, depth)
      : defences(board, targets, fewest, depth)) {
      if (this.isPaused) return undefined;
      if (!isAllowed(board, move)) continue;
      const after = this.play(board, move, ply);
      if (after.ko) continue;
      const isForcing = isCapturing ? targets.some((target) => after.liberties(target) < 2) : fewest === 1;
      const proof = this.read(after, isForcing ? depth : depth - 1, ply + 1);
      if (proof)
        return {
          zone: proof.zone.copy().addMove(board, after, move).complete(board),
          size: proof.size + 1,
          depth,
          move,
        };
    }
    return undefined;
  }

  private answerAll(board: Board, fewest: number, depth: number, ply: number): TacticalProof | undefined {
    const { targets } = this.goal;
    const answer = (move: number): TacticalProof | undefined =>
      this.isPaused ? undefined : this.read(this.play(board, move, ply), depth, ply + 1);
    // Most tries fail to the plainest reply, and that is found sooner than the answer to a pass.
    const likeliest = this.isCapturing
      ? defences(board, targets, fewest, 1)
      : attacks(board, targets, Math.max(0, fewest - 2));
    const first = likeliest.find((move) => isAllowed(board, move));
    if (first && !answer(first)) return undefined;
    const idle = answer(PASS);
    if (!idle) return undefined;

    const open = idle.zone.cells.filter((cell) => board.stones[cell] === EMPTY);
    const zone = idle.zone.copy();
    let { size, depth: deepest } = idle;
    for (const move of open) {
      if (!isAllowed(board, move)) {
        zone.addSuicide(board, move, board.toPlay);
        continue;
      }
      const proof = answer(move);
      if (!proof) return undefined;
      zone.addZone(proof.zone).addMove(board, spareBoards[ply], move);
      size += proof.size;
      deepest = Math.max(deepest, proof.depth);
    }
    return { zone: zone.complete(board), size: size + 1, depth: deepest, move: PASS };
  }

  private play(board: Board, move: number, ply: number): Board {
    const after = (spareBoards[ply] ??= new Board(0)).copyFrom(board);
    after.play(move);
    return after;
  }
}

/** Legal but for ko. */
function isAllowed(board: Board, move: number): boolean {
  return move === board.ko || board.isLegal(move);
}
