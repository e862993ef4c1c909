import type { Color } from "@hinoki-go/rules";
import { isLive, type Refusal, type RoomRefusal } from "@hinoki-go/rules/match";
import type { OnlineTerms, SetUp, SetUpAction } from "@hinoki-go/rules/protocol";
import { randomId } from "../protocol/room-names.js";
import type { AskSite, SiteAnswers } from "../protocol/site-requests.js";
import { decideRematch, withRematch, withSeen } from "./aftermath.js";
import { rematchRefusal, type RoomAnnouncer } from "./announcer.js";
import { playerIds, seatOf, withSetUp, type GameDetails } from "./game-details.js";
import type { GameStore } from "./game-store.js";
import type { Presence } from "./presence.js";
import { isSettled } from "./schedule.js";
import { decideSetUp, withoutAbsent } from "./set-up.js";

/** What the two agree on outside of play: the terms before it, and a rematch after it. Call it from the room's queue. */
export class Negotiation {
  constructor(
    private readonly gameStore: GameStore,
    private readonly announcer: RoomAnnouncer,
    private readonly presence: Presence,
    private readonly askSite: AskSite,
    private readonly enqueue: (job: () => Promise<void>) => void,
  ) {}

  async negotiate(
    details: GameDetails,
    player: string,
    action: SetUpAction,
    now: number,
  ): Promise<Refusal | RoomRefusal | undefined> {
    const setUp = decideSetUp(withoutAbsent(details.setUp, this.presence.isReady), player, action);
    if (typeof setUp === "string") return setUp;
    await this.gameStore.write({ details: withSetUp(details, setUp, now) }, () => this.announcer.setUp());
    if (setUp.status === "open") void this.warnOfRefusal(details, setUp);
    return undefined;
  }

  /** Says now what the site would say only once both have accepted. Nothing waits for it. */
  private async warnOfRefusal(asked: GameDetails, { terms, revision }: SetUp): Promise<void> {
    const answer = await this.checkPair(asked, terms);
    if (answer.ok) return;
    this.enqueue(async () => {
      const details = this.gameStore.state?.details;
      if (details?.setUp.status !== "open" || details.setUp.revision !== revision) return;
      const setUp = { ...details.setUp, problem: { reason: answer.reason, player: answer.player } };
      await this.gameStore.write({ details: { ...details, setUp } }, () => this.announcer.setUp());
    });
  }

  /** Only advice, as the site decides again before a game starts. So no answer is a yes. */
  private checkPair(details: GameDetails, { time }: OnlineTerms): Promise<SiteAnswers["check-pair"]> {
    const live = isLive({ time });
    return this.askSite({ type: "check-pair", players: playerIds(details), live }).catch(() => ({
      ok: true,
    }));
  }

  async wishRematch(
    details: GameDetails,
    color: Color,
    want: boolean,
  ): Promise<Refusal | RoomRefusal | undefined> {
    if (want && details.evicted.length > 0) return "blocked";
    // Until the site has the result, it takes the two for still playing.
    if (want && !details.rematch?.offeredBy && this.gameStore.state && isSettled(this.gameStore.state)) {
      const answer = await this.checkPair(details, details.setUp.terms);
      if (!answer.ok) return rematchRefusal(answer.reason);
    }
    const canStart = this.announcer.players.every(this.presence.isReady);
    const rematch = decideRematch(details.rematch, color, want, canStart ? randomId() : undefined);
    await this.gameStore.write({ details: withRematch(details, rematch) }, () => this.announcer.rematch());
    return undefined;
  }

  /** Ends whatever would lead to a new game between the two. One that runs goes on. */
  async block(details: GameDetails, by: string, now: number): Promise<void> {
    const color = seatOf(details, by);
    if (!color) await this.negotiate(details, by, { type: "cancel" }, now);
    else if (details.rematch?.offeredBy) await this.wishRematch(details, color, false);
  }

  async noteSeen(): Promise<void> {
    const { state } = this.gameStore;
    const details = state && withSeen(state, this.presence.isHere);
    if (details !== state?.details) await this.gameStore.write({ details });
  }
}
