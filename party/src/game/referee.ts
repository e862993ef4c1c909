import { decide, nextDeadline, type Command, type MatchEvent, type Refusal } from "@hinoki-go/rules/match";
import type { AskSite } from "../protocol/site-requests.js";
import type { GameStore } from "./game-store.js";

/** An outage is over for a player only when the socket is back. */
const RECONNECT_TIME = 8000;
/** Connected players ping more often than this, so a longer silence of both may have been an outage. */
const SUSPICIOUS_SILENCE = 12_000;
const ASK_AGAIN_AFTER = 5000;
/** How long the site may be up and yet give no proposal. Then its proposal is taken to name no stone. */
const STAND_IN_PATIENCE = 60_000;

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
    this.suspectsOutage ||= reconnected || now - this.heardAt > SUSPICIOUS_SILENCE;
    this.heardAt = now;
    // The socket came through the site, so it is worth asking again at once.
    if (reconnected) this.failedAt = -Infinity;
    return this.suspectsOutage;
  }

  /** `arrived` is when the command came in: what it then waited for in the room is not the player's time. */
  async apply(command: Command, arrived: number): Promise<Refusal | "not-started" | undefined> {
    const { match, events: before = [] } = this.gameStore.state ?? {};
    if (!match) return "not-started";
    const { events, refusal } = decide(match, command, Math.max(arrived, before.at(-1)?.at ?? 0));
    if (events?.length) await this.gameStore.write({ events }, () => this.announce(events, before.length));
    return refusal;
  }

  /** Credits outages, and then lets a passed deadline decide. False if that hangs on an answer that did not come. */
  async catchUp(now: number): Promise<boolean> {
    const match = this.gameStore.state?.match;
    if (!match || match.result) return true;
    const overdue = now >= (nextDeadline(match)?.at ?? Infinity);
    const failedJustNow = Date.now() - this.failedAt < ASK_AGAIN_AFTER;
    if (failedJustNow || !(overdue || this.suspectsOutage)) return !overdue;

    const since = Math.max(match.clock.since, match.clock.creditedUntil) - RECONNECT_TIME;
    const answer = await this.askSite({ type: "outages", since: Math.max(since, match.startedAt) }).catch(
      (error: unknown) => console.error(`The site did not list its outages: ${String(error)}`),
    );
    if (!answer) {
      this.failedAt = Date.now();
      return !overdue;
    }
    this.suspectsOutage = false;
    for (const { from, to } of answer.outages) {
      await this.apply({ type: "outage", from, to: to + RECONNECT_TIME }, now);
    }
    await this.apply(this.isStandInOverdue(now) ? { type: "stand-in", dead: [] } : { type: "tick" }, now);
    return true;
  }

  private isStandInOverdue(now: number): boolean {
    const match = this.gameStore.state?.match;
    const deadline = match && nextDeadline(match);
    return deadline?.kind === "proposals" && now >= deadline.at + STAND_IN_PATIENCE;
  }
}
