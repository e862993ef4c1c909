import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Color } from "@hinoki-go/rules";
import type { MatchEvent } from "@hinoki-go/rules/match";
import { eq, inArray, sql } from "drizzle-orm";
import type { PlayerRow } from "../accounts/players.js";
import type { Database, Write } from "../database/database.js";
import { gameEvents, games, players, seats } from "../database/schema.js";

export type GameRow = typeof games.$inferSelect;

interface SeatedPlayer {
  seat: typeof seats.$inferSelect;
  player: PlayerRow;
}

export interface StoredGame extends GameRow {
  sides: SeatedPlayer[];
}

/** A game with its seats and players, as they were at one moment. */
export async function loadGame(db: Database, id: string): Promise<StoredGame | undefined> {
  const rows = await db
    .select({ game: games, seat: seats, player: players })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .innerJoin(players, eq(players.id, seats.playerId))
    .where(eq(games.id, id));
  return rows[0] && { ...rows[0].game, sides: rows.map(({ seat, player }) => ({ seat, player })) };
}

export async function statusOf(db: Database, id: string): Promise<GameRow["status"] | undefined> {
  return (await db.select({ status: games.status }).from(games).where(eq(games.id, id)).get())?.status;
}

export function sideOf({ id, sides }: StoredGame, color: Color): SeatedPlayer {
  const side = sides.find(({ seat }) => seat.color === color);
  if (!side) throw new Error(`Game ${id} has not started.`);
  return side;
}

/** Changes a game. If it has changed since it was read, the revision turns null, and that fails the whole batch. */
export function changeGame(db: Database, { id, revision }: GameRow, changes: Partial<GameRow>): Write {
  const next = sql`case revision when ${revision} then revision + 1 end`;
  return db
    .update(games)
    .set({ ...changes, revision: next })
    .where(eq(games.id, id));
}

export function storeEvents(db: Database, gameId: string, events: MatchEvent[]): Write {
  return db.insert(gameEvents).values({ gameId, events: deflateRawSync(JSON.stringify(events)) });
}

/** The events of finished games, by their ids. */
export async function loadEvents(db: Database, ids: string[]): Promise<Map<string, MatchEvent[]>> {
  const rows = await db.select().from(gameEvents).where(inArray(gameEvents.gameId, ids));
  return new Map(rows.map(({ gameId, events }) => [gameId, JSON.parse(inflateRawSync(events).toString())]));
}
