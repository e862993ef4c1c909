/** A room, as tickets and the site's socket paths (`/rooms/NAME`) name it. */
export type RoomName = "lobby" | `game/${string}` | `study/${string}`;

export function isRoomName(name: string): name is RoomName {
  return /^(lobby|(game|study)\/[\w-]{1,40})$/.test(name);
}

/** Where PartyKit serves a room. */
export function partyPath(room: RoomName): string {
  return room === "lobby" ? "/parties/main/lobby" : `/parties/${room}`;
}

/** How many events a client says, in its socket's address, that it has. */
export function resumesAt({ url = "" }: { url?: string }): number | undefined {
  const [, seen] = /[?&]seen=(\d{1,9})(&|$)/.exec(url) ?? [];
  return seen ? Number(seen) : undefined;
}

/** Whether a socket's address asks the lobby only for what concerns its player. */
export function isPresence({ url = "" }: { url?: string }): boolean {
  return /[?&]presence(=|&|$)/.test(url);
}

/** Twelve characters with 60 random bits, none of which is mistaken for another when read out. */
export function randomId(): string {
  const alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => alphabet[byte % 32]).join("");
}
