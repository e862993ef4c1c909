import { MINUTE, type Timing } from "./timing.js";

/** Only ten minutes without a move lose, and only where someone elsewhere is kept waiting. */
export function noClock(): Timing {
  return {
    version: 1,
    live: true,
    start: 10 * MINUTE,
    startAtOneDevice: Infinity,
    label: (words) => words.noClock,
    explain: (words) => words.noClock,
    sgf: {},
  };
}
