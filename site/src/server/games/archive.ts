// Games as the public sees them.
import { and, desc, eq, gt, sql } from "drizzle-orm";
import type { FinishedGame, GameInfo, GameList } from "../../api/games.js";
import type { Database } from "../database/database.js";
import { games, seats } from "../database/schema.js";
import { loadEvents, loadGame, loadGames, playersOf, sideOf, type StoredGame } from "./stored-game.js";

export interface ListOptions {
  limit: number;
  /** The `next` of the page before: the time and the id of its last game. */
  before?: string;
  withEvents?: boolean;
}

/** The running game whose players are rated highest, else the one that ended last. */
async function featuredId(db: Database): Promise<string | undefined> {
  for (const status of ["running", "finished"] as const) {
    const first = await db
      .select({ id: games.id })
      .from(games)
      .where(eq(games.status, status))
      .orderBy(desc(games.endedAt), desc(games.strength))
      .limit(1)
      .get();
    if (first) return first.id;
  }
  return undefined;
}

export async function findGame(db: Database, idOrFeatured: string): Promise<StoredGame | undefined> {
  const id = idOrFeatured === "featured" ? await featuredId(db) : idOrFeatured;
  return id === undefined ? undefined : loadGame(db, id);
}

function asFinishedGame(game: StoredGame): FinishedGame {
  const { id, terms, startedAt, endedAt, moves, result, picture } = game;
  if (startedAt === null || endedAt === null || !result || !picture)
    throw new Error(`Game ${id} has not ended.`);
  const [black, white] = [sideOf(game, "black").seat.gains, sideOf(game, "white").seat.gains];
  const settlement = black && white ? { counted: true as const, black, white } : { counted: false as const };
  return {
    id,
    status: "finished",
    terms,
    ...playersOf(game),
    startedAt,
    endedAt,
    moves,
    result,
    settlement,
    picture,
  };
}

export async function gameInfo(db: Database, game: StoredGame): Promise<GameInfo> {
  const { id, status, terms } = game;
  const socket = `/rooms/game/${id}`;
  if (status === "running")
    return { id, status, socket, terms, ...playersOf(game), startedAt: game.startedAt ?? 0 };
  if (status !== "finished") return { id, status, socket };
  return { ...asFinishedGame(game), socket, events: (await loadEvents(db, [id])).get(id) ?? [] };
}

/** One page of a player's finished games. It costs the same however far back it lies. */
export async function finishedGamesOf(
  db: Database,
  playerId: string,
  options: ListOptions,
): Promise<GameList> {
  const { limit, before, withEvents } = options;
  const [time, id] = before?.split(".") ?? [];
  const earlier = before ? sql`(${seats.endedAt}, ${seats.gameId}) < (${Number(time)}, ${id})` : undefined;
  const found = await db
    .select({ id: seats.gameId })
    .from(seats)
    .where(and(eq(seats.playerId, playerId), gt(seats.endedAt, 0), earlier))
    .orderBy(desc(seats.endedAt), desc(seats.gameId))
    .limit(limit + 1);
  const ids = found.slice(0, limit).map(({ id }) => id);
  const page = (await loadGames(db, ids)).map(asFinishedGame);
  const events = withEvents ? await loadEvents(db, ids) : undefined;
  const last = found.length > limit ? page.at(-1) : undefined;
  return {
    games: page.map((game) => ({ ...game, events: events?.get(game.id) })),
    next: last && `${Math.trunc(last.endedAt)}.${last.id}`,
  };
}
