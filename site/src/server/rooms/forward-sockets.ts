import http, { STATUS_CODES, type IncomingMessage } from "node:http";
import https from "node:https";
import type { Socket } from "node:net";
import {
  isPresence,
  isRoomName,
  partyPath,
  RateLimit,
  resumesAt,
  type RoomName,
} from "@hinoki-go/party/protocol";
import { relay } from "./relay.js";
import type { Admission } from "./ticket-routes.js";

/** Both leave room for a whole school behind one address. */
const SOCKETS_PER_ADDRESS = 2000;
const NEW_SOCKETS_PER_ADDRESS = { burst: 2000, everyMs: 20 };
/** What a socket with a ticket may send: 256 kB at once, then 32 kB a second. No larger message ever reaches a room. */
const BYTES_PER_PLAYERS_SOCKET = { burst: 256_000, everyMs: 1 / 32 };
/** Sockets without one cost nothing to open and need only ping, so those of an address share 8 kB a second. */
const BYTES_PER_VIEWERS_ADDRESS = { burst: 256_000, everyMs: 1 / 8 };
const HANDSHAKE_MS = 20_000;

interface ForwardingOptions {
  roomsUrl: string;
  /** Any other id would wake a room, and leave a file, for nothing. */
  knowsRoom(room: RoomName): Promise<boolean>;
  redeem(ticket: string, room: RoomName): Promise<Admission | undefined>;
  addressOf(request: IncomingMessage): string;
}

interface Upgrades {
  on(event: "upgrade", listener: (request: IncomingMessage, socket: Socket, head: Buffer) => void): unknown;
}

function refuse(client: Socket, status: number, reason: string): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    "Content-Type: text/plain",
  ];
  client.end([...head, `Content-Length: ${Buffer.byteLength(reason)}`, "", reason].join("\r\n"), () =>
    client.destroy(),
  );
}

interface Visit {
  request: IncomingMessage;
  client: Socket;
  head: Buffer;
  admission?: Admission;
  maySend(bytes: number): boolean;
}

/** Only the handshake, the room's ticket, `seen` and `presence` go on: no cookie, no compression, and no id of the client's choosing. */
function connect(target: URL, { request, client, head, admission, maySend }: Visit): void {
  if (admission?.roomTicket) target.searchParams.set("ticket", admission.roomTicket);
  const seen = resumesAt(request);
  if (seen) target.searchParams.set("seen", String(seen));
  if (isPresence(request)) target.searchParams.set("presence", "");
  const { "sec-websocket-key": key = "", "sec-websocket-version": version = "" } = request.headers;
  const headers = {
    connection: "Upgrade",
    upgrade: "websocket",
    "sec-websocket-key": key,
    "sec-websocket-version": version,
  };
  const upstream = (target.protocol === "https:" ? https : http).get(target, {
    headers,
    agent: false,
    timeout: HANDSHAKE_MS,
  });
  const abandon = (): void => void upstream.destroy();
  client.once("close", abandon);
  upstream.on("timeout", abandon);
  upstream.on("error", () => refuse(client, 503, "The rooms are not reachable. Try again in a moment."));
  upstream.on("response", (response) => {
    response.resume();
    refuse(client, 502, `The room answered with status ${response.statusCode}.`);
  });
  upstream.on("upgrade", (response, room, fromRoom) => {
    client.off("close", abandon);
    const accept = `Sec-WebSocket-Accept: ${response.headers["sec-websocket-accept"]}`;
    client.write(
      ["HTTP/1.1 101 Switching Protocols", "Connection: Upgrade", "Upgrade: websocket", accept, "", ""].join(
        "\r\n",
      ),
    );
    const dismiss = relay(client, room, { fromClient: head, fromRoom }, maySend);
    if (admission) room.once("close", admission.watchSession(dismiss));
  });
}

function readAddress({
  url = "",
  method,
  headers,
}: IncomingMessage): { room: RoomName; ticket: string | null } | undefined {
  const [, room = "", query] = /^\/rooms\/([^?]*)(?:\?(.*))?$/.exec(url) ?? [];
  const isSocket = method === "GET" && headers.upgrade?.toLowerCase() === "websocket";
  return isSocket && isRoomName(room)
    ? { room, ticket: new URLSearchParams(query).get("ticket") }
    : undefined;
}

/** Forwards WebSocket upgrades of `/rooms/lobby`, `/rooms/game/ID` and `/rooms/study/ID`. Nothing else of the rooms is reachable. */
export function forwardSockets(
  server: Upgrades,
  { roomsUrl, knowsRoom, redeem, addressOf }: ForwardingOptions,
): { close(): void } {
  const byAddress = new Map<string, Set<Socket>>();
  const newSockets = new RateLimit(NEW_SOCKETS_PER_ADDRESS);
  const viewersBytes = new RateLimit(BYTES_PER_VIEWERS_ADDRESS);

  function admit(address: string, client: Socket): boolean {
    const own = byAddress.get(address) ?? new Set();
    if (own.size >= SOCKETS_PER_ADDRESS || !newSockets.allows(address, performance.now())) return false;
    byAddress.set(address, own.add(client));
    client.once("close", () => {
      own.delete(client);
      if (own.size === 0) byAddress.delete(address);
    });
    return true;
  }

  async function forward(request: IncomingMessage, client: Socket, head: Buffer): Promise<void> {
    const wanted = readAddress(request);
    if (!wanted)
      return refuse(client, 404, "Sockets are served at /rooms/lobby, /rooms/game/ID and /rooms/study/ID.");
    const { room, ticket } = wanted;
    const address = addressOf(request);
    if (!admit(address, client)) return refuse(client, 429, "Too many sockets from this address.");
    if (!(await knowsRoom(room))) return refuse(client, 404, `There is no such ${room.split("/")[0]}.`);
    const admission = ticket === null ? undefined : await redeem(ticket, room);
    if (!admission && (ticket !== null || room === "lobby")) {
      return refuse(client, 401, "The ticket is missing, forged, expired or for another room.");
    }
    if (client.destroyed) return;
    const sent = admission ? new RateLimit(BYTES_PER_PLAYERS_SOCKET) : viewersBytes;
    const maySend = (bytes: number): boolean => sent.allows(address, performance.now(), bytes);
    connect(new URL(partyPath(room), roomsUrl), { request, client, head, admission, maySend });
  }

  server.on("upgrade", (request, client, head) => {
    client.on("error", () => client.destroy());
    forward(request, client, head).catch(() =>
      refuse(client, 503, "The site is busy. Try again in a moment."),
    );
  });
  return {
    close() {
      for (const own of byAddress.values()) for (const client of own) client.destroy();
    },
  };
}
