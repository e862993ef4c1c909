import { MINUTE, SECOND, type Timing } from "./timing.js";

const DAY = 24 * 60 * MINUTE;

/** Days for each move, and as long for the marking. */
export function correspondence({ days }: { days: number }): Timing {
  const period = days * DAY;
  return {
    version: 1,
    live: false,
    start: period,
    markingTime: period,
    label: (words) => words.daysPerMove(days),
    explain: (words) => words.correspondence,
    sgf: { overtime: `${period / SECOND} simple` },
  };
}
