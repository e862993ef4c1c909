// After a change here, `npm run migration` writes the next file of site/drizzle. Times are milliseconds since 1970.
// Tables with a key of several columns are WITHOUT ROWID, so that the rows of one player or game lie together on disk.
// drizzle cannot say so: add it by hand to a migration that creates such a table.
import type { News, OnlineTerms } from "@hinoki-go/party/protocol";
import type { Color } from "@hinoki-go/rules";
import type { Result } from "@hinoki-go/rules/match";
import { sql } from "drizzle-orm";
import {
  blob,
  check,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { Achievement } from "../../api/achievements.js";
import type { Gains } from "../../api/games.js";
import type { Relation } from "../../api/players.js";
import type { GameOutcome } from "../../api/statistics.js";
import type { StudySummary } from "../../api/studies.js";
import type { TrainingEntry } from "../../api/training.js";
import type { Language } from "../../language/languages.js";

/** Written without parameters, so that SQLite can match a query to the partial indexes. */
export const ON_LEADERBOARD = sql`rated_games >= 10 and closed is null`;

/** The games whose terms are not `isLive`. */
export const BY_CORRESPONDENCE = sql`(terms ->> '$.time.type' = 'correspondence')`;

/** A deleted account keeps its row, without name or password, because others' games refer to it. */
export const players = sqliteTable(
  "players",
  {
    id: text().primaryKey(),
    name: text().notNull(),
    nameKey: text().unique("players_by_name"),
    passwordHash: text(),
    joinedAt: integer().notNull(),
    closed: text().$type<"banned" | "deleted">(),
    // The rest repeats the player's last rows in `ratings` and `taler`, and is written in one batch with them.
    ratingSeq: integer().notNull(),
    elo: integer().notNull(),
    points: integer().notNull(),
    ratedGames: integer().notNull(),
    winStreak: integer().notNull(),
    talerSeq: integer().notNull(),
    taler: integer().notNull(),
  },
  (table) => [
    index("leaders_by_elo").on(table.elo).where(ON_LEADERBOARD),
    index("leaders_by_points").on(table.points).where(ON_LEADERBOARD),
    index("leaders_by_taler").on(table.taler).where(ON_LEADERBOARD),
  ],
);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- drizzle infers the rows from it
const playerId = () =>
  text()
    .notNull()
    .references(() => players.id);

export const sessions = sqliteTable(
  "sessions",
  { tokenHash: text().primaryKey(), playerId: playerId(), expiresAt: integer().notNull() },
  (table) => [index("sessions_by_player").on(table.playerId)],
);

export const relations = sqliteTable(
  "relations",
  { playerId: playerId(), otherId: playerId(), relation: text().$type<Relation>().notNull() },
  (table) => [
    primaryKey({ columns: [table.playerId, table.otherId] }),
    index("relations_by_other").on(table.otherId),
  ],
);

/** Banned and deleted players whom the rooms have yet to put out. */
export const evictions = sqliteTable("evictions", { playerId: playerId().primaryKey() });

export const games = sqliteTable(
  "games",
  {
    id: text().primaryKey(),
    status: text().$type<"set-up" | "running" | "finished" | "cancelled">().notNull(),
    /** Counts the changes to the game, so that a batch can insist on the state that it has read. */
    revision: integer().notNull().default(0),
    /** The number of the last report that was applied. */
    lastReport: integer().notNull().default(0),
    reportedAt: integer(),
    terms: text({ mode: "json" }).$type<OnlineTerms>().notNull(),
    /** Who sent it, if it began as a challenge by name. */
    challenger: text(),
    createdAt: integer().notNull(),
    startedAt: integer(),
    endedAt: integer(),
    /** The sum of both players' Elo at the start. */
    strength: integer(),
    moves: integer().notNull().default(0),
    result: text({ mode: "json" }).$type<Result>(),
    picture: text(),
  },
  (table) => [index("games_by_status").on(table.status, table.endedAt, table.strength)],
);

/** Cancelled games whose rooms have yet to hear of it. */
export const voidedGames = sqliteTable("voided_games", { id: text().primaryKey() });

/** A finished game's events, as deflated JSON. They lie apart, so that lists of games read little. */
export const gameEvents = sqliteTable("game_events", {
  gameId: text()
    .primaryKey()
    .references(() => games.id),
  events: blob({ mode: "buffer" }).notNull(),
});

/** One player's side of a game. */
export const seats = sqliteTable(
  "seats",
  {
    gameId: text()
      .notNull()
      .references(() => games.id),
    playerId: playerId(),
    color: text().$type<Color>(),
    /** The rating with which the player began. */
    elo: integer(),
    rank: text(),
    /** A running game that is not by correspondence. */
    live: integer({ mode: "boolean" }).notNull().default(false),
    /** The game waits for this player, until `deadline`. */
    waiting: integer({ mode: "boolean" }).notNull().default(false),
    deadline: integer(),
    /** What the player has yet to answer or see. After the end, it lapses at `deadline`. */
    news: text().$type<News["about"]>(),
    endedAt: integer(),
    /** Set if the game counted. */
    gains: text({ mode: "json" }).$type<Gains>(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.playerId] }),
    index("seats_by_player").on(table.playerId, table.endedAt, table.gameId),
    index("seats_with_news")
      .on(table.playerId)
      .where(sql`news is not null`),
    uniqueIndex("one_live_seat")
      .on(table.playerId)
      .where(sql`live`),
  ],
);

