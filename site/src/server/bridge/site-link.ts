import { RoomClient, type RoomClientOptions } from "@hinoki-go/board-element/room-client";
import WebSocket from "ws";
import { OperatorError } from "../operator/operator-error.js";

const REQUEST_MS = 10_000;

export const TOKEN_REFUSED =
  "The site does not take the token in HINOKI_TOKEN. It is wrong, or it was withdrawn.";
export const BANNED = "The bot's account is banned.";

/** A bot's way to its site: requests and sockets, both under its token. */
export class SiteLink {
  /** Rejects once the site has shut the bot out. */
  readonly shutOut: Promise<never>;
  private reject!: (error: Error) => void;

  constructor(
    readonly origin: string,
    private readonly token: string,
  ) {
    this.shutOut = new Promise((_, reject) => (this.reject = reject));
    this.shutOut.catch(() => undefined);
  }

  async request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await fetch(`${this.origin}/api/${path}`, {
      method,
      headers: { authorization: `Bearer ${this.token}`, "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    const answer = (await response.json()) as Answer & { error?: string; message?: string };
    if (response.ok) return answer;
    if (answer.error === "no-session") this.reject(new OperatorError(TOKEN_REFUSED));
    if (answer.error === "banned") this.reject(new OperatorError(BANNED));
    throw new Error(answer.message ?? `Status ${response.status}`);
  }

  enter<Incoming extends { type: string }, Outgoing extends { type: string }>(
    room: string,
    options: Pick<RoomClientOptions<Incoming, Outgoing>, "receive" | "changed" | "isUrgent">,
  ): RoomClient<Incoming, Outgoing> {
    const client: RoomClient<Incoming, Outgoing> = new RoomClient({
      ...options,
      // A bot has no use for the lobby's lists.
      url: `${this.origin}/rooms/${room}${room === "lobby" ? "?presence" : ""}`,
      ticket: async () => (await this.request<{ ticket: string }>("POST", "tickets", { room })).ticket,
      changed: () =>
        client.status === "banned" ? this.reject(new OperatorError(BANNED)) : options.changed?.(),
      WebSocket,
    });
    return client;
  }
}
