import type { PublicPlayer } from "@hinoki-go/rules/match";
import {
  CLOSE,
  Envelope,
  LIMITS,
  type CloseReason,
  type CommonRefusal,
  type MessageFromAnyRoom,
  type Refused,
} from "@hinoki-go/rules/protocol";
import type * as Party from "partykit/server";
import * as v from "valibot";
import { RateLimit } from "../protocol/rate-limit.js";
import { readJson, readValue } from "../protocol/reading.js";
import { isPresence, resumesAt } from "../protocol/room-names.js";
import type { RoomRequest } from "../protocol/room-requests.js";
import { siteAt, type AskSite } from "../protocol/site-requests.js";
import { OpenSockets, type Socket } from "./open-sockets.js";
import { admittedPlayer, setting } from "./admission.js";
import { Receipts } from "./receipts.js";
import { SilenceWatch } from "./silence.js";
import { isReadable } from "./storage.js";

function refused(reason: CommonRefusal, detail?: string): Refused {
  return { type: "refused", reason, detail };
}

/** What all rooms share: who is connected, the limits, and reading messages. */
export abstract class Room<Incoming extends { type: string }, Outgoing> implements Party.Server {
  readonly options = { hibernate: true };
  protected readonly sockets = new OpenSockets<Outgoing | MessageFromAnyRoom | Refused>();
  protected readonly silence = new SilenceWatch({
    watched: () => this.watched(),
    leeway: (socket) => this.leeway(socket),
    probe: (socket) => this.sockets.send([socket], { type: "probe" }),
    giveUp: (socket) => this.close(socket, "silent"),
  });
  protected readonly receipts: Receipts;
  protected readonly messageLength: number = LIMITS.messageLength;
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
  ) {
    this.receipts = new Receipts(room.storage);
  }

  /** Reads the storage, and must not wait for anything else. */
  protected abstract load(): Promise<void>;
  protected abstract hasPlaceFor(player: PublicPlayer | undefined): boolean;
  /** `seen` is how many events a client has that resumes. */
  protected abstract joined(socket: Socket, now: number, seen?: number, isPresence?: boolean): void;
  /** Acts on a message, or says why not. */
  protected abstract received(
    message: Incoming,
    socket: Socket,
    now: number,
    seen?: number,
  ): Promise<Refused | undefined>;
  /** A player's last socket has closed. */
  protected abstract left(player: PublicPlayer): void;
  /** What it gives is the answer to the site. */
  protected abstract told(request: RoomRequest, now: number): Promise<object | void>;
  /** The sockets whose silence should count as leaving. */
  protected abstract watched(): Socket[];

  protected leeway(_socket: Socket): number {
    return 0;
  }

  /** A receipt costs a write, which a message that concerns only its own socket is not worth. */
  protected needsReceipt({ type }: Incoming): boolean {
    return type !== "ping";
  }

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
    this.joined(socket, now, resumesAt(request), isPresence(request));
  }

  async onMessage(data: string | ArrayBuffer | ArrayBufferView, connection: Party.Connection): Promise<void> {
    const socket = connection as Socket;
    const now = Date.now();
    if (!this.readable) return this.close(socket, "unreadable");
    if (!this.sockets.includes(socket)) return;
    this.silence.heard(socket, now);
    if (!this.messages.allows(socket.state?.id ?? `socket ${socket.id}`, now)) {
      this.sockets.send([socket], refused("too-fast", "Too many messages."));
      return this.close(socket, "too-fast");
    }
    const answer = await this.answer(data, socket, now);
    if (answer) this.sockets.send([socket], answer);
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
    return Response.json((await this.told(request, now)) ?? {});
  }

  /** The time that clients set their countdowns by. */
  protected toldTime(now: number): number {
    return now;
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

  private async answer(
    data: unknown,
    socket: Socket,
    now: number,
  ): Promise<MessageFromAnyRoom | Refused | undefined> {
    if (typeof data !== "string") return refused("malformed", "Messages are JSON text, not binary.");
    if (data.length > this.messageLength)
      return refused("too-large", `A message has at most ${this.messageLength} characters.`);
    const json = readJson(v.looseObject(Envelope.entries), data);
    if (!json.ok) return refused("malformed", json.detail);
    const { ref, seen } = json.value;
    const reading = readValue(this.schema, json.value);
    if (!reading.ok) return { ...refused("malformed", reading.detail), ref };

    const handle = (): Promise<Refused | undefined> => this.handle(reading.value, socket, now, seen);
    const player = this.needsReceipt(reading.value) ? socket.state : undefined;
    const refusal = await (ref && player ? this.receipts.once(player.id, ref, now, handle) : handle());
    if (refusal) return { ...refusal, ref };
    return ref === undefined ? undefined : { type: "ack", ref };
  }

  private async handle(
    message: Incoming,
    socket: Socket,
    now: number,
    seen?: number,
  ): Promise<Refused | undefined> {
    const player = socket.state?.id;
    if (message.type === "ping") this.sockets.send([socket], { type: "pong", now: this.toldTime(now) });
    if (message.type === "chat" && player && !this.chats.allows(player, now))
      return { ...refused("too-fast", "Too much chat."), retryIn: this.chats.wait(player, now) };
    try {
      return await this.received(message, socket, now, seen);
    } catch (error) {
      console.error(`A "${message.type}" message failed: ${String(error)}`);
      return refused("unavailable");
    }
  }
}
