// A client's ticket names a session, and only the site accepts it. The rooms get another, which no client ever sees.
// So every player's socket passes through a site, which closes it when the session ends.
import {
  isRoomName,
  isSigned,
  sign,
  signTicket,
  TICKET_LIFETIME,
  type RoomName,
} from "@hinoki-go/party/protocol";
import { Hono } from "hono";
import * as v from "valibot";
import { publicPlayer } from "../accounts/players.js";
import type { OnSessionEnd } from "../accounts/session-watch.js";
import { requireSession, sessionByHash } from "../accounts/sessions.js";
import { jsonBody } from "../http/input.js";
import type { Services } from "../services.js";
import { isBlockedFrom } from "../studies/study-rooms.js";

export interface Admission {
  /** Missing for someone who may only watch. */
  roomTicket?: string;
  /** Returns the function that stops watching. */
  watchSession(onEnd: OnSessionEnd): () => void;
}

const TicketRequest = v.object({
  room: v.pipe(v.string(), v.guard(isRoomName)),
});

const signedText = (room: RoomName, tokenHash: string, expires: string): string =>
  ["session-ticket", room, tokenHash, expires].join("\n");

export function ticketRoutes(services: Services) {
  return new Hono().post("/tickets", jsonBody(TicketRequest), async (c) => {
    const { tokenHash } = await requireSession(c, services);
    const { room } = await c.var.readBody();
    const expires = String(services.now() + TICKET_LIFETIME);
    const signature = await sign(services.roomsSecret, signedText(room, tokenHash, expires));
    return c.json({ ticket: [tokenHash, expires, signature].join(".") });
  });
}

/** Nothing if the ticket is forged, has expired or is for another room, or its session gives no more access. */
export async function redeemTicket(
  services: Services,
  ticket: string,
  room: RoomName,
): Promise<Admission | undefined> {
  const { roomsSecret, sessionWatch, now } = services;
  const [, tokenHash, expires, signature] = /^([\w-]{43})\.(\d{1,15})\.([\w-]{43})$/.exec(ticket) ?? [];
  if (!signature || now() >= Number(expires)) return undefined;
  if (!(await isSigned(roomsSecret, signedText(room, tokenHash, expires), signature))) return undefined;
  const session = await sessionByHash(services, tokenHash);
  if (!session || session.player.closed) return undefined;
  const [kind, id] = room.split("/");
  const isBlocked = kind === "study" && (await isBlockedFrom(services.db, id, session.player.id));
  return {
    roomTicket: isBlocked
      ? undefined
      : await signTicket(roomsSecret, publicPlayer(session.player), room, now()),
    watchSession: (onEnd) => sessionWatch.watch(session, onEnd),
  };
}
