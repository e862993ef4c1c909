import { PublicPlayer } from "@hinoki-go/rules/protocol";
import * as v from "valibot";
import type { RoomName } from "./room-names.js";
import { fromBase64Url, isSigned, sign, toBase64Url } from "./signature.js";

export const TICKET_LIFETIME = 60_000;

const Ticket = v.object({ player: PublicPlayer, room: v.string(), expires: v.number() });

/** Tells one room, for a minute, whose socket the site is forwarding. */
export async function signTicket(
  secret: string,
  player: PublicPlayer,
  room: RoomName,
  now: number,
): Promise<string> {
  const ticket = v.parse(Ticket, { player, room, expires: now + TICKET_LIFETIME });
  const payload = toBase64Url(new TextEncoder().encode(JSON.stringify(ticket)));
  return `${payload}.${await sign(secret, `ticket\n${payload}`)}`;
}

/** The player of a ticket, unless it is forged, has expired or is for another room. */
export async function readTicket(
  secret: string,
  text: string,
  room: RoomName,
  now: number,
): Promise<PublicPlayer | undefined> {
  const [payload, signature = "", ...rest] = text.split(".");
  if (rest.length > 0 || !(await isSigned(secret, `ticket\n${payload}`, signature))) return undefined;
  const ticket = v.parse(Ticket, JSON.parse(new TextDecoder().decode(fromBase64Url(payload))));
  return ticket.room === room && now < ticket.expires ? ticket.player : undefined;
}
