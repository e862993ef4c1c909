import { and, desc, gt } from "drizzle-orm";
import type { Leaderboard, LeaderboardOrder, LeaderboardRow } from "../../api/players.js";
import { PROVISIONAL_GAMES } from "../../api/rank.js";
import { publicPlayer, type PlayerRow } from "../accounts/players.js";
import type { Database } from "../database/database.js";
import { ON_LEADERBOARD, players } from "../database/schema.js";

const LEADERS = 100;

function rowOf(player: PlayerRow, place: number): LeaderboardRow {
  const { points, taler, ratedGames } = player;
  return { ...publicPlayer(player), place, points, taler, ratedGames };
}

/** Undefined for a player who is not on the leaderboard. */
export async function placeOf(
  db: Database,
  player: PlayerRow,
  order: LeaderboardOrder,
): Promise<number | undefined> {
  if (player.ratedGames < PROVISIONAL_GAMES || player.closed) return undefined;
  return 1 + (await db.$count(players, and(ON_LEADERBOARD, gt(players[order], player[order]))));
}

export async function leaderboard(
  db: Database,
  order: LeaderboardOrder,
  asker?: PlayerRow,
): Promise<Leaderboard> {
  const leaders = await db
    .select()
    .from(players)
    .where(ON_LEADERBOARD)
    .orderBy(desc(players[order]))
    .limit(LEADERS);
  const rows = leaders.map((leader) =>
    rowOf(leader, 1 + leaders.findIndex((first) => first[order] === leader[order])),
  );
  const place = asker && (await placeOf(db, asker, order));
  return { rows, own: asker && place ? rowOf(asker, place) : undefined };
}
