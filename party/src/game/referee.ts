import { decide, nextDeadline, type Command, type MatchEvent, type Refusal } from "@hinoki-go/rules/match";
import type { AskSite } from "../protocol/site-requests.js";
import { clockTime, matchTime } from "./game-details.js";
import type { GameStore } from "./game-store.js";

/** An outage is over for a player only when the socket is back. */
const RECONNECT_TIME = 8000;
/** Connected players ping more often than this, so a longer silence of both may have been an outage. */
const SUSPICIOUS_SILENCE = 12_000;
const ASK_AGAIN_AFTER = 5000;
/** How long the site may be up and yet give no proposal. Then its proposal is taken to name no stone. */
const STAND_IN_PATIENCE = 60_000;
/** A clock that is less far behind the last event is waited for. Meanwhile the match's time stands still. */
const SET_BACK = 15_000;
/** A turn that took this much longer than its player measured may hold a jump of the clock. */
const SUSPICIOUS_LAG = 1000;

/** Runs a room's match: stores what commands bring about, and lets no deadline decide without the site's word. */
export class RoomReferee {
  /** A room that has just woken cannot know what it slept through. */
  private suspectsOutage = true;
  private heardAt = 0;
  private failedAt = -Infinity;

  constructor(
    private readonly gameStore: GameStore,
    private readonly askSite: AskSite,
    private readonly announce: (events: MatchEvent[], from: number) => void,
  ) {}

  /** Notes a sign of life from a player, and says whether there is now reason to catch up. */
  heard(now: number, reconnected = false): boolean {
    this.suspectsOutage ||= reconnected || Math.abs(now - this.heardAt) > SUSPICIOUS_SILENCE;
    this.heardAt = now;
    // The socket came through the site, so it is worth asking again at once.
    if (reconnected) this.failedAt = -Infinity;
    return this.suspectsOutage;
  }

  /** Holds the turn's length against what the player's own clock made of it. */
  compareWith(thought: number | undefined, now: number): void {
    const since = this.gameStore.state?.match?.clock.since ?? Infinity;
    this.suspectsOutage ||= this.timeOf(now) - since - (thought ?? Infinity) > SUSPICIOUS_LAG;
  }

  /** `arrived` is when the command came in: what it then waited for in the room is not the player's time. */
  async apply(command: Command, arrived: number): Promise<Refusal | "not-started" | undefined> {
    const { match, events: before = [] } = this.gameStore.state ?? {};
    if (!match) return "not-started";
    const { events, refusal } = decide(
      match,
      command,
      Math.max(this.timeOf(arrived), before.at(-1)?.at ?? 0),
    );
    if (events?.length) await this.gameStore.write({ events }, () => this.announce(events, before.length));
    return refusal;
  }

  /** Credits outages, and then lets a passed deadline decide. False if that hangs on an answer that did not come. */
  async catchUp(now: number): Promise<boolean> {
    const { state } = this.gameStore;
    if (!state?.match || state.match.result) return true;
    const { match, details, events } = state;
    const overdue = this.timeOf(now) >= (nextDeadline(match)?.at ?? Infinity);
    const behind = events[events.length - 1].at - matchTime(state, Date.now());
    const failedJustNow = Math.abs(Date.now() - this.failedAt) < ASK_AGAIN_AFTER;
    if (failedJustNow || !(overdue || this.suspectsOutage || behind > SET_BACK)) return !overdue;

    const since = Math.max(match.clock.since, match.clock.creditedUntil) - RECONNECT_TIME;
    const answer = await this.askSite({
      type: "outages",
      since: clockTime(state, Math.max(since, match.startedAt)),
    }).catch((error: unknown) => console.error(`The site did not list its outages: ${String(error)}`));
    if (!answer) {
      this.failedAt = Date.now();
      return !overdue;
    }
    this.suspectsOutage = false;
    if (behind > SET_BACK) {
      // The match goes on from its last event. The site has answered, so it records outages by the new time.
      await this.gameStore.write({ details: { ...details, ahead: (details.ahead ?? 0) + behind } });
      return true;
    }
    for (const outage of answer.outages) {
      const [from, to] = [outage.from, outage.to + RECONNECT_TIME].map((at) => matchTime(state, at));
      await this.apply({ type: "outage", from, to }, now);
    }
    await this.apply(this.isStandInOverdue(now) ? { type: "stand-in", dead: [] } : { type: "tick" }, now);
    return true;
  }

  private isStandInOverdue(now: number): boolean {
    const match = this.gameStore.state?.match;
    const deadline = match && nextDeadline(match);
    return deadline?.kind === "proposals" && this.timeOf(now) >= deadline.at + STAND_IN_PATIENCE;
  }

  /** What came in before the clock was set back has come in just now, and not in the future. */
  private timeOf(arrived: number): number {
    return matchTime(this.gameStore.state, Math.min(arrived, Date.now()));
  }
}
