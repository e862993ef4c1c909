import type { MessageFromRoom, MessageToRoom } from "@hinoki-go/rules/match";
import ReconnectingWebSocket from "partysocket/ws";

const PING_MS = 10_000;

export interface RoomListener {
  /** The socket's address. It is asked for on each attempt, as a ticket soon expires. */
  address(): Promise<string>;
  receive(message: MessageFromRoom): void;
  dropped(): void;
}

/** A socket to a room that comes back by itself, also when the connection dies without a word. */
export class RoomSocket {
  private readonly socket: ReconnectingWebSocket;
  private readonly pinger = setInterval(() => this.ping(), PING_MS);
  private readonly ended = new AbortController();
  private unanswered = false;

  constructor(private readonly listener: RoomListener) {
    const { signal } = this.ended;
    const address = (): Promise<string> => (signal.aborted ? Promise.resolve("") : listener.address());
    this.socket = new ReconnectingWebSocket(address, undefined, {
      // A move that waited in a queue would be played in a position that its sender never saw.
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 500 + Math.random() * 1000,
      maxReconnectionDelay: 5000,
      connectionTimeout: PING_MS,
    });
    this.socket.addEventListener("message", ({ data }) => this.receive(data as string), { signal });
    this.socket.addEventListener("open", () => (this.unanswered = false), { signal });
    for (const type of ["close", "error"] as const)
      this.socket.addEventListener(type, () => listener.dropped(), { signal });
    addEventListener("online", () => this.isOpen || this.reconnect(), { signal });
  }

  private get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Returns whether the message went out. */
  send(message: MessageToRoom): boolean {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
    return this.isOpen;
  }

  reconnect(): void {
    this.socket.reconnect();
  }

  close(): void {
    this.ended.abort();
    clearInterval(this.pinger);
    this.socket.close();
  }

  private ping(): void {
    if (this.unanswered && this.isOpen) this.reconnect();
    else this.unanswered = this.send({ type: "ping" });
  }

  private receive(data: string): void {
    this.unanswered = false;
    const message = JSON.parse(data) as MessageFromRoom;
    if (message.type === "probe") this.send({ type: "ping" });
    else this.listener.receive(message);
  }
}
