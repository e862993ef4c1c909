import type { Color, Point } from "@hinoki-go/rules";
import type { JobOptions, Progress } from "../api/types.js";

/** Both lists have one entry for the position before move 1, and one after each move. */
export interface Curves {
  /** Black's chance of winning, from 0 to 1. */
  winRate: number[];
  /** Black's expected lead, after komi. */
  score: number[];
}

export interface Mistake {
  /** The move's number, from 1. Passes count. */
  move: number;
  color: Color;
  played: Point | "pass";
  better: Point | "pass";
  /** The chance of winning that it gave away, from 0 to 1, beside the better move. */
  cost: number;
  /** The same in points. */
  points: number;
  /** Best play for both sides, beginning with `better`. */
  continuation: (Point | "pass")[];
}

export interface Review extends Curves {
  /** The three moves that cost the most, worst first. Fewer, if the game has fewer real mistakes. */
  mistakes: Mistake[];
  /** The same by points alone, which says more about a one-sided game. */
  scoreMistakes: Mistake[];
  /** False as for a move. The review is then rough, and not worth keeping. */
  usedNetwork?: boolean;
}

/** The curves grow during the first quick pass, and sharpen after it. */
export interface ReviewProgress extends Progress, Curves {}

/** `timeMs` and `playouts` are for the whole game. By default it takes 0.16 s a move, from 2 to 22 s. */
export interface ReviewOptions extends JobOptions<ReviewProgress> {
  /** Names only this side's mistakes, and spends its time on them. */
  color?: Color;
}
