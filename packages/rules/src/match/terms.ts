import type { TimeControl } from "./time/kinds.js";

/** What the players agreed. Play is under area scoring and positional superko. */
export interface Terms {
  size: number;
  komi: number;
  /** 0, or the number of black stones placed before White's first move. */
  handicap: number;
  time: TimeControl;
  /** A `local` match is played at one device: nobody is waited for, and undo needs no consent. */
  kind: "rated" | "friendly" | "local";
  /** Taler that each player puts in. The match only carries the figure. */
  stake?: number;
}

/** The number of moves after which marking opens for good. */
export function moveLimit({ size }: Terms): number {
  return 4 * size * size;
}
