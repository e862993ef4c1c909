/** How time is kept: minutes each plus seconds per move, no clock, or days for each move. */
export type TimeControl =
  | { type: "clock"; minutes: number; increment: number }
  | { type: "none" }
  | { type: "correspondence"; days: number };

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

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;
const IDLE_LIMIT = 10 * MINUTE;

/** Milliseconds that a player starts with. Without a clock, each move has this long afresh. */
export function startingTime({ time, kind }: Terms): number {
  if (time.type === "clock") return time.minutes * MINUTE;
  if (time.type === "correspondence") return time.days * DAY;
  return kind === "local" ? Infinity : IDLE_LIMIT;
}

/** Milliseconds that a move adds to the clock. */
export function increment({ time }: Terms): number {
  return time.type === "clock" ? time.increment * SECOND : 0;
}

/** The number of moves after which marking opens for good. */
export function moveLimit({ size }: Terms): number {
  return 4 * size * size;
}
