import { eq } from "drizzle-orm";
import { Hono, type Context } from "hono";
import * as v from "valibot";
import { LEADERBOARD_ORDERS, type Profile } from "../../api/players.js";
import { playerByName, publicPlayer, type PlayerRow } from "../accounts/players.js";
import { findSession } from "../accounts/sessions.js";
import type { Database } from "../database/database.js";
import { tallies } from "../database/schema.js";
import { finishedGamesOf } from "../games/archive.js";
import { addressOf } from "../http/address.js";
import { query } from "../http/input.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { achievementsOf } from "./achievements.js";
import { leaderboard, placeOf } from "./leaderboard.js";
import { eloHistory } from "./ratings.js";

const ListQuery = v.object({
  before: v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}\.[\w-]{1,40}$/))),
  limit: v.pipe(
    v.optional(v.string(), "20"),
    v.transform(Number),
    v.integer(),
    v.minValue(1),
    v.maxValue(100),
  ),
  events: v.optional(v.picklist(["true", "false"])),
});

const LeaderboardQuery = v.object({ order: v.optional(v.picklist(LEADERBOARD_ORDERS), "elo") });

async function profileOf(db: Database, player: PlayerRow): Promise<Profile> {
  const { joinedAt, points, taler, ratedGames } = player;
  const { size, color, rated, outcome, games } = tallies;
  const [place, counts, history, achievements] = await Promise.all([
    placeOf(db, player, "elo"),
    db.select({ size, color, rated, outcome, games }).from(tallies).where(eq(tallies.playerId, player.id)),
    eloHistory(db, player),
    achievementsOf(db, player.id),
  ]);
  const standing = { points, taler, ratedGames, place, tallies: counts, eloHistory: history, achievements };
  return { ...publicPlayer(player), guest: player.passwordHash === null, joinedAt, ...standing };
}

/** Players' pages and the leaderboard. */
export function playerRoutes(services: Services) {
  const { db, limits, settings } = services;

  async function requestedPlayer(c: Context): Promise<PlayerRow> {
    const player = await playerByName(db, c.req.param("name") ?? "");
    if (!player) throw new HttpRefusal("not-found", "Nobody has this name.");
    return player;
  }

  return new Hono()
    .get("/players/:name", async (c) => c.json(await profileOf(db, await requestedPlayer(c))))
    .get("/players/:name/games", query(ListQuery), async (c) => {
      const { events, ...page } = c.req.valid("query");
      const withEvents = events === "true";
      if (withEvents) limits.spend("downloadsByAddress", addressOf(c, settings));
      return c.json(await finishedGamesOf(db, (await requestedPlayer(c)).id, { ...page, withEvents }));
    })
    .get("/leaderboard", query(LeaderboardQuery), async (c) => {
      const { order } = c.req.valid("query");
      return c.json(await leaderboard(db, order, (await findSession(c, services))?.player));
    });
}
