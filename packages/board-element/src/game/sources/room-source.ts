import {
  evolve,
  foldMatch,
  MATCH_VERSION,
  type MatchEvent,
  type MessageFromRoom,
  type MessageToRoom,
} from "@hinoki-go/rules/match";
import type { GameInfo } from "./game-address.js";
import { Proposer } from "./proposer.js";
import { RoomSocket } from "./room-socket.js";
import {
  ownColor,
  type Action,
  type GameSource,
  type GameState,
  type RoomState,
  type SourceHost,
  type SourceRefusal,
} from "./source.js";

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
  private socket: RoomSocket | undefined;
  private readonly proposer: Proposer;
  private turnShownAt = 0;

  constructor(
    private readonly host: SourceHost,
    private readonly origin: string,
    { id, status, socket, events, black, white }: GameInfo,
    private readonly ticket?: TicketSource,
  ) {
    this.over = new Promise((resolve) => (this.setOver = resolve));
    this.proposer = new Proposer(host, (dead) => this.socket?.send({ type: "propose", dead }));
    this.room = { url: `${origin}/game/${id}`, players: { black, white }, connected: false, ahead: 0 };
    // For a while after the end the room still holds the chat and the rematch.
    if (!events || ticket) {
      this.socket = new RoomSocket({
        address: () => this.address(socket, `game/${id}`),
        receive: (message) => this.receive(message),
        dropped: () => this.dropped(),
      });
    }
    if (events) this.catchUp(events, []);
    else if (status === "set-up") host.fail("not-started");
  }

  send(action: Action): void {
    const { color: _color, ...message } = action as MessageToRoom & { color?: string };
    const after = this.state?.match.game.moveNumber;
    const thought = Math.round(performance.now() - this.turnShownAt);
    const isSent =
      this.room.connected &&
      this.socket?.send(message.type === "play" ? { ...message, after, thought } : message);
    if (!isSent) this.host.refuse("offline");
  }

  close(): void {
    this.socket?.close();
    this.socket = undefined;
    this.proposer.stop();
    this.setOver(false);
  }

  private async address(path: string, room: string): Promise<string> {
    const url = new URL(this.origin.replace(/^http/, "ws"));
    url.pathname = path;
    const ticket = await this.ticket?.(room);
    if (ticket) url.searchParams.set("ticket", ticket);
    return url.href;
  }

  private receive(message: MessageFromRoom): void {
    if ("now" in message) this.room = { ...this.room, ahead: message.now - Date.now() };
    switch (message.type) {
      case "match":
        this.room = {
          ...this.room,
          players: message.players,
          connected: true,
          rematch: this.room.rematch ?? {},
        };
        return this.catchUp(message.events, message.seat ? [message.seat] : []);
      case "events":
        if (message.from !== this.state?.match.length) return this.socket?.reconnect();
        return this.catchUp([...this.state.events, ...message.events], this.state.seats);
      case "refused":
        return this.isAboutProposal(message.reason) ? undefined : this.host.refuse(message.reason);
      case "chat-log":
        return this.show({ chat: message.lines });
      case "chat":
        return this.show({ chat: [...(this.room.chat ?? []), message.line].slice(-KEPT_CHAT_LINES) });
      case "rematch":
        return this.noteRematch(message);
      case "noted":
        return this.host.emit("go-noted");
      case "settled":
        return this.host.emit("go-settled");
      case "gone":
        this.close();
        return this.show({ connected: false, rematch: undefined, chat: undefined });
    }
  }

  /** The player never sent the proposal, so they are not told what became of it. */
  private isAboutProposal(reason: SourceRefusal): boolean {
    const marking = this.state?.match.marking;
    return reason === "already-proposed" || (reason === "too-late" && !!marking && !marking.fallback);
  }

  /** Takes all events of the match, and folds those that are new. */
  private catchUp(events: MatchEvent[], seats: GameState["seats"]): void {
    const known = this.state?.match;
    // A room that was restored from a backup may have taken another course.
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
    const isFresh = url && this.room.rematch?.offeredBy && !this.room.rematch.url;
    this.show({ rematch: { offeredBy, declinedBy, url, closed } });
    if (isFresh && this.state?.seats.length) this.host.emit("go-rematch", { url });
  }

  private dropped(): void {
    if (!this.state) this.host.fail("unreachable");
    else if (this.room.connected) this.show({ connected: false });
    // A replay does without its room.
    else if (this.state.match.result && !this.room.rematch) this.close();
  }

  private show(change: Partial<RoomState>): void {
    this.room = { ...this.room, ...change };
    if (this.state) this.host.show({ ...this.state, room: this.room });
  }
}
