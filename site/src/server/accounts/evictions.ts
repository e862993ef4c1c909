import { eq } from "drizzle-orm";
import { evictions } from "../database/schema.js";
import { openGamesOf } from "../games/open-games.js";
import type { Services } from "../services.js";

/** Resigns the games of banned and deleted players, and puts them out of the lobby. What fails stays to be done. */
export async function evictClosedAccounts({ db, tellRoom, log }: Services): Promise<void> {
  const failed = (error: unknown): void => log.error("eviction-failed", error);
  const pending = (await db.select().from(evictions).catch(failed)) ?? [];

  async function evict(player: string): Promise<void> {
    const rooms = [
      "lobby" as const,
      ...(await openGamesOf(db, player)).map(({ id }) => `game/${id}` as const),
    ];
    await Promise.all(rooms.map((room) => tellRoom(room, { type: "evict", player })));
    await db.delete(evictions).where(eq(evictions.playerId, player));
  }

  for (const { playerId } of pending) await evict(playerId).catch(failed);
}
