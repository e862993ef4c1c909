import type { ChatLine, MatchEvent, PublicPlayer, RoomRefusal } from "@hinoki-go/rules/match";
import type { MessageFromGame, PairRefusal } from "@hinoki-go/rules/protocol";
import type { OpenSockets, Socket } from "../room/open-sockets.js";
import { ChatLog } from "../room/chat-log.js";
import type { Storage } from "../room/storage.js";
import { isSettled, nextSiteRequest } from "./schedule.js";
import type { GameStore } from "./game-store.js";
import { matchTime, playerIds, seatOf } from "./game-details.js";

/** Why there can be no rematch, in the words that a game's room has. */
export function rematchRefusal(reason: PairRefusal): RoomRefusal {
  return reason === "already-playing" || reason === "too-many-games" ? reason : "blocked";
}

/** Tells each socket of a game's room what it may know. */
export class RoomAnnouncer {
  private readonly chats: Record<"players" | "spectators", ChatLog>;

  constructor(
    private readonly sockets: OpenSockets<MessageFromGame>,
    private readonly gameStore: GameStore,
    storage: Storage,
  ) {
    this.chats = {
      players: new ChatLog(storage, "chat:players"),
      spectators: new ChatLog(storage, "chat:spectators"),
    };
  }

  async load(): Promise<void> {
    await Promise.all([this.chats.players.load(), this.chats.spectators.load()]);
  }

  /** The ids of the game's two players. */
  get players(): string[] {
    return this.gameStore.state ? playerIds(this.gameStore.state.details) : [];
  }

  playerSockets(): Socket[] {
    return this.players.flatMap((id) => this.sockets.socketsOf(id));
  }

  /** Everything so far, for a new socket. */
  welcome(socket: Socket, seen?: number): void {
    const { state } = this.gameStore;
    if (state?.match) this.match([socket], seen);
    else this.setUp(this.isPlayer(socket) ? undefined : [socket]);
    this.chatLog([socket]);
    if (!state) return;
    if (state.details.rematch || state.details.evicted.length > 0) this.rematch([socket]);
    if (isSettled(state)) this.settled([socket]);
    // The site's answer may have come between two of the player's sockets.
    if (state.details.listed && this.isPlayer(socket) && !nextSiteRequest(state, Date.now()))
      this.noted([socket]);
  }

  setUp(sockets = this.sockets.all()): void {
    const { details, match } = this.gameStore.state ?? {};
    if (!details || match) return;
    const present = this.players.filter((id) => this.sockets.has(id));
    this.sockets.send(sockets, { type: "set-up", setUp: details.setUp, present });
  }

  match(sockets = this.sockets.all(), seen = 0): void {
    const { details, events = [] } = this.gameStore.state ?? {};
    if (!details?.players) return;
    const from = seen > 1 && seen <= events.length ? seen - 1 : undefined;
    for (const seat of ["black", "white", undefined] as const) {
      const seated = sockets.filter((socket) => seatOf(details, socket.state?.id) === seat);
      if (seated.length > 0) {
        this.sockets.send(seated, {
          type: "match",
          now: matchTime(this.gameStore.state, Date.now()),
          players: details.players,
          seat,
          from,
          events: events.slice(from),
        });
      }
    }
  }

  /** The players come first, however many watch. */
  events(events: MatchEvent[], from: number): void {
    const players = this.playerSockets();
    const everyone = new Set([...players, ...this.sockets.all()]);
    this.sockets.send(everyone, {
      type: "events",
      now: matchTime(this.gameStore.state, Date.now()),
      from,
      events,
    });
    if (this.gameStore.state?.match?.result && this.chats.spectators.lines.length > 0) this.chatLog(players);
  }

  settled(sockets = this.sockets.all()): void {
    this.sockets.send(sockets, { type: "settled" });
  }

  noted(sockets = this.playerSockets()): void {
    this.sockets.send(sockets, { type: "noted" });
  }

  /** A name or a rating has changed. */
  playersChanged(): void {
    this.setUp();
    this.match();
    this.noted(this.sockets.all());
  }

  rematch(sockets = this.sockets.all()): void {
    const { rematch = {}, evicted = [] } = this.gameStore.state?.details ?? {};
    const { offeredBy, declinedBy, game, created } = rematch;
    const closed = evicted.length > 0 || undefined;
    this.sockets.send(sockets, {
      type: "rematch",
      offeredBy,
      declinedBy,
      game: created ? game : undefined,
      closed,
    });
  }

  rematchRefused(reason: PairRefusal): void {
    this.sockets.send(this.playerSockets(), {
      type: "refused",
      reason: rematchRefusal(reason),
      detail: `No rematch: ${reason}.`,
    });
  }

  async chat({ id, name }: PublicPlayer, text: string, at: number): Promise<void> {
    const spectator = !this.players.includes(id);
    const line: ChatLine = { from: { id, name }, text, at, ...(spectator && { spectator }) };
    await this.chats[spectator ? "spectators" : "players"].add(line);
    const readers = this.sockets.all().filter((socket) => this.mayRead(socket, line));
    this.sockets.send(readers, { type: "chat", line });
  }

  /** The ids of the spectators whose lines the room holds. */
  get chatters(): string[] {
    return [...new Set(this.chats.spectators.lines.map(({ from }) => from.id))];
  }

  async renameInChat(player: PublicPlayer): Promise<void> {
    const renamed = await Promise.all(Object.values(this.chats).map((chat) => chat.rename(player)));
    if (renamed.includes(true)) this.chatLog(this.sockets.all());
  }

  async forgetChat(player: string): Promise<void> {
    const forgotten = await Promise.all(Object.values(this.chats).map((chat) => chat.forget(player)));
    if (forgotten.includes(true)) this.chatLog(this.sockets.all());
  }

  private chatLog(sockets: Socket[]): void {
    const all = [...this.chats.players.lines, ...this.chats.spectators.lines].sort(
      (one, other) => one.at - other.at,
    );
    for (const socket of sockets.filter(({ state }) => state)) {
      this.sockets.send([socket], {
        type: "chat-log",
        you: socket.state?.id,
        lines: all.filter((line) => this.mayRead(socket, line)),
      });
    }
  }

  private isPlayer({ state }: Socket): boolean {
    return state !== null && this.players.includes(state.id);
  }

  private mayRead(socket: Socket, { spectator }: ChatLine): boolean {
    if (!socket.state) return false;
    return !spectator || !this.isPlayer(socket) || this.gameStore.state?.match?.result !== undefined;
  }
}
