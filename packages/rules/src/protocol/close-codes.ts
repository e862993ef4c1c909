/** Why a room or the site closes a socket. Clients reconnect after any code but 4404 and 4403. */
export const CLOSE = {
  silent: [4408, "Nothing was heard for too long."],
  replaced: [4409, "Too many sockets of one player."],
  "too-fast": [4429, "Too many messages or connections."],
  "too-much-data": [1009, "Too much data."],
  full: [4503, "The room is full."],
  "logged-out": [4401, "This session has ended."],
  evicted: [4403, "This account is shut out."],
  gone: [4404, "The room no longer holds this game or study."],
  blocked: [4410, "The study's owner has blocked you."],
  unavailable: [4502, "The room cannot reach the site."],
  unreadable: [4500, "The room's storage is from a newer release."],
  answered: [1000, ""],
} as const;

export type CloseReason = keyof typeof CLOSE;
