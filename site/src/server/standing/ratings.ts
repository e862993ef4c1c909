import { and, eq, sql } from "drizzle-orm";
import type { EloPoint } from "../../api/players.js";
import { PROVISIONAL_GAMES } from "../../api/rank.js";
import { playerById, type PlayerRow } from "../accounts/players.js";
import { retryOnConflict, writeAll, type Database, type Write } from "../database/database.js";
import { players, ratings } from "../database/schema.js";
import { HttpRefusal } from "../http/refusal.js";

export type Rating = Pick<PlayerRow, "elo" | "points" | "ratedGames" | "winStreak">;

const POINTS_PER_GAME = 10;
const K_PROVISIONAL = 80;
const K_ESTABLISHED = 24;
const CHART_POINTS = 200;
/** Each is a row that stays for ever. */
export const MAX_DECLARATIONS = 30;

/** A player's rating after a game that counts. */
export function ratingAfter(
  { elo, points, ratedGames, winStreak }: Rating,
  opponentElo: number,
  won: boolean,
): Rating {
  const expected = 1 / (1 + 10 ** ((opponentElo - elo) / 400));
  const k = ratedGames < PROVISIONAL_GAMES ? K_PROVISIONAL : K_ESTABLISHED;
  // The size is rounded, not the signed change, so that with equal K one gains just what the other loses.
  const change = Math.round(k * (won ? 1 - expected : expected));
  const sign = won ? 1 : -1;
  return {
    elo: elo + sign * change,
    points: points + sign * POINTS_PER_GAME,
    ratedGames: ratedGames + 1,
    winStreak: won ? winStreak + 1 : 0,
  };
}

/** Appends to a player's ratings. The batch fails if anybody else has done so since `player` was read. */
export function appendRating(
  db: Database,
  player: PlayerRow,
  rating: Rating,
  at: number,
  gameId?: string,
): Write[] {
  const seq = player.ratingSeq + 1;
  const { elo, points, ratedGames, winStreak } = rating;
  return [
    db.insert(ratings).values({ playerId: player.id, seq, gameId, elo, points, at }),
    db
      .update(players)
      .set({ ratingSeq: seq, elo, points, ratedGames, winStreak })
      .where(eq(players.id, player.id)),
  ];
}

export function declareStrength(
  db: Database,
  playerId: string,
  elo: number,
  now: number,
): Promise<PlayerRow> {
  return retryOnConflict(async () => {
    const player = await playerById(db, playerId);
    if (!player || player.ratedGames > 0) throw new HttpRefusal("already-rated");
    if (player.ratingSeq >= MAX_DECLARATIONS) {
      throw new HttpRefusal("too-many", `Strength can be declared ${MAX_DECLARATIONS} times.`);
    }
    await writeAll(db, appendRating(db, player, { ...player, elo }, now));
    return { ...player, elo };
  });
}

/** The Elo before the first rated game and after each, thinned evenly if there are many. */
export async function eloHistory(
  db: Database,
  { id, ratingSeq, ratedGames }: PlayerRow,
): Promise<EloPoint[]> {
  if (ratedGames === 0) return [];
  const steps = Math.min(ratedGames, CHART_POINTS);
  const first = ratingSeq - ratedGames;
  const wanted = Array.from(
    { length: steps + 1 },
    (_, step) => first + Math.round((step * ratedGames) / steps),
  );
  // One value each way, as drizzle and the client take far longer over hundreds than SQLite does.
  const [{ points }] = await db
    .select({
      points: sql<string>`json_group_array(json_object('games', seq - ${first}, 'at', at, 'elo', elo))`,
    })
    .from(ratings)
    .where(
      and(eq(ratings.playerId, id), sql`seq in (select value from json_each(${JSON.stringify(wanted)}))`),
    );
  return (JSON.parse(points) as EloPoint[]).sort((one, other) => one.games - other.games);
}
