import { byoYomi } from "./byo-yomi.js";
import { correspondence } from "./correspondence.js";
import { fischer } from "./fischer.js";
import { noClock } from "./no-clock.js";
import type { Timing } from "./timing.js";

/** How time is kept: minutes each plus seconds per move, main time and periods, no clock, or days for each move. */
export type TimeControl =
  | { type: "clock"; minutes: number; increment: number }
  | { type: "byo-yomi"; minutes: number; periods: number; seconds: number }
  | { type: "none" }
  | { type: "correspondence"; days: number };

/** Every kind of time. Nothing else asks which one a match has: it asks `timing` what follows from it. */
export const KINDS: { [Time in TimeControl as Time["type"]]: (time: Time) => Timing } = {
  clock: fischer,
  "byo-yomi": byoYomi,
  none: noClock,
  correspondence,
};

/** What a time control means for the clock, the deadlines, the label and the record. */
export function timing(time: TimeControl): Timing {
  const kind = KINDS[time.type] as ((time: TimeControl) => Timing) | undefined;
  // A page that is still open can be told of a later release's games. It lists them, by their kind's name.
  return kind?.(time) ?? { ...noClock(), label: () => time.type, explain: () => time.type };
}

/** Whether the players stay at the board, as they do in all but correspondence. */
export function isLive({ time }: { time: TimeControl }): boolean {
  return timing(time).live;
}
