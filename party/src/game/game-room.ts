import type { PublicPlayer, Refusal, RoomRefusal } from "@hinoki-go/rules/match";
import { LIMITS, MessageToGame, type MessageFromGame, type Refused } from "@hinoki-go/rules/protocol";
import type * as Party from "partykit/server";
import { RateLimit } from "../protocol/rate-limit.js";
import type { RoomRequest } from "../protocol/room-requests.js";
import type { Socket } from "../room/open-sockets.js";
import { admitRequest, admitSocket } from "../room/admission.js";
import { Room } from "../room/room.js";
import { expiresAt, nextSiteRequest } from "./schedule.js";
import { RoomAnnouncer } from "./announcer.js";
import { isOutdated } from "./outdated.js";
import { Presence } from "./presence.js";
import { Outbox } from "./outbox.js";
import { GameStore } from "./game-store.js";
import { RoomReferee } from "./referee.js";
import { Negotiation } from "./negotiation.js";
import { Roster } from "./roster.js";
import { matchTime, newGameDetails, seatOf, withSetUp } from "./game-details.js";
import { JobQueue } from "../room/job-queue.js";

type GameAnswer = Promise<Refusal | RoomRefusal | undefined>;

/** One game, from its set-up to the rematch. */
export default class GameRoom extends Room<MessageToGame, MessageFromGame> {
  static onBeforeConnect(request: Party.Request, lobby: Party.Lobby): Promise<Party.Request | Response> {
    return admitSocket(request, lobby, `game/${lobby.id}`);
  }

  static onBeforeRequest(request: Party.Request, lobby: Party.Lobby): Promise<Party.Request | Response> {
    return admitRequest(request, lobby, `game/${lobby.id}`);
  }

  protected readonly schema = MessageToGame;
  private readonly changes = new RateLimit(LIMITS.changes);
  private readonly queue = new JobQueue();
  private readonly gameStore = new GameStore(this.room.storage);
  private readonly announcer = new RoomAnnouncer(this.sockets, this.gameStore, this.room.storage);
  private readonly referee = new RoomReferee(this.gameStore, this.askSite, (events, from) =>
    this.announcer.events(events, from),
  );
  private readonly outbox = new Outbox({
    gameStore: this.gameStore,
    referee: this.referee,
    announcer: this.announcer,
    queue: this.queue,
    askSite: this.askSite,
    afterAnswer: () => this.advance(Date.now()),
  });
  private readonly presence = new Presence(this.sockets, this.gameStore, this.referee, () =>
    this.advanceSoon(Date.now(), true),
  );
  private readonly roster = new Roster(this.gameStore, this.announcer);
  private readonly negotiation = new Negotiation(
    this.gameStore,
    this.announcer,
    this.presence,
    this.askSite,
    (job) => this.enqueueUnasked(job),
  );

  async onAlarm(): Promise<void> {
    if (!this.readable) throw new Error("The room's storage is from a newer release.");
    await this.gameStore.rearm();
    await this.enqueue(() => this.advance(Date.now()));
    await this.outbox.run();
  }

  protected async load(): Promise<void> {
    await Promise.all([this.gameStore.load(), this.announcer.load()]);
  }

  protected hasPlaceFor(player: PublicPlayer | undefined): boolean {
    return this.sockets.size < LIMITS.spectators || this.announcer.players.includes(player?.id ?? "");
  }

  protected override toldTime(now: number): number {
    return matchTime(this.gameStore.state, now);
  }

  protected watched(): Socket[] {
    return this.presence.watched();
  }

  protected joined(socket: Socket, now: number, seen?: number): void {
    if (!this.gameStore.state) return this.dismiss([socket]);
    this.announcer.welcome(socket, seen);
    const player = socket.state;
    if (!player || !this.announcer.players.includes(player.id)) return;
    this.referee.heard(now, true);
    // The ticket makes up for a notice that was lost.
    this.enqueueUnasked(() => this.roster.updatePlayer(player, now));
    this.advanceSoon(now);
  }

  protected left({ id }: PublicPlayer): void {
    if (!this.announcer.players.includes(id)) return;
    this.announcer.setUp();
    this.advanceSoon(Date.now());
  }

