import {
  CLOSE,
  LIMITS,
  type MessageFromAnyRoom,
  type MessageToAnyRoom,
  type Refused,
} from "@hinoki-go/rules/protocol";
import { Pulse } from "./pulse.js";
import { Redialer } from "./redialer.js";

const PING_MS = { urgent: 2000, calm: 10_000 };
const LINGER_MS = 300_000;

/** The last two are for good: the account is shut out, or the room or the client has closed. */
export type RoomStatus = "connecting" | "open" | "lost" | "banned" | "closed";

export interface RoomClientOptions<Incoming, Outgoing> {
  /** The socket's address, such as `https://go.example.org/rooms/lobby`. */
  url: string;
  /** Asked for each connection. Without a ticket the client only watches; a rejection means another try. */
  ticket?(): Promise<string | undefined>;
  /** Every message but `ack` and `probe`. A refusal comes with the message that it is `about`. */
  receive(message: Incoming, about?: Outgoing): void;
  /** `status` or `waiting` has changed. */
  changed?(): void;
  /** How many events have arrived. A new connection resumes there, and each message says what it answers. */
  seen?(): number | undefined;
  /** Whether a cut must be noticed within seconds even while nothing is sent, as when a clock runs. */
  isUrgent?(): boolean;
  /** Milliseconds between pings, where the room allows a longer pause than the usual ten seconds. */
  pingEvery?(): number | undefined;
  /** After how many milliseconds a message is no longer sent again, but refused as `unavailable`. */
  holdFor?(message: Outgoing): number | undefined;
  /** The most characters that the room takes in a message, if it takes more than others. */
  messageLength?: number;
  /** Where there is no global one, as in Node 20: the class from `ws`. */
  WebSocket?: unknown;
}

interface Held<Message> {
  message: Message;
  ref: string;
  frame: string;
  expires: number;
  /** On this connection. */
  isSent?: boolean;
  /** A line of chat has come back, just ahead of its `ack`. */
  isEchoed?: boolean;
}

/** A connection to a room that comes back by itself, and holds each message until the room has answered it. */
export class RoomClient<Incoming extends { type: string }, Outgoing extends { type: string }> {
  status: RoomStatus = "connecting";
  /** The last message that the room refused. */
  refused: Outgoing | undefined;
  private held: Held<Outgoing>[] = [];
  /** The room has spoken on this connection. */
  private isAdmitted = false;
  private lingering: ReturnType<typeof setTimeout> | undefined;
  private readonly ended = new AbortController();
  private readonly socket: Redialer;
  private readonly pulse = new Pulse({
    ping: () => this.socket.send('{"type":"ping"}'),
    pause: () => this.options.pingEvery?.() ?? PING_MS[this.options.isUrgent?.() ? "urgent" : "calm"],
    doubt: () => this.become("lost"),
    giveUp: () => this.reconnect(),
  });

  constructor(private options: RoomClientOptions<Incoming, Outgoing>) {
    const { signal } = this.ended;
    this.socket = new Redialer({
      WebSocket: options.WebSocket ?? WebSocket,
      address: () => this.address(),
      receive: (text) => this.receive(JSON.parse(text)),
      dropped: (code) => this.dropped(code),
    });
    const check = (): void => (this.isAdmitted ? this.pulse.check() : this.socket.hurry());
    for (const type of ["online", "offline"]) globalThis.addEventListener?.(type, check, { signal });
  }

  /** The messages that the room has not answered yet, oldest first. */
  get waiting(): Outgoing[] {
    return this.held.filter(({ isEchoed }) => !isEchoed).map(({ message }) => message);
  }

  /** Sends a message, now or as soon as it can. False if it is not taken: too much waits, or the client is closed. */
  send(message: Outgoing): boolean {
    const { seen, holdFor, messageLength = LIMITS.messageLength } = this.options;
    const ref = Math.random().toString(36).slice(2).padEnd(8, "0");
    const frame = JSON.stringify({ ...message, ref, seen: seen?.() });
    const isFull = this.held.filter((each) => isChat(each.message) === isChat(message)).length >= LIMITS.held;
    if (this.ended.signal.aborted || isFull || frame.length > messageLength) return false;
    this.held.push({ message, ref, frame, expires: Date.now() + (holdFor?.(message) ?? LIMITS.holdMs) });
    this.flush();
    this.options.changed?.();
    return true;
  }

