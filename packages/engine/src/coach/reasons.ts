// Why a move was a mistake. What a reason says is proven. The searches only choose among true things: they tell which
// stones the loss is about, and which answers matter.
import type { Point } from "@hinoki-go/rules";
import { type Board, EMPTY, PASS, stonesOfChain } from "../board/index.js";
import { pointOf } from "../jobs/job.js";
import { SIGNS } from "../playout/playout.js";
import type { Work } from "../solver/problem.js";
import { around, captureBy, captureMove, doubleAtari, failedChase, isLost, played } from "./capture.js";
import { enclosures, type GroupReader, stakesOf } from "./life-and-death.js";
import type { MistakeReason } from "./types.js";

/** How much of a stone's ownership, which spans -1 to 1, must hang on the move. */
const LEAST_SWING = 0.4;
/** With this much, the loss is about those stones even if the opponent has a forcing move to play first. */
const SURE_SWING = 0.9;
/** Stones that the move adds to are the opponent's by at least this much. */
const LEAST_DOOM = 0.2;
const SURE_OWNERSHIP = 0.6;
/** A shorter chase is not what people call a ladder. */
const LEAST_LADDER_MOVES = 7;

/** A move with what is thought of the position after it. */
export interface Branch {
  cell: number;
  ownership: Float32Array;
}

export interface Case {
  before: Board;
  played: Branch;
  better: Branch;
  /** The opponent's good answers to the played move, best first. */
  answers: number[];
}

export function* reasonFor(facts: Case, groups: GroupReader): Work<MistakeReason | undefined> {
  const { before, played } = facts;
  // A record may break the rules, and then they prove nothing.
  if (played.cell !== PASS && !before.isLegal(played.cell)) return undefined;
  const inquiry = new Inquiry(facts);
  const reasons = [
    ...(yield* inquiry.fights(groups)),
    ...inquiry.failedLadder(),
    ...(yield* inquiry.lostStones()),
    ...(yield* inquiry.missedStones()),
    ...inquiry.doubleAtaris(),
  ];
  return reasons.sort((a, b) => b.stones.length - a.stones.length)[0] ?? inquiry.needlessCapture();
}

class Inquiry {
  private readonly afterPlayed: Board;
  private readonly afterBetter: Board;
  private readonly sign: number;

  constructor(private readonly facts: Case) {
    this.afterPlayed = played(facts.before, facts.played.cell);
    this.afterBetter = played(facts.before, facts.better.cell);
    this.sign = SIGNS[facts.before.toPlay];
  }

  *lostStones(): Work<MistakeReason[]> {
    const { afterPlayed: board, afterBetter, facts, sign } = this;
    const { before, played, answers } = facts;
    const reasons: MistakeReason[] = [];
    for (const head of weakChains(board, before.toPlay)) {
      const stones = stonesOfChain(board, head);
      const old = stones.filter((stone) => stone !== played.cell);
      const isAddedTo = old.length < stones.length;
      const isDoomed = isAddedTo && sign * played.ownership[head] <= -LEAST_DOOM;
      const isAvoidable = this.hangsOnMove(old) && old.some((stone) => !captureMove(afterBetter, stone));
      if (!isAvoidable && !isDoomed) continue;
      // A rescue that fails is worth naming even if the opponent has something bigger to do first.
      const isRescue = isDoomed && old.some((stone) => before.liberties(stone) <= 2);
      const isSure = isAvoidable && old.length > 1 && this.hangsOnMove(old, SURE_SWING);
      const firstMoves = isRescue || isSure ? [...answers, captureMove(board, head) || PASS] : answers;
      for (const first of firstMoves) {
        yield;
        const capture = captureBy(board, head, first);
        if (!capture) continue;
        const { line, isLadder } = capture;
        const wasInAtari = old.length > 0 && old.every((stone) => before.liberties(stone) === 1);
        const atari = wasInAtari || !isAddedTo ? "atari" : "self-atari";
        const chase = isLadder && line.length >= LEAST_LADDER_MOVES ? "ladder" : "caught";
        reasons.push(this.reason(board.liberties(head) === 1 ? atari : chase, stones, line));
        break;
      }
    }
    return reasons;
  }

