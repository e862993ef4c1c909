import { and, eq, exists } from "drizzle-orm";
import { evictions, players } from "../database/schema.js";
import { roomsNaming } from "../games/telling-rooms.js";
import type { Services } from "../services.js";
import type { PlayerRow } from "./players.js";

const ROOMS_AT_A_TIME = 20;

/** Has the rooms put out banned and deleted players, resign their games and drop their words. What fails stays to be done. */
export async function evictClosedAccounts({ db, tellRoom, log, now }: Services): Promise<void> {
  const failed = (error: unknown): void => log.error("eviction-failed", error);
  const pending = await db
    .select({ id: players.id, closed: players.closed })
    .from(evictions)
    .innerJoin(players, eq(players.id, evictions.playerId))
    .catch(failed);

  async function evict({ id, closed }: Pick<PlayerRow, "id" | "closed">): Promise<void> {
    const rooms = await roomsNaming(db, id, now());
    const request = { type: "evict", player: id, deleted: closed === "deleted" } as const;
    const told: PromiseSettledResult<void>[] = [];
    for (let at = 0; at < rooms.length; at += ROOMS_AT_A_TIME) {
      const some = rooms.slice(at, at + ROOMS_AT_A_TIME);
      told.push(...(await Promise.allSettled(some.map((room) => tellRoom(room, request)))));
    }
    for (const each of told) if (each.status === "rejected") throw each.reason;
    // A banned account may have been deleted meanwhile, and then the rooms have more to hear.
    const unchanged = db
      .select({ id: players.id })
      .from(players)
      .where(and(eq(players.id, id), closed ? eq(players.closed, closed) : undefined));
    await db.delete(evictions).where(and(eq(evictions.playerId, id), exists(unchanged)));
  }

  for (const player of pending ?? []) await evict(player).catch(failed);
}