  reconnect(): void {
    if (!this.ended.signal.aborted) this.socket.redial();
  }

  /** Closes once all that waits is answered, or after some minutes. Neither callback is called again. */
  leave(): void {
    const closeIfDone = (): void => (this.held.length > 0 ? undefined : this.close());
    this.options = { ...this.options, receive: () => undefined, changed: closeIfDone };
    if (this.held.length > 0) this.lingering ??= setTimeout(() => this.close(), LINGER_MS);
    closeIfDone();
  }

  /** Ends the connection for good, and drops what waits. Neither callback is called again. */
  close(status: "closed" | "banned" = "closed"): void {
    if (this.ended.signal.aborted) return;
    this.ended.abort();
    this.status = status;
    this.held = [];
    clearTimeout(this.lingering);
    this.pulse.stop();
    this.socket.stop();
  }

  private async address(): Promise<string> {
    const { ticket, seen } = this.options;
    const url = new URL(this.options.url.replace(/^http/, "ws"));
    const pass = await ticket?.();
    if (pass) url.searchParams.set("ticket", pass);
    if (seen?.()) url.searchParams.set("seen", String(seen()));
    return url.href;
  }

  private receive(incoming: Incoming): void {
    const message = incoming as unknown as MessageFromAnyRoom | Refused;
    const isFirst = !this.isAdmitted;
    this.isAdmitted = true;
    if (message.type === "probe") return this.pulse.check();
    if (message.type === "ack" || message.type === "refused") return this.answered(message);
    const line = this.held.find((each) => isChat(each.message));
    if (message.type === "chat" && line && isChat(line.message) && line.message.text === message.line.text)
      line.isEchoed = line.isSent;
    // The state comes first, so that nobody is shown an open connection with the old one.
    this.options.receive(incoming);
    if (!this.isAdmitted || this.ended.signal.aborted || !(isFirst || message.type === "pong")) return;
    this.pulse.answered();
    this.become("open");
    this.flush();
  }

  private answered(answer: (MessageFromAnyRoom & { type: "ack" }) | Refused): void {
    const held = this.held.find(({ ref }) => ref === answer.ref);
    if (held && answer.type === "refused" && answer.retryIn !== undefined) {
      held.isEchoed = false;
      return void setTimeout(() => {
        held.isSent = false;
        this.flush();
      }, answer.retryIn);
    }
    // A message that was sent twice is answered twice.
    if (answer.ref && !held) return;
    this.held = this.held.filter((each) => each !== held);
    if (answer.type === "refused") {
      this.refused = held?.message;
      this.options.receive(answer as unknown as Incoming, held?.message);
    }
    this.flush();
    if (!this.ended.signal.aborted) this.options.changed?.();
  }

  /** Lines of chat go one by one, so that one which has to wait is not overtaken, and holds up no command. */
  private flush(): void {
    const line = this.held.find(({ message }) => isChat(message));
    const next = this.held.find((each) => !each.isSent && (each === line || !isChat(each.message)));
    if (!next || !this.isAdmitted) return;
    if (Date.now() > next.expires) return this.giveUp(next);
    next.isSent = true;
    this.socket.send(next.frame);
    this.flush();
    this.pulse.check();
  }

  private giveUp({ ref }: Held<Outgoing>): void {
    this.answered({ type: "refused", reason: "unavailable", ref });
  }

  private dropped(code?: number): void {
    this.isAdmitted = false;
    this.pulse.stop();
    for (const held of this.held) held.isSent = false;
    // The next ticket may be someone else's.
    if (code === CLOSE["logged-out"][0]) for (const held of this.held) this.giveUp(held);
    if (code === CLOSE.evicted[0] || code === CLOSE.gone[0]) {
      this.close(code === CLOSE.gone[0] ? "closed" : "banned");
      this.options.changed?.();
    } else this.become("lost");
  }

  private become(status: RoomStatus): void {
    if (status === this.status || this.ended.signal.aborted) return;
    this.status = status;
    this.options.changed?.();
  }
}

function isChat(message: { type: string }): message is MessageToAnyRoom & { type: "chat" } {
  return message.type === "chat";
}
