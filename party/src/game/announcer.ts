import type { ChatLine, MatchEvent, PublicPlayer } from "@hinoki-go/rules/match";
import type { MessageFromGame } from "../protocol/game-messages.js";
import type { PairRefusal } from "../protocol/site-requests.js";
import type { Audience, Socket } from "../room/audience.js";
import { ChatLog } from "../room/chat-log.js";
import type { Storage } from "../room/storage.js";
import { isSettled } from "./agenda.js";
import type { Journal } from "./journal.js";
import { playerIds, seatOf } from "./table.js";

/** Tells each socket of a game's room what it may know. */
export class Announcer {
  private readonly chats: Record<"players" | "spectators", ChatLog>;

  constructor(
    private readonly audience: Audience<MessageFromGame>,
    private readonly journal: Journal,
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
    return this.journal.state ? playerIds(this.journal.state.table) : [];
  }

  playerSockets(): Socket[] {
    return this.players.flatMap((id) => this.audience.socketsOf(id));
  }

  /** Everything so far, for a new socket. */
  welcome(socket: Socket): void {
    const { state } = this.journal;
    if (state?.match) this.match([socket]);
    else this.setUp(this.isPlayer(socket) ? undefined : [socket]);
    this.chatLog([socket]);
    if (state?.table.rematch) this.rematch([socket]);
    if (state && isSettled(state)) this.settled([socket]);
  }

  setUp(sockets = this.audience.all()): void {
    const { table, match } = this.journal.state ?? {};
    if (!table || match) return;
    const present = this.players.filter((id) => this.audience.has(id));
    this.audience.send(sockets, { type: "set-up", setUp: table.setUp, present });
  }

  match(sockets = this.audience.all()): void {
    const { table, events = [] } = this.journal.state ?? {};
    if (!table?.players) return;
    for (const seat of ["black", "white", undefined] as const) {
      const seated = sockets.filter((socket) => seatOf(table, socket.state?.id) === seat);
      if (seated.length > 0) {
        this.audience.send(seated, { type: "match", now: Date.now(), players: table.players, seat, events });
      }
    }
  }

  /** The players come first, however many watch. */
  events(events: MatchEvent[], from: number): void {
    const players = this.playerSockets();
    const everyone = new Set([...players, ...this.audience.all()]);
    this.audience.send(everyone, { type: "events", now: Date.now(), from, events });
    if (this.journal.state?.match?.result && this.chats.spectators.lines.length > 0) this.chatLog(players);
  }

  settled(sockets = this.audience.all()): void {
    this.audience.send(sockets, { type: "settled" });
  }

  rematch(sockets = this.audience.all()): void {
    const { offeredBy, game, created } = this.journal.state?.table.rematch ?? {};
    this.audience.send(sockets, { type: "rematch", offeredBy, game: created ? game : undefined });
  }

  rematchRefused(reason: PairRefusal): void {
    this.audience.send(this.playerSockets(), {
      type: "refused",
      reason: reason === "blocked" ? reason : "unavailable",
      detail: `No rematch: ${reason}.`,
    });
  }

  async chat({ id, name }: PublicPlayer, text: string, at: number): Promise<void> {
    const spectator = !this.players.includes(id);
    const line: ChatLine = { from: { id, name }, text, at, ...(spectator && { spectator }) };
    await this.chats[spectator ? "spectators" : "players"].add(line);
    const readers = this.audience.all().filter((socket) => this.mayRead(socket, line));
    this.audience.send(readers, { type: "chat", line });
  }

  async forgetChat(player: string): Promise<void> {
    const forgotten = await Promise.all(Object.values(this.chats).map((chat) => chat.forget(player)));
    if (forgotten.includes(true)) this.chatLog(this.audience.all());
  }

  private chatLog(sockets: Socket[]): void {
    const all = [...this.chats.players.lines, ...this.chats.spectators.lines].sort(
      (one, other) => one.at - other.at,
    );
    for (const socket of sockets.filter(({ state }) => state)) {
      this.audience.send([socket], {
        type: "chat-log",
        lines: all.filter((line) => this.mayRead(socket, line)),
      });
    }
  }

  private isPlayer({ state }: Socket): boolean {
    return state !== null && this.players.includes(state.id);
  }

  private mayRead(socket: Socket, { spectator }: ChatLine): boolean {
    if (!socket.state) return false;
    return !spectator || !this.isPlayer(socket) || this.journal.state?.match?.result !== undefined;
  }
}
