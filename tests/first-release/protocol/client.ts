// A client as someone would have written it from the first release's docs/protocol.md. It shares no code with the site.
import { once } from "node:events";
import WebSocket from "ws";

const PATIENCE_MS = 60_000;

export class Socket {
  private readonly inbox = [];
  private wake = () => {};
  closeCode?: number;

  constructor(readonly wire: WebSocket) {
    wire.on("error", () => {});
    wire.on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message.type === "probe") this.send({ type: "ping" });
      this.inbox.push(message);
      this.wake();
    });
    wire.on("close", (code) => {
      this.closeCode = code;
      this.wake();
    });
  }

  send(message) {
    this.wire.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** Takes the oldest such message. Types that it never asks for are ignored, as the protocol says. */
  async next(type: string, matches = (_message) => true) {
    const find = () => this.inbox.findIndex((each) => each.type === type && matches(each));
    await this.until(`"${type}"`, () => find() >= 0);
    return this.inbox.splice(find(), 1)[0];
  }

  ask(message, type: string, matches?) {
    this.send(message);
    return this.next(type, matches);
  }

  async closed() {
    await this.until("a close", () => this.closeCode !== undefined);
    return this.closeCode;
  }

  private async until(what: string, isThere: () => boolean) {
    for (const deadline = Date.now() + PATIENCE_MS; !isThere();) {
      if (this.closeCode !== undefined || Date.now() >= deadline)
        throw new Error(`Waited in vain for ${what}, after ${JSON.stringify(this.inbox.slice(-3))}`);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, 1000).unref();
      });
    }
  }
}

export class Client {
  private cookie = "";

  constructor(private readonly site: string) {}

  async fetch(method: string, path: string, json?, headers = {}) {
    const response = await fetch(this.site + path, {
      method,
      body: JSON.stringify(json),
      headers: { origin: this.site, cookie: this.cookie, "accept-language": "en", ...headers },
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    const type = response.headers.get("content-type")?.split(";")[0];
    const body = type === "application/json" ? await response.json() : await response.text();
    return { status: response.status, type, body, headers: response.headers };
  }

  /** A socket to a room, or the status with which the handshake failed. With `null` it has no ticket. */
  async enter(room: string, ticket?: string | null) {
    if (ticket === undefined) ticket = (await this.fetch("POST", "/api/tickets", { room })).body.ticket;
    const query = ticket === null ? "" : `?ticket=${ticket}`;
    const socket = new Socket(new WebSocket(`${this.site.replace("http", "ws")}/rooms/${room}${query}`));
    return once(socket.wire, "open").then(
      () => socket,
      ({ message }) => Number(/\d{3}/.exec(message)?.[0]),
    );
  }
}
