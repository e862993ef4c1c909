import type { Color } from "@hinoki-go/rules";
import { timeLeft, timing } from "@hinoki-go/rules/match";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { GameState } from "../sources/source.js";
import { timeCall, type TimeCall } from "./time-calls.js";

const LONGEST_TICK_MS = 500;

/** The time in the match: that of the room, if it has one. */
export function matchTime(state: GameState | undefined): number {
  return state?.stoppedAt ?? Date.now() + (state?.room?.ahead ?? 0);
}

/** Renders again whenever a clock or a countdown shows another second, and calls the time of whoever plays here. */
export class Ticker implements ReactiveController {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastSeen: Partial<Record<Color | "marking", number>> = {};

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly call: (call: TimeCall) => void,
  ) {
    host.addController(this);
  }

  follow(state: GameState | undefined): void {
    clearTimeout(this.timer);
    if (!state) return void (this.lastSeen = {});
    const { match, seats } = state;
    const { clock } = timing(match.terms.time);
    if (!(state.room ?? clock) || match.result || state.stoppedAt) return;
    const now = matchTime(state);
    const { toPlay } = match.game;
    const deadline = match.marking?.fallback && match.marking.deadline;
    const left = deadline ? deadline - now : timeLeft(match, toPlay, now);
    const untilNextSecond = left > 0 ? (left % 1000) + 1 : Infinity;
    this.timer = setTimeout(() => this.host.requestUpdate(), Math.min(untilNextSecond, LONGEST_TICK_MS));

    const isMine = deadline ? seats.length > 0 : match.phase === "playing" && seats.includes(toPlay);
    if (!isMine) return;
    const whose = deadline ? "marking" : toPlay;
    const call = timeCall(this.lastSeen[whose] ?? Infinity, left, deadline ? undefined : clock?.face);
    this.lastSeen[whose] = left;
    if (call) this.call(call);
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }
}
