import { and, eq, lt, sql } from "drizzle-orm";
import { retryOnConflict, writeAll, type Database } from "../database/database.js";
import { games } from "../database/schema.js";
import { cancel } from "./settlement.js";
import { loadGame } from "./stored-game.js";

/** A room calls a set-up off after two weeks of silence at the latest, so this one has no room. */
const LOST_AFTER = 30 * 86_400_000;

/** Cancels the set-ups whose room was never opened or has lost its storage. No player could call them off. */
export async function cancelLostSetUps(db: Database, now: number): Promise<void> {
  const heardAt = sql`coalesce(${games.reportedAt}, ${games.createdAt})`;
  const lost = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.status, "set-up"), lt(heardAt, now - LOST_AFTER)));
  for (const { id } of lost) {
    await retryOnConflict(async () => {
      const game = await loadGame(db, id);
      if (game?.status === "set-up") await writeAll(db, cancel(db, game, now));
    });
  }
}
