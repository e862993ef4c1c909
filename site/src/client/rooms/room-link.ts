import type { RoomName } from "@hinoki-go/party/protocol";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import ReconnectingWebSocket from "partysocket/ws";
import { fetchTicket } from "../account/session.js";
import { RequestError } from "../requests/request.js";

const PING_MS = 10_000;
const CLOSED_FOR_GOOD: Record<number, LinkStatus> = { 4403: "banned", 4404: "closed" };

export type LinkStatus = "connecting" | "open" | "lost" | "banned" | "closed";

/** A socket to a room, with a fresh ticket for every attempt, for as long as its element is on the page. */
export class RoomLink<Incoming extends { type: string }, Outgoing> implements ReactiveController {
  status: LinkStatus = "connecting";
  private socket?: ReconnectingWebSocket;
  private pinger?: ReturnType<typeof setInterval>;
  private unanswered = false;

  constructor(
    protected readonly host: ReactiveControllerHost,
    private readonly room: () => RoomName,
    private readonly receive: (message: Incoming) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const socket = (this.socket = new ReconnectingWebSocket(() => this.address(), undefined, {
      // What waited in a queue would answer a state that has since changed.
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 500 + Math.random() * 1000,
      maxReconnectionDelay: 5000,
      connectionTimeout: PING_MS,
    }));
    const whileCurrent = <Type>(listener: (event: Type) => void) => {
      return (event: Type): void => (this.socket === socket ? listener(event) : undefined);
    };
    socket.onopen = whileCurrent(() => this.become("open"));
    socket.onerror = whileCurrent(() => this.become("lost"));
    socket.onclose = whileCurrent(({ code }) => this.become(CLOSED_FOR_GOOD[code] ?? "lost"));
    socket.onmessage = whileCurrent(({ data }) => {
      const message = JSON.parse(data as string) as Incoming;
      this.unanswered = false;
      if (message.type === "probe") this.send({ type: "ping" });
      else if (message.type !== "pong") this.receive(message);
    });
    this.pinger = setInterval(() => this.ping(), PING_MS);
  }

  hostDisconnected(): void {
    const { socket } = this;
    this.socket = undefined;
    clearInterval(this.pinger);
    socket?.close();
  }

  /** Returns whether the message went out. */
  send(message: Outgoing | { type: "ping" }): boolean {
    if (this.status === "open") this.socket?.send(JSON.stringify(message));
    return this.status === "open";
  }

  private async address(): Promise<string> {
    const room = this.room();
    const ticket = await fetchTicket(room).catch((error: unknown) => {
      if (error instanceof RequestError && error.problem === "banned") this.become("banned");
      throw error;
    });
    return `${location.origin.replace(/^http/, "ws")}/rooms/${room}?ticket=${ticket}`;
  }

  private ping(): void {
    if (this.unanswered && this.status === "open") this.socket?.reconnect();
    else this.unanswered = this.send({ type: "ping" });
  }

  private become(status: LinkStatus): void {
    this.status = status;
    this.unanswered = false;
    if (status === "banned" || status === "closed") this.hostDisconnected();
    this.host.requestUpdate();
  }
}
