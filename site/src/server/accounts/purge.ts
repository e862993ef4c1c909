// Everyone who opens the lobby or watches a game becomes a guest, and most never come back.
import { and, eq, gt, inArray, isNull, lt, lte, notExists, or, sql, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { writeAll, type Database, type Write } from "../database/database.js";
import {
  achievements,
  chatters,
  evictions,
  players,
  progress,
  ratings,
  relations,
  seats,
  sessions,
  studies,
  studyMembers,
  taler,
  training,
} from "../database/schema.js";
import { dropSessions, SESSION_LIFETIME } from "./sessions.js";

const IDLE_LIMIT = 30 * 86_400_000;
/** Few enough that no game's result waits behind the batch. */
const GUESTS_AT_A_TIME = 200;

/** A guest who was never in a game or a study, and has either nothing to come back to or no way back. */
function isAbandoned(db: Database, now: number): SQL | undefined {
  const none = (playerId: SQLiteColumn, which?: SQL): SQL =>
    notExists(
      db
        .select({ one: sql`1` })
        .from(playerId.table)
        .where(and(eq(playerId, players.id), which)),
    );
  const isEmptyAndIdle = and(
    isNull(players.closed),
    eq(players.ratingSeq, 0),
    ...[progress, training, achievements, relations].map(({ playerId }) => none(playerId)),
    none(sessions.playerId, gt(sessions.expiresAt, now - IDLE_LIMIT + SESSION_LIFETIME)),
  );
  return and(
    isNull(players.passwordHash),
    lt(players.joinedAt, now - IDLE_LIMIT),
    none(seats.playerId),
    none(chatters.playerId),
    none(studies.ownerId),
    none(studyMembers.playerId),
    none(evictions.playerId),
    or(isEmptyAndIdle, none(sessions.playerId)),
  );
}

/** Each statement asks again, as one of them may have come back since they were found. */
function removal(db: Database, ids: string[], now: number): Write[] {
  const abandoned = db
    .select({ id: players.id })
    .from(players)
    .where(and(inArray(players.id, ids), isAbandoned(db, now)));
  return [
    ...dropSessions(db, inArray(sessions.playerId, abandoned)),
    ...[ratings, taler, progress, training, achievements, relations].map((table) =>
      db.delete(table).where(inArray(table.playerId, abandoned)),
    ),
    db.delete(relations).where(inArray(relations.otherId, abandoned)),
    db.delete(players).where(inArray(players.id, abandoned)),
  ];
}

/** Removes expired sessions and abandoned guests, and returns how many guests went. */
export async function purgeAccounts(db: Database, now: number): Promise<number> {
  await writeAll(db, dropSessions(db, lte(sessions.expiresAt, now)));
  for (let count = 0, after = ""; ;) {
    const found = await db
      .select({ id: players.id })
      .from(players)
      .where(and(gt(players.id, after), isAbandoned(db, now)))
      .orderBy(players.id)
      .limit(GUESTS_AT_A_TIME);
    const ids = found.map(({ id }) => id);
    if (ids.length === 0) return count;
    await writeAll(db, removal(db, ids, now));
    count += ids.length;
    after = ids[ids.length - 1];
  }
}
