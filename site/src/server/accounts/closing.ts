// Closing an account only writes to the database. A running site finds the eviction and resigns the player's games.
import { DELETED_NAME } from "@hinoki-go/rules/match";
import { and, eq, isNull, or } from "drizzle-orm";
import { writeAll, type Database, type Write } from "../database/database.js";
import {
  achievements,
  evictions,
  players,
  progress,
  relations,
  studies,
  tallies,
  training,
} from "../database/schema.js";
import { studyDeletion } from "../studies/study-rooms.js";
import { dropSessionsOf } from "./sessions.js";

const evict = (db: Database, playerId: string): Write =>
  db.insert(evictions).values({ playerId }).onConflictDoNothing();

/** The player's browsers stay logged in, so that they learn of the ban and do not simply become new guests. */
export async function ban(db: Database, id: string): Promise<void> {
  const stillOpen = and(eq(players.id, id), isNull(players.closed));
  await writeAll(db, [db.update(players).set({ closed: "banned" }).where(stillOpen), evict(db, id)]);
}

export async function unban(db: Database, id: string): Promise<void> {
  const banned = and(eq(players.id, id), eq(players.closed, "banned"));
  await writeAll(db, [
    db.update(players).set({ closed: null }).where(banned),
    db.delete(evictions).where(eq(evictions.playerId, id)),
  ]);
}

/** Removes all that tells of a person. Their opponents keep their games, and the ledgers still add up. */
export function deletion(db: Database, id: string): Write[] {
  return [
    db
      .update(players)
      .set({ closed: "deleted", name: DELETED_NAME, nameKey: null, passwordHash: null })
      .where(eq(players.id, id)),
    ...dropSessionsOf(db, id),
    db.delete(relations).where(or(eq(relations.playerId, id), eq(relations.otherId, id))),
    db.delete(progress).where(eq(progress.playerId, id)),
    db.delete(training).where(eq(training.playerId, id)),
    db.delete(achievements).where(eq(achievements.playerId, id)),
    db.delete(tallies).where(eq(tallies.playerId, id)),
    ...studyDeletion(db, eq(studies.ownerId, id)),
    evict(db, id),
  ];
}