  protected async received(
    message: MessageToGame,
    socket: Socket,
    now: number,
    seen?: number,
  ): Promise<Refused | undefined> {
    const player = socket.state;
    const suspectsOutage = this.announcer.players.includes(player?.id ?? "") && this.referee.heard(now);
    if (message.type === "ping") {
      if (suspectsOutage && this.watched().length > 0) this.advanceSoon(now);
      return undefined;
    }
    const reason = player ? await this.enqueue(() => this.act(message, player, now, seen)) : "not-a-player";
    return reason && { type: "refused", reason };
  }

  protected told(request: RoomRequest, now: number): Promise<object | void> {
    if (request.type === "events") return Promise.resolve({ events: this.gameStore.state?.events });
    if (request.type === "noted") return Promise.resolve(this.announcer.noted());
    return this.enqueue(async () => {
      const details = this.gameStore.state?.details;
      if (request.type === "create" && !details) {
        const coin = crypto.getRandomValues(new Uint8Array(1))[0] % 2;
        await this.gameStore.write({ details: newGameDetails(request, coin, now) });
      }
      if (!details) return;
      if (request.type === "erase") return this.erase();
      if (request.type === "player-changed") await this.roster.updatePlayer(request.player, now);
      if (request.type === "evict") await this.roster.evict(request.player, !!request.deleted, now);
      if (request.type === "blocked") await this.negotiation.block(details, request.by, now);
      if (request.type === "evict" || request.type === "blocked") await this.advance(now);
    });
  }

  /** Every change of state is queued here, and may leave something to ask of the site. */
  private async enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = await this.queue.run(job);
    void this.outbox.run();
    return result;
  }

  private async act(message: MessageToGame, player: PublicPlayer, now: number, seen?: number): GameAnswer {
    const { details, match, events = [] } = this.gameStore.state ?? {};
    if (message.type === "ping") return undefined;
    if (!details) return "finished";
    if (message.type === "chat") {
      await this.announcer.chat(player, message.text, now);
      return void (await this.roster.noteChatters());
    }
    if (!this.announcer.players.includes(player.id)) return "not-a-player";
    if (message.type === "change-terms" || message.type === "accept-terms" || message.type === "cancel") {
      return this.changes.allows(player.id, now)
        ? this.negotiation.negotiate(details, player.id, message, now)
        : "too-fast";
    }
    const color = seatOf(details, player.id);
    if (!color) return "not-started";
    if (message.type === "rematch") {
      if (!match?.result) return "not-finished";
      if (!this.changes.allows(player.id, now)) return "too-fast";
      const refusal = await this.negotiation.wishRematch(details, color, message.want);
      await this.negotiation.noteSeen();
      return refusal;
    }
    if (seen !== undefined && !match?.result && isOutdated(message, color, events, seen)) return "stale";
    if (message.type === "play") this.referee.compareWith(message.thought, now);
    const caughtUp = await this.referee.catchUp(now);
    const refusal = await this.referee.apply({ ...message, color }, now);
    return refusal === "too-late" && !caughtUp ? "unavailable" : refusal;
  }

  private enqueueUnasked(job: () => Promise<void>): void {
    this.enqueue(job).catch((error: unknown) => console.error(String(error)));
  }

  private advanceSoon(now: number, noteAbsence = false): void {
    this.enqueueUnasked(() => this.advance(now, noteAbsence));
  }

  /** Does whatever has become due without a player asking. */
  private async advance(now: number, noteAbsence = false): Promise<void> {
    await this.referee.catchUp(now);
    await this.presence.note(now, noteAbsence);
    this.silence.start();
    await this.roster.noteChatters();
    await this.negotiation.noteSeen();
    const { state } = this.gameStore;
    if (!state) return;
    const { details, match } = state;
    const isOpen = !match && details.setUp.status === "open";
    const [evicted] = details.evicted;
    const color = seatOf(details, evicted);
    if (color && !match?.result) await this.referee.apply({ type: "resign", color }, now);
    else if (evicted && isOpen) await this.negotiation.negotiate(details, evicted, { type: "cancel" }, now);
    else if (now < expiresAt(state)) return;
    else if (isOpen) {
      const expired = withSetUp(details, { ...details.setUp, status: "cancelled" }, now);
      await this.gameStore.write({ details: expired }, () => this.announcer.setUp());
    } else if (!nextSiteRequest(state, now)) await this.erase();
  }

  private async erase(): Promise<void> {
    await this.gameStore.erase();
    this.dismiss(this.sockets.all());
  }

  private dismiss(sockets: Socket[]): void {
    this.sockets.send(sockets, { type: "gone" });
    for (const socket of sockets) this.close(socket, "gone");
  }
}
