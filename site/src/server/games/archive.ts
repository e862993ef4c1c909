// Games as the public sees them.
import type { Color } from "@hinoki-go/rules";
import { MATCH_VERSION, timing } from "@hinoki-go/rules/match";
import { and, desc, eq, gt, notInArray, sql } from "drizzle-orm";
import type { FinishedGame, OnlineGameInfo, GameList } from "../../api/games.js";
import type { Database } from "../database/database.js";
import { games, seats } from "../database/schema.js";
import { startedGames, type StartedGameRow } from "./started-games.js";
import { loadEvents, statusOf } from "./stored-game.js";

interface ListOptions {
  limit: number;
  /** The `next` of the page before: the time and the id of its last game. */
  before?: string;
  withEvents?: boolean;
}

/**
 * The running game whose players are rated highest, else the one that ended last, of those whose events a reader of
 * `matchVersion` understands.
 */
async function featuredId(
  db: Database,
  matchVersion = MATCH_VERSION,
  tooNew: string[] = [],
): Promise<string | undefined> {
  const kindOfTime = sql`json_extract(${games.terms}, '$.time.type')`;
  for (const status of ["running", "finished"] as const) {
    const first = await db
      .select({ id: games.id, terms: games.terms })
      .from(games)
      .where(and(eq(games.status, status), notInArray(kindOfTime, tooNew)))
      .orderBy(desc(games.endedAt), desc(games.strength))
      .limit(1)
      .get();
    if (!first) continue;
    const { time } = first.terms;
    if (timing(time).version <= matchVersion) return first.id;
    return featuredId(db, matchVersion, [...tooNew, time.type]);
  }
  return undefined;
}

async function resolveId(
  db: Database,
  idOrFeatured: string,
  matchVersion?: number,
): Promise<string | undefined> {
  return idOrFeatured === "featured" ? featuredId(db, matchVersion) : idOrFeatured;
}

function asFinishedGame({ gains: { black, white }, ...game }: StartedGameRow): FinishedGame {
  const { id, startedAt, endedAt, result, picture } = game;
  if (startedAt === null || endedAt === null || !result || !picture)
    throw new Error(`Game ${id} has not ended.`);
  const settlement = black && white ? { counted: true as const, black, white } : { counted: false as const };
  return { ...game, status: "finished", startedAt, endedAt, result, picture, settlement };
}

export async function gameInfo(
  db: Database,
  idOrFeatured: string,
  matchVersion?: number,
): Promise<OnlineGameInfo | undefined> {
  const id = await resolveId(db, idOrFeatured, matchVersion);
  const status = id && (await statusOf(db, id));
  if (!id || !status) return undefined;
  const socket = `/rooms/game/${id}`;
  if (status === "set-up" || status === "cancelled") return { id, status, socket };
  const [game] = await startedGames(db, [id]);
  if (game.status === "finished") {
    return { ...asFinishedGame(game), socket, events: (await loadEvents(db, [id])).get(id) ?? [] };
  }
  const { terms, black, white, startedAt } = game;
  return { id, status: "running", socket, terms, black, white, startedAt: startedAt ?? 0 };
}

export async function featuredRunningGame(db: Database): Promise<StartedGameRow | undefined> {
  const id = await featuredId(db);
  const [game] = id ? await startedGames(db, [id]) : [];
  return game?.status === "running" ? game : undefined;
}

/** The names of the players, once a game has started. */
export async function namesIn(
  db: Database,
  idOrFeatured: string,
): Promise<Record<Color, string> | undefined> {
  const id = await resolveId(db, idOrFeatured);
  const [game] = id ? await startedGames(db, [id]) : [];
  return game && { black: game.black.name, white: game.white.name };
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
  const page = (await startedGames(db, ids)).map(asFinishedGame);
  const events = withEvents ? await loadEvents(db, ids) : undefined;
  const last = found.length > limit ? page.at(-1) : undefined;
  return {
    games: page.map((game) => ({ ...game, events: events?.get(game.id) })),
    next: last && `${Math.trunc(last.endedAt)}.${last.id}`,
  };
}
