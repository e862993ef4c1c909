import { MINUTE, SECOND, type Timing } from "./timing.js";

/**
 * Japanese byo-yomi: main time, then periods. A move within a period gives that period back. A player's time is one
 * figure, the main time and all periods together, so deadlines, lag and outages need not know of periods.
 */
export function byoYomi({
  minutes,
  periods,
  seconds,
}: Record<"minutes" | "periods" | "seconds", number>): Timing {
  const period = seconds * SECOND;
  const overtime = periods * period;
  const label = `${minutes}+${periods}×${seconds}`;
  return {
    version: 2,
    live: true,
    start: minutes * MINUTE + overtime,
    clock: {
      afterMove: (left) => (left > overtime ? left : Math.max(1, Math.ceil(left / period)) * period),
      // Time that was spent stays spent, within a period too.
      afterUndo: (left) => left,
      face(left) {
        if (left > overtime) return { left: left - overtime, periods, period, inOvertime: false };
        const begun = Math.ceil(left / period);
        return { left: left - Math.max(0, begun - 1) * period, periods: begun, period, inOvertime: true };
      },
    },
    label: () => label,
    explain: (words) => words.byoYomi?.(minutes, periods, seconds) ?? label,
    sgf: { time: `${minutes * 60}`, overtime: `${periods}x${seconds} byo-yomi` },
  };
}
