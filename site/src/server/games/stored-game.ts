import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Color } from "@hinoki-go/rules";
import type { MatchEvent } from "@hinoki-go/rules/match";
import { eq, inArray, sql } from "drizzle-orm";
import type { Player } from "../../api/players.js";
import { publicPlayer, type PlayerRow } from "../accounts/players.js";
import type { Database, Write } from "../database/database.js";
import { gameEvents, games, players, seats } from "../database/schema.js";

export type GameRow = typeof games.$inferSelect;

export interface Side {
  seat: typeof seats.$inferSelect;
  player: PlayerRow;
}

export interface StoredGame extends GameRow {
  sides: Side[];
}

/** Games with their players, as they were at one moment, in the order of `ids`. */
export async function loadGames(db: Database, ids: string[]): Promise<StoredGame[]> {
  const rows = await db
    .select({ game: games, seat: seats, player: players })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .innerJoin(players, eq(players.id, seats.playerId))
    .where(inArray(games.id, ids));
  const found = new Map<string, StoredGame>();
  for (const { game, seat, player } of rows) {
    found.set(game.id, { ...game, sides: [...(found.get(game.id)?.sides ?? []), { seat, player }] });
  }
  return ids.flatMap((id) => found.get(id) ?? []);
}

export async function loadGame(db: Database, id: string): Promise<StoredGame | undefined> {
  return (await loadGames(db, [id]))[0];
}

export function sideOf({ id, sides }: StoredGame, color: Color): Side {
  const side = sides.find(({ seat }) => seat.color === color);
  if (!side) throw new Error(`Game ${id} has not started.`);
  return side;
}

/** The players of a game that has started: their names of today, and their ratings of then. */
export function playersOf(game: StoredGame): Record<Color, Player> {
  const asThen = ({ seat, player }: Side): Player => {
    const today = publicPlayer(player);
    return { ...today, elo: seat.elo ?? today.elo, rank: seat.rank ?? today.rank };
  };
  return { black: asThen(sideOf(game, "black")), white: asThen(sideOf(game, "white")) };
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
