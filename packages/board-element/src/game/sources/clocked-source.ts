import { decide, evolve, nextDeadline, type Command } from "@hinoki-go/rules/match";
import { LocalSource } from "./local-source.js";
import type { SavedGame } from "./saved-game.js";
import type { SourceHost } from "./source.js";
import { matchTime, steadyNow } from "./steady-now.js";

/** When each game, by its start, was taken off this page. A closed source can no longer report it. */
const closedAt = new Map<number, number>();

/**
 * Two people at one device, with a clock. It runs from the first move on, and only while the game can be seen: the
 * time in between is credited as an outage. Its time never goes back, and does not follow a device whose clock is set.
 */
export class ClockedSource extends LocalSource {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: SourceHost, saved: SavedGame) {
    super(host, saved);
    const { clock, startedAt } = this.state.match;
    const stoppedAt = Math.max(
      clock.since,
      clock.creditedUntil,
      Number(saved.stoppedAt) || 0,
      closedAt.get(startedAt) ?? 0,
    );
    this.state = { ...this.state, stoppedAt };
  }

  override open(): this {
    super.open();
    document.addEventListener("visibilitychange", this.followVisibility);
    if (this.shouldRun) this.run({ type: "tick" });
    return this;
  }

  override close(): void {
    super.close();
    clearTimeout(this.timer);
    document.removeEventListener("visibilitychange", this.followVisibility);
    closedAt.set(this.state.match.startedAt, this.now());
  }

  protected override run(command: Command): void {
    this.startClock();
    super.run(command);
    if (!this.isClosed) this.watchClock();
  }

  protected override now(): number {
    return matchTime(this.state);
  }

  private get shouldRun(): boolean {
    const { phase, game } = this.state.match;
    return phase === "playing" && game.moveNumber > 0 && !document.hidden;
  }

  private startClock(): void {
    const { match, events, stoppedAt: from } = this.state;
    if (from === undefined) return;
    const to = Math.max(from, Date.now());
    const credit =
      (match.phase === "playing" && decide(match, { type: "outage", from, to }, to).events) || [];
    this.show({
      match: credit.reduce(evolve, match),
      events: [...events, ...credit],
      stoppedAt: undefined,
      ahead: to - steadyNow(),
    });
  }

  private watchClock(): void {
    clearTimeout(this.timer);
    if (!this.shouldRun) return this.show({ stoppedAt: this.now() });
    const { at } = nextDeadline(this.state.match)!;
    this.timer = setTimeout(() => this.run({ type: "tick" }), at - this.now());
  }

  private readonly followVisibility = (): void => {
    if (this.shouldRun) return this.run({ type: "tick" });
    if (this.state.stoppedAt !== undefined) return;
    this.watchClock();
    this.report();
  };
}