/** The games in whose rooms a player has written as a spectator. A row goes when the room has gone. */
export const chatters = sqliteTable(
  "chatters",
  {
    playerId: playerId(),
    gameId: text()
      .notNull()
      .references(() => games.id),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.gameId] })],
);

export const studies = sqliteTable(
  "studies",
  {
    id: text().primaryKey(),
    ownerId: playerId(),
    /** The game that it reviews. */
    gameId: text().references(() => games.id),
    /** The game's id if both players share the review, so that there is only one. Else that id with the owner's. */
    reviewKey: text().unique("studies_by_review"),
    listed: integer({ mode: "boolean" }).notNull().default(false),
    /** Counts the changes in its room. An older copy never replaces a newer one. */
    revision: integer().notNull().default(0),
    summary: text({ mode: "json" }).$type<StudySummary>().notNull(),
    createdAt: integer().notNull(),
    changedAt: integer().notNull(),
  },
  (table) => [
    index("studies_by_owner").on(table.ownerId),
    index("studies_by_game").on(table.gameId),
    index("studies_by_change").on(table.listed, table.changedAt),
  ],
);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- drizzle infers the rows from it
const studyId = () =>
  text()
    .notNull()
    .references(() => studies.id);

/** A study's record and focus, as deflated JSON. */
export const studyCopies = sqliteTable("study_copies", {
  studyId: studyId().primaryKey(),
  copy: blob({ mode: "buffer" }).notNull(),
});

/** Whom a study's room names besides the owner: editors, and those with lines in its chat. */
export const studyMembers = sqliteTable(
  "study_members",
  { playerId: playerId(), studyId: studyId(), editor: integer({ mode: "boolean" }).notNull() },
  (table) => [
    primaryKey({ columns: [table.playerId, table.studyId] }),
    index("members_by_study").on(table.studyId),
  ],
);

/** Deleted studies whose rooms have yet to be erased. */
export const deletedStudies = sqliteTable("deleted_studies", { id: text().primaryKey() });

/** Append-only. Two writers that read the same last row collide on the next number. */
export const ratings = sqliteTable(
  "ratings",
  {
    playerId: playerId(),
    seq: integer().notNull(),
    gameId: text().references(() => games.id),
    elo: integer().notNull(),
    points: integer().notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.seq] })],
);

/** Append-only, as `ratings`. */
export const taler = sqliteTable(
  "taler",
  {
    playerId: playerId(),
    seq: integer().notNull(),
    gameId: text().references(() => games.id),
    reason: text().$type<"start" | "stake" | "pot" | "refund">().notNull(),
    amount: integer().notNull(),
    balance: integer().notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.seq] }), check("no_debt", sql`balance >= 0`)],
);

/** Statistics, counted up as games end, so that a player's page costs the same after any number of games. */
export const tallies = sqliteTable(
  "tallies",
  {
    playerId: playerId(),
    size: integer().notNull(),
    color: text().$type<Color>().notNull(),
    rated: integer({ mode: "boolean" }).notNull(),
    outcome: text().$type<GameOutcome>().notNull(),
    games: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.size, table.color, table.rated, table.outcome] })],
);

export const achievements = sqliteTable(
  "achievements",
  { playerId: playerId(), id: text().$type<Achievement>().notNull(), at: integer().notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.id] })],
);

export const progress = sqliteTable(
  "progress",
  {
    playerId: playerId(),
    kind: text().$type<"puzzles" | "revealed" | "days" | "lessons" | "moments">().notNull(),
    item: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.kind, table.item] })],
);

/** A player's training log. Two writers that read the same last row collide on the next number. */
export const training = sqliteTable(
  "training",
  {
    playerId: playerId(),
    seq: integer().notNull(),
    key: text().notNull(),
    /** The puzzle, if this is a first try of it. */
    firstTryOf: text(),
    entry: text({ mode: "json" }).$type<TrainingEntry>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.seq] }),
    uniqueIndex("training_by_key").on(table.key, table.playerId),
  ],
);

/** How far first tries have moved a puzzle from the rating of its level. */
export const puzzleRatings = sqliteTable("puzzle_ratings", {
  puzzle: text().primaryKey(),
  shift: real().notNull(),
  deviation: real().notNull(),
});

/** A subscription ends with the session that made it, so that a browser that was logged out falls silent. */
export const pushSubscriptions = sqliteTable("push_subscriptions", {
  tokenHash: text()
    .primaryKey()
    .references(() => sessions.tokenHash),
  endpoint: text().notNull().unique("push_by_endpoint"),
  p256dh: text().notNull(),
  auth: text().notNull(),
  language: text().$type<Language>().notNull(),
});

/** One row: when a site last knew the rooms to be up. */
export const heartbeat = sqliteTable("heartbeat", { id: integer().primaryKey(), at: integer().notNull() });

export const outages = sqliteTable("outages", {
  endedAt: integer().primaryKey(),
  beganAt: integer().notNull(),
});

export const secrets = sqliteTable("secrets", { name: text().primaryKey(), value: text().notNull() });
