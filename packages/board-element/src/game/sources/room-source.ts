import {
  evolve,
  foldMatch,
  isLive,
  MATCH_VERSION,
  type MatchEvent,
  type MessageFromRoom,
  type MessageToRoom,
} from "@hinoki-go/rules/match";
import { RoomClient } from "../../room-client/room-client.js";
import type { WatchedGameInfo } from "./game-address.js";
import { Proposer } from "./proposer.js";
import {
  ownColor,
  waitingMove,
  type Action,
  type GameSource,
  type GameState,
  type RoomState,
  type SourceHost,
} from "./source.js";
import { steadyNow } from "./steady-now.js";

/**
 * Gives a new ticket to a room, such as `game/ID`, for each connection. Without a ticket the visitor only
 * watches; if the promise is rejected, connecting is tried again.
 */
export type TicketSource = (room: string) => Promise<string | undefined>;

const KEPT_CHAT_LINES = 500;

/** One online game. The room decides everything; this folds its events and passes the player's actions on. */
export class RoomSource implements GameSource {
  /** Resolves once no more moves will come: to false if the room closed before the end was seen. */
  readonly over: Promise<boolean>;
  private setOver!: (isWhole: boolean) => void;
  private state: Omit<GameState, "room"> | undefined;
  private room: RoomState;
  private readonly client: RoomClient<MessageFromRoom, MessageToRoom> | undefined;
  /** A room that was restored from a backup may have taken another course, and must then send it whole. */
  private hasDiverged = false;
  private readonly proposer: Proposer;
  private turnShownAt = 0;

  constructor(
    private readonly host: SourceHost,
    private readonly origin: string,
    { id, status, socket, events, black, white }: WatchedGameInfo,
    private readonly ticket?: TicketSource,
  ) {
    this.over = new Promise((resolve) => (this.setOver = resolve));
    this.proposer = new Proposer(host, (dead) => this.client?.send({ type: "propose", dead }));
    this.room = { url: `${origin}/game/${id}`, players: { black, white }, connected: false, ahead: 0 };
    // For a while after the end the room still holds the chat and the rematch.
    if (!events || ticket) {
      this.client = new RoomClient({
        url: Object.assign(new URL(origin), { pathname: socket }).href,
        ticket: ticket && (() => ticket(`game/${id}`)),
        receive: (message, about) => this.receive(message, about),
        changed: () => this.followClient(),
        seen: () => (this.hasDiverged ? undefined : this.state?.match.length),
        isUrgent: () =>
          !!this.state?.seats.length && isLive(this.state.match.terms) && !this.state.match.result,
      });
    }
    if (events) this.catchUp(events, []);
    else if (status === "set-up") host.fail("not-started");
  }

  send(action: Action): void {
    const { color: _color, ...message } = action as MessageToRoom & { color?: string };
    const waiting = this.client?.waiting ?? [];
    if (message.type === "play" && waitingMove(this.room)) return this.host.refuse("move-waits");
    // Whoever sees no effect presses again, and means it once.
    if (message.type !== "chat" && JSON.stringify(message) === JSON.stringify(waiting.at(-1))) return;
    const after = this.state?.match.game.moveNumber;
    const thought = Math.round(performance.now() - this.turnShownAt);
    if (!this.client?.send(message.type === "play" ? { ...message, after, thought } : message))
      this.host.refuse(waiting.length > 0 ? "too-fast" : "offline", action);
  }

  close(): void {
    this.client?.leave();
    this.proposer.stop();
    this.setOver(false);
  }

