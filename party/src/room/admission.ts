// Tickets and signatures are checked before a room is woken, so a stranger costs it nothing.
import type { PublicPlayer } from "@hinoki-go/rules/match";
import type * as Party from "partykit/server";
import { isPresence, isRoomName, resumesAt } from "../protocol/room-names.js";
import { readRoomRequest } from "../protocol/room-requests.js";
import { REFUSAL_STATUS } from "../protocol/signed-request.js";
import { readTicket } from "../protocol/ticket.js";

/** Only `admitSocket` sets this: whatever a client sent under the name is dropped. */
export const PLAYER_HEADER = "x-hinoki-player";

export function setting(env: Record<string, unknown>, name: "SITE_URL" | "ROOMS_SECRET"): string {
  const value = env[name];
  if (typeof value !== "string" || !value) throw new Error(`The rooms need the variable ${name}.`);
  return value;
}

function noSuchRoom(): Response {
  return new Response("There is no such room.", { status: 404 });
}

/** Lets a socket in as the player of its ticket. Without a ticket it may watch a game or a study, but not enter the lobby. */
export async function admitSocket(
  incoming: unknown,
  lobby: Party.Lobby,
  room: string,
): Promise<Party.Request | Response> {
  if (!isRoomName(room)) return noSuchRoom();
  const request = incoming as Request;
  const url = new URL(request.url);
  const ticket = url.searchParams.get("ticket");
  const headers = new Headers(request.headers);
  headers.delete(PLAYER_HEADER);
  if (ticket !== null || room === "lobby") {
    const player = await readTicket(setting(lobby.env, "ROOMS_SECRET"), ticket ?? "", room, Date.now());
    if (!player)
      return new Response("The ticket is missing, forged, expired or for another room.", { status: 401 });
    headers.set(PLAYER_HEADER, encodeURIComponent(JSON.stringify(player)));
  }
  // Without the rest of the query, PartyKit neither keeps the ticket with the socket nor takes the client's word for its id.
  const seen = resumesAt(request);
  const address =
    url.origin + url.pathname + (seen ? `?seen=${seen}` : isPresence(request) ? "?presence" : "");
  return new Request(address, { headers }) as unknown as Party.Request;
}

/** Lets a request in if the site signed it for this room. The room gets the checked body. */
export async function admitRequest(
  incoming: unknown,
  lobby: Party.Lobby,
  room: string,
): Promise<Party.Request | Response> {
  if (!isRoomName(room)) return noSuchRoom();
  const request = incoming as Request;
  const reading = await readRoomRequest(request, setting(lobby.env, "ROOMS_SECRET"), room, Date.now());
  if (!reading.ok) return new Response(reading.detail, { status: REFUSAL_STATUS[reading.reason] });
  return new Request(request.url, {
    method: "POST",
    body: JSON.stringify(reading.value),
  }) as unknown as Party.Request;
}

export function admittedPlayer(request: Party.Request): PublicPlayer | undefined {
  const header = request.headers.get(PLAYER_HEADER);
  return header ? (JSON.parse(decodeURIComponent(header)) as PublicPlayer) : undefined;
}
