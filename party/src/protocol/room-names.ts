/** A room, as tickets and the site's socket paths (`/rooms/NAME`) name it. */
export type RoomName = "lobby" | `game/${string}`;

export function isRoomName(name: string): name is RoomName {
  return /^(lobby|game\/[\w-]{1,40})$/.test(name);
}

/** Where PartyKit serves a room. */
export function partyPath(room: RoomName): string {
  return room === "lobby" ? "/parties/main/lobby" : `/parties/${room}`;
}
