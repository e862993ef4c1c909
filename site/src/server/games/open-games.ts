import type { RunningGame } from "@hinoki-go/party/protocol";
import { isLive } from "@hinoki-go/rules/match";
import { and, desc, eq, gt, isNull, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { OpenGame } from "../../api/games.js";
import { publicPlayer } from "../accounts/players.js";
import type { Database } from "../database/database.js";
import { games, players, seats } from "../database/schema.js";
import { startedGames } from "./started-games.js";

const LISTED_CORRESPONDENCE_GAMES = 50;
const LISTED_LIVE_GAMES = 5000;
const FRESH_SET_UP_MS = 5 * 60_000;

const other = alias(seats, "other");

/** A player's games that have not ended, the most urgent first. `theirTurn`: the game waits for the opponent. */
export async function openGamesOf(
  db: Database,
  playerId: string,
): Promise<(OpenGame & { theirTurn: boolean })[]> {
  const rows = await db
    .select({ game: games, seat: seats, theirTurn: other.waiting, opponent: players })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .innerJoin(other, and(eq(other.gameId, seats.gameId), ne(other.playerId, seats.playerId)))
    .innerJoin(players, eq(players.id, other.playerId))
    .where(and(eq(seats.playerId, playerId), isNull(seats.endedAt)))
    .orderBy(desc(seats.live), desc(seats.waiting), seats.deadline);
  return rows.map(({ game, seat, theirTurn, opponent }) => ({
    id: game.id,
    status: game.status === "running" ? "running" : "set-up",
    terms: game.terms,
    opponent: publicPlayer(opponent),
    color: seat.color ?? undefined,
    live: isLive(game.terms),
    yourTurn: seat.waiting,
    theirTurn,
    moves: game.moves,
    deadline: seat.deadline ?? undefined,
  }));
}

/** The live games, and the strongest of those by correspondence. */
export async function runningGames(db: Database): Promise<RunningGame[]> {
  const strongest = (byCorrespondence: boolean, limit: number): Promise<{ id: string }[]> =>
    db
      .select({ id: games.id })
      .from(games)
      .where(
        and(
          eq(games.status, "running"),
          isNull(games.endedAt),
          sql`(terms ->> '$.time.type' = 'correspondence') = ${Number(byCorrespondence)}`,
        ),
      )
      .orderBy(desc(games.strength))
      .limit(limit);
  const listed = [
    ...(await strongest(false, LISTED_LIVE_GAMES)),
    ...(await strongest(true, LISTED_CORRESPONDENCE_GAMES)),
  ];
  const ids = listed.map(({ id }) => id);
  return (await startedGames(db, ids)).map(({ id, terms, black, white }) => ({ id, terms, black, white }));
}

/** Whether a live game runs, or two players have just met to set one up. */
export async function isAnyonePlayingLive(db: Database, now: number): Promise<boolean> {
  const freshSetUp = and(eq(games.status, "set-up"), gt(games.createdAt, now - FRESH_SET_UP_MS));
  return (await db.$count(seats, sql`live`)) > 0 || (await db.$count(games, freshSetUp)) > 0;
}
