/** At most `burst` at once, and one more every `everyMs`. */
export interface Rate {
  burst: number;
  everyMs: number;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** What the rooms accept. docs/limits.md says the same for operators. */
export const LIMITS = {
  /** Characters in one socket message. A proposal that names every point of a 19×19 board has about 2,100. */
  messageLength: 4096,
  chatLength: 500,
  /** Bytes in a request between the site and a room. */
  requestSize: 4_000_000,
  stake: 1_000_000,
  komi: 50.5,
  /** For one player in one room. A further socket closes the oldest. */
  socketsPerPlayer: 8,
  spectators: 5000,
  lobbySockets: 10_000,
  /** A player's unanswered challenges to people who are here. */
  openChallenges: 5,
  /** Challenges that anyone may take: a player's own, and all in the lobby. */
  postedChallenges: 5,
  listedChallenges: 1000,
  /** How many unanswered commands a client holds, and as many lines of chat; and for how long at most. */
  held: 20,
  holdMs: DAY,
  messages: { burst: 300, everyMs: 50 },
  /** Changes of terms, and of mind about a rematch. */
  changes: { burst: 40, everyMs: 500 },
  chat: { burst: 6, everyMs: 2000 },
  challenges: { burst: 10, everyMs: 6000 },
  connections: { burst: 30, everyMs: 2000 },
} as const;

/** What a study may hold, and what its room accepts besides. */
export const STUDY_LIMITS = {
  nodes: 10_000,
  /** Bytes of JSON, in one node's properties and in the whole record. */
  nodeBytes: 30_000,
  bytes: 1_500_000,
  messageLength: 32_000,
  /** Besides the owner. */
  editors: 50,
  viewers: 5000,
  /** How many of those who are present are named. */
  people: 100,
  /** That one player owns. */
  studies: 200,
  /** How many unanswered edits a client holds. */
  heldEdits: 1000,
  /** Edits and all other commands: of one player, and of all together. */
  commands: { burst: 60, everyMs: 100 },
  allCommands: { burst: 300, everyMs: 20 },
} as const;

/** How long an untouched set-up stays open. It is `listed` once its terms have been correspondence. */
export const SET_UP_LIFETIME = { live: 30 * MINUTE, listed: 14 * DAY };
/** How long a challenge that nobody takes stays in the lobby. A live one also ends when its player goes. */
export const OPEN_CHALLENGE_LIFETIME = { live: DAY, correspondence: 14 * DAY };
/** How long a room outlasts its game, for chat and a rematch. */
export const AFTERMATH = { live: 15 * MINUTE, listed: 14 * DAY };

/** What is left of a deleted account's name. Nobody can choose it. */
export const DELETED_NAME = "?";
