import type { OnlineTerms, RunningGame } from "@hinoki-go/party/protocol";
import { isLive } from "@hinoki-go/rules/match";
import { and, desc, eq, gt, isNotNull, isNull, ne, or, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { EndedGame, OpenGame } from "../../api/games.js";
import { publicPlayer, type PlayerRow } from "../accounts/players.js";
import type { Database } from "../database/database.js";
import { BY_CORRESPONDENCE, games, players, relations, seats } from "../database/schema.js";
import { startedGames } from "./started-games.js";
import type { GameRow } from "./stored-game.js";

const LISTED_OWN_GAMES = 300;
const LISTED_CORRESPONDENCE_GAMES = 50;
const LISTED_LIVE_GAMES = 5000;
const FRESH_SET_UP_MS = 5 * 60_000;

const other = alias(seats, "other");

/** The opponent is not someone whom the player has blocked. */
const isWelcome = sql`not exists (select 1 from ${relations} where ${relations.playerId} = ${seats.playerId}
  and ${relations.otherId} = ${other.playerId} and ${relations.relation} = 'block')`;

/** The most urgent first. In a flood of challenges, the newest wait unlisted until older ones are answered. */
async function seatsOf(
  db: Database,
  playerId: string,
  which: SQL | undefined,
): Promise<{ game: GameRow; seat: typeof seats.$inferSelect; theirTurn: boolean; opponent: PlayerRow }[]> {
  const isUnasked = sql`${games.status} = 'set-up' and ${games.challenger} is ${other.playerId}`;
  const rows = await db
    .select({ game: games, seat: seats, theirTurn: other.waiting, opponent: players })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .innerJoin(other, and(eq(other.gameId, seats.gameId), ne(other.playerId, seats.playerId)))
    .innerJoin(players, eq(players.id, other.playerId))
    .where(and(eq(seats.playerId, playerId), which))
    .orderBy(isUnasked, games.createdAt)
    .limit(LISTED_OWN_GAMES);
  const urgency = ({ seat }: (typeof rows)[number]): number =>
    seat.live ? 2 : Number(seat.waiting || !!seat.news);
  const due = ({ seat }: (typeof rows)[number]): number => seat.deadline ?? 0;
  return rows.sort((one, another) => urgency(another) - urgency(one) || due(one) - due(another));
}

/** A player's games that have not ended. */
export async function openGamesOf(db: Database, playerId: string): Promise<OpenGame[]> {
  const rows = await seatsOf(
    db,
    playerId,
    and(isNull(seats.endedAt), or(eq(games.status, "running"), isWelcome)),
  );
  return rows.map(({ game, seat, theirTurn, opponent }) => ({
    id: game.id,
    status: game.status === "running" ? "running" : "set-up",
    terms: game.terms,
    opponent: publicPlayer(opponent),
    color: seat.color ?? undefined,
    live: isLive(game.terms),
    yourTurn: seat.waiting || seat.news !== null,
    theirTurn,
    news: seat.news ?? undefined,
    moves: game.moves,
    deadline: (seat.news && !seat.waiting ? null : seat.deadline) ?? undefined,
  }));
}

export async function endedGamesOf(db: Database, playerId: string, now: number): Promise<EndedGame[]> {
  // The plus keeps SQLite from going through all of the player's finished games by `seats_by_player`.
  const hasNews = and(
    sql`${seats.news} is not null`,
    sql`+${seats.endedAt} is not null`,
    gt(seats.deadline, now),
  );
  const rows = await seatsOf(db, playerId, and(hasNews, isWelcome));
  return rows.flatMap(({ game: { id, terms }, seat: { news }, opponent }) =>
    news ? [{ id, terms, opponent: publicPlayer(opponent), news }] : [],
  );
}

/** The games that a player is playing, which are few whatever others do. */
export function runningGamesOf(db: Database, playerId: string): Promise<{ id: string; live: boolean }[]> {
  return db
    .select({ id: seats.gameId, live: seats.live })
    .from(seats)
    .where(and(eq(seats.playerId, playerId), isNull(seats.endedAt), isNotNull(seats.color)));
}

/** The challenges by name that a player has sent, and that have neither become a game nor been called off. */
export function challengesFrom(
  db: Database,
  playerId: string,
): Promise<{ id: string; terms: OnlineTerms; to: string }[]> {
  return db
    .select({ id: games.id, terms: games.terms, to: other.playerId })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .innerJoin(other, and(eq(other.gameId, seats.gameId), ne(other.playerId, seats.playerId)))
    .where(
      and(
        eq(seats.playerId, playerId),
        isNull(seats.endedAt),
        isNull(seats.color),
        eq(games.challenger, playerId),
      ),
    );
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
          sql`${BY_CORRESPONDENCE} = ${Number(byCorrespondence)}`,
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