  *missedStones(): Work<MistakeReason[]> {
    const { before, better } = this.facts;
    const reasons: MistakeReason[] = [];
    for (const head of weakChains(before, this.afterPlayed.toPlay)) {
      const stones = stonesOfChain(before, head);
      if (this.afterPlayed.stones[head] === EMPTY || !this.hangsOnMove(stones)) continue;
      yield;
      const capture = captureBy(before, head, better.cell);
      // The played move may have caught them just as well.
      if (!capture || isLost(this.afterPlayed, head)) continue;
      const code = this.afterBetter.stones[head] === EMPTY ? "missed-capture" : "missed-catch";
      reasons.push(this.reason(code, stones, capture.line));
    }
    return reasons;
  }

  needlessCapture(): MistakeReason | undefined {
    const { before, played, better } = this.facts;
    const isDead = (stone: number): boolean =>
      before.stones[stone] === this.afterBetter.toPlay &&
      this.sign * better.ownership[stone] >= SURE_OWNERSHIP &&
      isLost(this.afterBetter, stone);
    const stone = played.cell === PASS ? undefined : around([played.cell]).find(isDead);
    return stone ? this.reason("already-caught", stonesOfChain(before, stone), []) : undefined;
  }

  doubleAtaris(): MistakeReason[] {
    const { before, better, answers } = this.facts;
    const of = (code: MistakeReason["code"], board: Board, cell: number): MistakeReason[] => {
      const chains = doubleAtari(board, cell).map((head) => stonesOfChain(board, head));
      return chains.some((stones) => this.hangsOnMove(stones))
        ? [this.reason(code, chains.flat(), [cell])]
        : [];
    };
    const isAvoidable = !doubleAtari(this.afterBetter, answers[0]).length;
    return [
      ...(isAvoidable ? of("double-atari", this.afterPlayed, answers[0]) : []),
      ...of("missed-double-atari", before, better.cell),
    ];
  }

  failedLadder(): MistakeReason[] {
    const { afterPlayed: board, facts } = this;
    if (facts.played.cell === PASS) return [];
    return around([facts.played.cell]).flatMap((stone) => {
      const isChased = board.stones[stone] === board.toPlay && board.liberties(stone) === 1;
      const line = isChased && board.libertySum(stone) === facts.answers[0] && failedChase(board, stone);
      const isLadder = line && line.length >= LEAST_LADDER_MOVES;
      return isLadder ? [this.reason("ladder-fails", stonesOfChain(board, stone), line)] : [];
    });
  }

  *fights(groups: GroupReader): Work<MistakeReason[]> {
    const { afterPlayed, afterBetter, facts } = this;
    const { before, played, better } = facts;
    // The move that shuts a group in may be the better one, or the answer that it prevents.
    for (const { target, stones } of [before, afterPlayed, afterBetter].flatMap(enclosures)) {
      if (before.stones[target] === EMPTY) continue;
      const [aim, fear] = stakesOf(before, target);
      if ((yield* groups.glance(afterPlayed, target)) !== fear) continue;
      if ((yield* groups.glance(afterBetter, target)) !== aim) continue;
      const lost = yield* groups.read(afterPlayed, target, played.ownership);
      const won = yield* groups.read(afterBetter, target, better.ownership);
      if (lost?.fate !== fear || won?.fate !== aim || better.cell === PASS) continue;
      const line = yield* (aim === "lives" ? lost : won).line();
      // Other chains of the enclosure may have another fate than the target.
      const chain = this.pointsOf(stones.filter((stone) => before.chains[stone] === before.chains[target]));
      if (aim === "dies")
        return [
          { code: "missed-kill", stones: chain, line: [...this.pointsOf([better.cell]), ...(line ?? [])] },
        ];
      if (line?.length) return [{ code: "dies", stones: chain, line }];
    }
    return [];
  }

  /** Whether these points are much more the player's after the better move than after the played one. */
  private hangsOnMove(cells: number[], least = LEAST_SWING): boolean {
    const { played, better } = this.facts;
    const swing = cells.reduce((sum, cell) => sum + better.ownership[cell] - played.ownership[cell], 0);
    return cells.length > 0 && this.sign * swing >= least * cells.length;
  }

  private pointsOf(cells: number[]): Point[] {
    return cells.map((cell) => pointOf(cell, this.facts.before));
  }

  private reason(code: MistakeReason["code"], stones: number[], line: number[]): MistakeReason {
    return { code, stones: this.pointsOf(stones), line: this.pointsOf(line) };
  }
}

/** The heads of a side's chains that have up to three liberties. */
function weakChains(board: Board, side: number): number[] {
  return [...board.cells].filter(
    (cell) => board.stones[cell] === side && board.chains[cell] === cell && board.liberties(cell) <= 3,
  );
}
