import type { Color } from "@hinoki-go/rules";
import { timeLeft, timing, type ClockFace } from "@hinoki-go/rules/match";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { GameState } from "../sources/source.js";
import { matchTime } from "../sources/steady-now.js";

/** From here on a clock without periods is shown as low. */
export const LOW_TIME_MS = 30_000;
const LONGEST_COUNT_MS = 10_000;
const LONGEST_TICK_MS = 500;

/** Whether the seconds are being counted: the last ten of a period, or the second half of a short one. */
export function isCounted({ left, period, inOvertime }: ClockFace): boolean {
  return inOvertime && left <= Math.min(LONGEST_COUNT_MS, Math.ceil(period / 2000) * 1000);
}

/** The clock or the countdown that is running, if any. */
export function runningTime(state: GameState): { whose: Color | "marking"; left: number } | undefined {
  const { match } = state;
  if (!(state.room ?? timing(match.terms.time).clock) || match.result || state.stoppedAt) return undefined;
  const now = matchTime(state);
  const { toPlay } = match.game;
  const deadline = match.marking?.fallback && match.marking.deadline;
  return deadline
    ? { whose: "marking", left: deadline - now }
    : { whose: toPlay, left: timeLeft(match, toPlay, now) };
}

/** Renders again whenever a clock or a countdown shows another second. */
export class Ticker implements ReactiveController {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  follow(state: GameState | undefined): void {
    clearTimeout(this.timer);
    const left = state && runningTime(state)?.left;
    if (left === undefined) return;
    const untilNextSecond = left > 0 ? (left % 1000) + 1 : Infinity;
    this.timer = setTimeout(() => this.host.requestUpdate(), Math.min(untilNextSecond, LONGEST_TICK_MS));
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }
}
