import { timeLeft } from "@hinoki-go/rules/match";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { ownColor, type GameState } from "../sources/source.js";

/** From here on a clock is shown as low. */
export const LOW_TIME_MS = 30_000;
const WARNINGS_MS = [10_000, LOW_TIME_MS];
const LONGEST_TICK_MS = 500;

/** The time in the match: that of the room, if it has one. */
export function matchTime(state: GameState | undefined): number {
  return Date.now() + (state?.room?.ahead ?? 0);
}

/** Renders again whenever a clock or a countdown shows another second, and warns when the player's runs low. */
export class Ticker implements ReactiveController {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private warnedAt = Infinity;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly warn: (seconds: number) => void,
  ) {
    host.addController(this);
  }

  follow(state: GameState | undefined): void {
    clearTimeout(this.timer);
    if (!state?.room || state.match.phase === "finished") return;
    const { match } = state;
    const now = matchTime(state);
    const deadline = match.marking?.fallback && match.marking.deadline;
    const left = deadline ? deadline - now : timeLeft(match, match.game.toPlay, now);
    const untilNextSecond = left > 0 ? (left % 1000) + 1 : Infinity;
    this.timer = setTimeout(() => this.host.requestUpdate(), Math.min(untilNextSecond, LONGEST_TICK_MS));

    const seat = ownColor(state);
    const isMine = deadline ? seat : match.phase === "playing" && match.game.toPlay === seat;
    if (!isMine) return;
    const threshold = WARNINGS_MS.find((limit) => left <= limit) ?? Infinity;
    if (threshold < this.warnedAt && left > 0) this.warn(Math.ceil(left / 1000));
    this.warnedAt = threshold;
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }
}