  private receive(message: MessageFromRoom, about?: MessageToRoom): void {
    const { ahead } = this.room;
    if ("now" in message) this.room = { ...this.room, ahead: message.now - steadyNow() };
    switch (message.type) {
      case "match": {
        const { players, seat, from = 0, events } = message;
        const known = this.state?.events ?? [];
        this.hasDiverged = from > 0 && JSON.stringify(known[from]) !== JSON.stringify(events[0]);
        if (this.hasDiverged) return this.client?.reconnect();
        this.room = { ...this.room, players, connected: true, rematch: this.room.rematch ?? {} };
        return this.catchUp([...known.slice(0, from), ...events], seat ? [seat] : []);
      }
      case "events":
        if (message.from !== this.state?.match.length) return this.client?.reconnect();
        return this.catchUp([...this.state.events, ...message.events], this.state.seats);
      case "pong":
        // The page's time may have stood still while the device slept.
        return Math.abs(this.room.ahead - ahead) > 1000 ? this.show({}) : undefined;
      case "refused":
        // The player never sent the proposal, so they are not told what became of it.
        return about?.type === "propose" ? undefined : this.host.refuse(message.reason, about);
      case "chat-log":
        return this.show({ chat: message.lines, you: message.you });
      case "chat":
        return this.show({ chat: [...(this.room.chat ?? []), message.line].slice(-KEPT_CHAT_LINES) });
      case "rematch":
        return this.noteRematch(message);
      case "noted":
        return this.host.emit("go-noted");
      case "settled":
        return this.host.emit("go-settled");
      case "gone":
        this.client?.close();
        this.close();
        return this.show({ connected: false, rematch: undefined, chat: undefined });
    }
  }

  /** Takes all events of the match, and folds those that are new. */
  private catchUp(events: MatchEvent[], seats: GameState["seats"]): void {
    const known = this.state?.match;
    const goesOn =
      known && JSON.stringify(events[known.length - 1]) === JSON.stringify(this.state?.events.at(-1));
    try {
      const match = goesOn ? events.slice(known.length).reduce(evolve, known) : foldMatch(events);
      if (match.game !== known?.game || match.phase !== known.phase) this.turnShownAt = performance.now();
      this.state = { match, events, seats };
    } catch (error) {
      this.setOver(true);
      this.close();
      const isNewer = events[0]?.type === "started" && events[0].version > MATCH_VERSION;
      return this.host.fail(isNewer ? "newer" : "unreadable", error);
    }
    this.show({});
    this.proposer.follow(this.state.match, ownColor(this.state));
    if (!this.state.match.result) return;
    this.setOver(true);
    if (!this.ticket) this.close();
  }

  private noteRematch({ offeredBy, declinedBy, game, closed }: MessageFromRoom & { type: "rematch" }): void {
    const url = game && `${this.origin}/game/${encodeURIComponent(game)}`;
    // Someone who only comes back to look at this game is not sent on to the next.
    const offeredBefore = this.room.rematch?.offeredBy;
    const isFresh = url && offeredBefore && !this.room.rematch?.url;
    this.show({ rematch: { offeredBy, declinedBy, url, closed, offeredBefore } });
    if (isFresh && this.state?.seats.length) this.host.emit("go-rematch", { url });
  }

  private followClient(): void {
    const { client, state, room } = this;
    const connected = client?.status === "open";
    if (!state) return connected ? undefined : this.host.fail("unreachable");
    // A replay does without its room, and whoever is shut out of it learns the end from the site.
    const isReplay = state.match.result && !room.rematch;
    if (client?.status === "banned" || (isReplay && client?.status === "lost")) return this.close();
    const isSame =
      connected === room.connected && JSON.stringify(this.waiting()) === JSON.stringify(room.waiting);
    if (!isSame) this.show({ connected });
  }

  /** A move that is on the board waits for its `ack` alone, and the proposal is not the player's doing. */
  private waiting(): MessageToRoom[] {
    const moves = this.state?.match.game.moveNumber;
    return (this.client?.waiting ?? []).filter((each) =>
      each.type === "play" ? each.after === moves : each.type !== "propose",
    );
  }

  private show(change: Partial<RoomState>): void {
    this.room = { ...this.room, ...change, waiting: this.waiting() };
    if (this.state) this.host.show({ ...this.state, room: this.room });
  }
}
