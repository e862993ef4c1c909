import { once } from "node:events";
import type {
  MessageFromGame,
  MessageFromLobby,
  MessageFromStudy,
  MessageToGame,
  MessageToLobby,
  MessageToStudy,
} from "@hinoki-go/party/protocol";
import type { Color } from "@hinoki-go/rules";
import { evolve, foldMatch, type Match, type MatchEvent } from "@hinoki-go/rules/match";
import WebSocket from "ws";

export type Message = MessageFromGame | MessageFromLobby | MessageFromStudy;
type MessageOf<Type> = Extract<Message, { type: Type }>;

const KEPT_MESSAGES = 1000;

/** One socket to a room. It answers probes, folds the match of a game's room, and does not reconnect. */
export class RoomClient {
  /** How long any wait may take, in milliseconds. */
  static patience = 60_000;

  /** The latest messages that `next` has not taken. */
  readonly inbox: Message[] = [];
  events: MatchEvent[] = [];
  match!: Match;
  seat?: Color;
  /** Set when the socket has closed. */
  closeCode?: number;
  readonly closed: Promise<number>;
  /** Hears each message the moment it arrives, before it is folded. */
  onMessage?: (message: Message) => void;
  private readonly waiters = new Set<() => void>();

  private constructor(readonly socket: WebSocket) {
    socket.on("message", (data) => this.receive(JSON.parse(String(data)) as Message));
    socket.on("error", () => undefined);
    this.closed = new Promise((resolve) =>
      socket.on("close", (code) => {
        resolve((this.closeCode = code));
        for (const wake of this.waiters) wake();
      }),
    );
  }

  /** Rejects, naming the status, if the site refuses the socket. */
  static async open(siteUrl: string, room: string, ticket?: string, headers = {}): Promise<RoomClient> {
    const url = `${siteUrl.replace(/^http/, "ws")}/rooms/${room}${ticket === undefined ? "" : `?ticket=${ticket}`}`;
    const client = new RoomClient(new WebSocket(url, { headers, handshakeTimeout: RoomClient.patience }));
    await once(client.socket, "open");
    return client;
  }

  send(message: MessageToGame | MessageToLobby | MessageToStudy): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Waits until `find` gives something. Rejects if the socket closes first, or if patience runs out. */
  until<Found>(find: () => Found | undefined | false): Promise<Found> {
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        this.waiters.delete(look);
        clearTimeout(timer);
      };
      const fail = (why: string): void => {
        stop();
        reject(new Error(`${why} Last messages: ${JSON.stringify(this.inbox.slice(-3)).slice(0, 600)}`));
      };
      const look = (): void => {
        const found = find();
        if (found) {
          stop();
          resolve(found);
        } else if (this.closeCode !== undefined) fail(`The socket closed with ${this.closeCode}.`);
      };
      const timer = setTimeout(() => fail("Waited in vain."), RoomClient.patience);
      this.waiters.add(look);
      look();
    });
  }

  /** Takes the oldest message of a type out of the inbox, waiting for one if need be. */
  next<Type extends Message["type"]>(
    type: Type,
    matches: (message: MessageOf<Type>) => unknown = () => true,
  ): Promise<MessageOf<Type>> {
    return this.until(() => {
      const index = this.inbox.findIndex((each) => each.type === type && matches(each as MessageOf<Type>));
      return index >= 0 && (this.inbox.splice(index, 1)[0] as MessageOf<Type>);
    });
  }

  /** Waits for this player's turn, plays, and waits until the move is stored. Rejects if it is refused. */
  async play(point: string): Promise<void> {
    await this.until(() => this.match?.phase === "playing" && this.match.game.toPlay === this.seat);
    const after = this.match.game.moveNumber;
    this.inbox.splice(0, Infinity, ...this.inbox.filter(({ type }) => type !== "refused"));
    this.send({ type: "play", point, after });
    const outcome = await this.until(
      () => this.match.game.moveNumber > after || this.inbox.find((each) => each.type === "refused"),
    );
    if (outcome !== true) throw new Error(`${point} was refused: ${outcome.reason}`);
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.closed;
  }

  private receive(message: Message): void {
    this.onMessage?.(message);
    if (message.type === "probe") return this.send({ type: "ping" });
    if (message.type === "match") {
      [this.events, this.match, this.seat] = [[...message.events], foldMatch(message.events), message.seat];
    } else if (message.type === "events") {
      if (message.from !== this.events.length)
        throw new Error(`Events ${message.from} follow ${this.events.length}.`);
      this.events.push(...message.events);
      this.match = message.events.reduce(evolve, this.match);
    }
    if (this.inbox.push(message) > KEPT_MESSAGES) this.inbox.shift();
    for (const wake of this.waiters) wake();
  }
}
