import { MINUTE, SECOND, type Timing } from "./timing.js";

/** Minutes for each player, and seconds that each move adds. */
export function fischer({ minutes, increment }: { minutes: number; increment: number }): Timing {
  return {
    version: 1,
    live: true,
    start: minutes * MINUTE,
    clock: {
      afterMove: (left) => left + increment * SECOND,
      // Time that was spent stays spent, and the increments go.
      afterUndo: (left, moves) => Math.max(0, left - moves * increment * SECOND),
    },
    label: () => `${minutes}+${increment}`,
    explain: (words) => words.clock(minutes, increment),
    sgf: { time: `${(minutes * MINUTE) / SECOND}`, overtime: `${increment} fischer` },
  };
}
