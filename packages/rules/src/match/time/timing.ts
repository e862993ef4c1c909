import type { GameInfo } from "../../sgf/index.js";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** The words, in the reader's language, that name a time control. */
export interface TimeLabels {
  noClock: string;
  daysPerMove(days: number): string;
}

/** The sentences that explain one. */
export interface TimeExplanations {
  clock(minutes: number, increment: number): string;
  byoYomi?(minutes: number, periods: number, seconds: number): string;
  noClock: string;
  correspondence: string;
}

/** What a clock with periods shows. */
export interface ClockFace {
  /** What is left of the main time or, in overtime, of the current period. */
  left: number;
  /** The periods that are left, with the current one. */
  periods: number;
  /** The length of each. */
  period: number;
  inOvertime: boolean;
}

/** All that follows from a time control. Times are in milliseconds. */
export interface Timing {
  /** The lowest version of the events that has this kind of time. */
  version: number;
  /** Whether the players stay at the board, as against coming back when it is their turn. */
  live: boolean;
  /** What a player has at the start. Without a `clock`, each move has this long afresh. */
  start: number;
  /** In place of `start`, for a match at one device. */
  startAtOneDevice?: number;
  /** How a player's time carries over from move to move, if it does. */
  clock?: {
    afterMove(left: number): number;
    /** `moves` of this player's are taken back. */
    afterUndo(left: number, moves: number): number;
    /** Splits a player's time into main time and periods, if there are periods. */
    face?: (left: number) => ClockFace;
  };
  /** How long the players have to agree on the dead stones, if that is not the usual three minutes. */
  markingTime?: number;
  /** A few words, such as "10+5". */
  label(words: TimeLabels): string;
  explain(words: TimeExplanations): string;
  /** SGF's `TM` and `OT`. */
  sgf: Pick<GameInfo, "time" | "overtime">;
}
