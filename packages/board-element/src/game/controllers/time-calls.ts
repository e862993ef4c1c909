import type { ClockFace } from "@hinoki-go/rules/match";
import { isCounted, LOW_TIME_MS } from "./ticker.js";

const WARNINGS_MS = [10_000, LOW_TIME_MS];

/** What a timekeeper would say: a warning, how many periods are left, or one of a period's last seconds. */
export type TimeCall = { type: "low" | "count"; seconds: number } | { type: "periods"; periods: number };

/** The call for a clock that had `before` milliseconds when it was last looked at, and has `left` now. */
export function timeCall(
  before: number,
  left: number,
  face?: (left: number) => ClockFace,
): TimeCall | undefined {
  if (left <= 0) return undefined;
  if (!face) {
    const isWarned = WARNINGS_MS.some((limit) => left <= limit && before > limit);
    return isWarned ? { type: "low", seconds: Math.ceil(left / 1000) } : undefined;
  }
  const [was, is] = [face(before), face(left)];
  if (is.inOvertime && (!was.inOvertime || is.periods < was.periods))
    return { type: "periods", periods: is.periods };
  const seconds = Math.ceil(is.left / 1000);
  return isCounted(is) && seconds !== Math.ceil(was.left / 1000) ? { type: "count", seconds } : undefined;
}
