import type { PublicPlayer } from "@hinoki-go/rules/match";
import type * as Party from "partykit/server";
import type * as v from "valibot";
import { CLOSE, type CloseReason } from "../protocol/close-codes.js";
import { LIMITS } from "../protocol/limits.js";
import { RateLimit } from "../protocol/rate-limit.js";
import { readJson } from "../protocol/reading.js";
import type { RoomRequest } from "../protocol/room-requests.js";
import { siteAt, type AskSite } from "../protocol/site-requests.js";
import { OpenSockets, type Socket } from "./open-sockets.js";
import { admittedPlayer, setting } from "./admission.js";
import { SilenceWatch } from "./silence.js";
import { isReadable } from "./storage.js";

type Common =
  | { type: "pong"; now: number }
  | { type: "probe" }
  | { type: "refused"; reason: "malformed" | "too-large" | "too-fast" | "unavailable"; detail?: string };

/** What the lobby and a game's room share: who is connected, the limits, and reading messages. */
export abstract class Room<Incoming extends { type: string }, Outgoing> implements Party.Server {
  readonly options = { hibernate: true };
  protected readonly sockets = new OpenSockets<Outgoing | Common>();
  protected readonly silence = new SilenceWatch({
    watched: () => this.watched(),
    probe: (socket) => this.sockets.send([socket], { type: "probe" }),
    giveUp: (socket) => this.close(socket, "silent"),
  });
  protected readable = false;

  private readonly messages = new RateLimit(LIMITS.messages);
  private readonly chats = new RateLimit(LIMITS.chat);
  private readonly connections = new RateLimit(LIMITS.connections);

  protected abstract readonly schema: v.GenericSchema<unknown, Incoming>;

  constructor(
    protected readonly room: Party.Room,
    protected readonly askSite: AskSite = siteAt(
      setting(room.env, "SITE_URL"),
      setting(room.env, "ROOMS_SECRET"),
    ),
  ) {}

  /** Reads the storage, and must not wait for anything else. */
  protected abstract load(): Promise<void>;
  protected abstract hasPlaceFor(player: PublicPlayer | undefined): boolean;
  protected abstract joined(socket: Socket, now: number): void;
  protected abstract received(message: Incoming, socket: Socket, now: number): Promise<void>;
  /** A player's last socket has closed. */
  protected abstract left(player: PublicPlayer): void;
  protected abstract told(request: RoomRequest, now: number): Promise<void>;
  /** The sockets whose silence should count as leaving. */
  protected abstract watched(): Socket[];

  async onStart(): Promise<void> {
    for (const socket of this.room.getConnections<PublicPlayer>()) this.sockets.add(socket);
    if (!(await isReadable(this.room.storage))) return;
    await this.load();
    this.readable = true;
  }

  onConnect(connection: Party.Connection, { request }: Party.ConnectionContext): void {
    const socket = connection as Socket;
    const player = admittedPlayer(request);
    const now = Date.now();
    const refusal = this.refusalOf(player, now);
    if (refusal) return this.close(socket, refusal);
    if (player) socket.setState(player);
    this.sockets.add(socket);
    const own = player ? this.sockets.socketsOf(player.id) : [];
    if (own.length > LIMITS.socketsPerPlayer) this.close(own[0], "replaced");
    this.silence.heard(socket, now);
    this.joined(socket, now);
  }

  async onMessage(data: string | ArrayBuffer | ArrayBufferView, connection: Party.Connection): Promise<void> {
    const socket = connection as Socket;
    const now = Date.now();
    if (!this.readable) return this.close(socket, "unreadable");
    if (!this.sockets.includes(socket)) return;
    this.silence.heard(socket, now);
    const message = this.read(data, socket, now);
    if (!message) return;
    if (message.type === "ping") this.sockets.send([socket], { type: "pong", now });
    try {
      await this.received(message, socket, now);
    } catch (error) {
      console.error(`A "${message.type}" message failed: ${String(error)}`);
      this.sockets.send([socket], { type: "refused", reason: "unavailable" });
    }
  }

  /** A hibernating room must answer a close itself. */
  onClose(connection: Party.Connection): void {
    this.close(connection as Socket, "answered");
  }

  onError(connection: Party.Connection): void {
    this.onClose(connection);
  }

  async onRequest(incoming: Party.Request): Promise<Response> {
    const request = await incoming.json<RoomRequest>();
    const now = Date.now();
    if (!this.readable) return new Response(CLOSE.unreadable[1], { status: 409 });
    if (request.type === "evict") {
      for (const socket of this.sockets.socketsOf(request.player)) this.close(socket, "evicted");
    }
    if (request.type === "player-changed") {
      for (const socket of this.sockets.socketsOf(request.player.id)) socket.setState(request.player);
    }
    await this.told(request, now);
    return Response.json({});
  }

  protected close(socket: Socket, why: CloseReason): void {
    const [code, reason] = CLOSE[why];
    this.sockets.remove(socket);
    try {
      socket.close(code, reason);
    } catch {
      // It was closed already.
    }
    if (this.readable && socket.state && !this.sockets.has(socket.state.id)) this.left(socket.state);
  }

  private refusalOf(player: PublicPlayer | undefined, now: number): CloseReason | undefined {
    if (!this.readable) return "unreadable";
    if (player && !this.connections.allows(player.id, now)) return "too-fast";
    return this.hasPlaceFor(player) ? undefined : "full";
  }

  private read(data: unknown, socket: Socket, now: number): Incoming | undefined {
    const refuse = (reason: "malformed" | "too-large" | "too-fast", detail: string): undefined => {
      this.sockets.send([socket], { type: "refused", reason, detail });
    };
    const sender = socket.state?.id ?? `socket ${socket.id}`;
    if (!this.messages.allows(sender, now)) {
      refuse("too-fast", "Too many messages.");
      return void this.close(socket, "too-fast");
    }
    if (typeof data !== "string") return refuse("malformed", "Messages are JSON text, not binary.");
    if (data.length > LIMITS.messageLength) {
      return refuse("too-large", `A message has at most ${LIMITS.messageLength} characters.`);
    }
    const reading = readJson(this.schema, data);
    if (!reading.ok) return refuse(reading.reason, reading.detail);
    if (reading.value.type === "chat" && !this.chats.allows(sender, now))
      return refuse("too-fast", "Too much chat.");
    return reading.value;
  }
}
