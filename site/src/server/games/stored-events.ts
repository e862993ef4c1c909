import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { MatchEvent } from "@hinoki-go/rules/match";
import { inArray } from "drizzle-orm";
import type { Database, Write } from "../database/database.js";
import { gameEvents } from "../database/schema.js";

export function storeEvents(db: Database, gameId: string, events: MatchEvent[]): Write {
  return db.insert(gameEvents).values({ gameId, events: deflateRawSync(JSON.stringify(events)) });
}

/** The events of finished games, by their ids. */
export async function loadEvents(db: Database, ids: string[]): Promise<Map<string, MatchEvent[]>> {
  const rows = await db.select().from(gameEvents).where(inArray(gameEvents.gameId, ids));
  return new Map(rows.map(({ gameId, events }) => [gameId, JSON.parse(inflateRawSync(events).toString())]));
}
