import { eq, sql } from "drizzle-orm";
import type { Earned } from "../../api/achievements.js";
import type { Database, Write } from "../database/database.js";
import { achievements } from "../database/schema.js";

/** An achievement that the player already has keeps its earlier date. */
export function award(db: Database, playerId: string, earned: Earned[]): Write[] {
  if (earned.length === 0) return [];
  return [
    db
      .insert(achievements)
      .values(earned.map(({ id, at }) => ({ playerId, id, at })))
      .onConflictDoUpdate({
        target: [achievements.playerId, achievements.id],
        set: { at: sql`min(at, excluded.at)` },
      }),
  ];
}

export function achievementsOf(db: Database, playerId: string): Promise<Earned[]> {
  return db
    .select({ id: achievements.id, at: achievements.at })
    .from(achievements)
    .where(eq(achievements.playerId, playerId))
    .orderBy(achievements.at, achievements.id);
}
