import { sgfFileName, writeSgf } from "@hinoki-go/rules/sgf";
import { Hono, type Context } from "hono";
import * as v from "valibot";
import { recordOf } from "../../api/game-file.js";
import type { OnlineGameInfo } from "../../api/games.js";
import { requireSession } from "../accounts/sessions.js";
import { addressOf } from "../http/address.js";
import { query } from "../http/input.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { gameInfo } from "./archive.js";
import { endedGamesOf, openGamesOf } from "./open-games.js";

const DAY_MINUTES = 24 * 60;
/** Embeds that were copied from the first releases do not say what they read. */
const GameQuery = v.object({
  matchVersion: v.optional(v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(1)), "1"),
});
const SgfQuery = v.object({
  utcOffset: v.optional(
    v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(-DAY_MINUTES), v.maxValue(DAY_MINUTES)),
    "0",
  ),
});

export function gameRoutes(services: Services) {
  const { db, limits, settings } = services;

  async function requestedGame(c: Context, matchVersion?: number): Promise<OnlineGameInfo> {
    const game = await gameInfo(db, c.req.param("id") ?? "", matchVersion);
    if (!game) throw new HttpRefusal("not-found", "There is no such game.");
    return game;
  }

  return new Hono()
    .get("/games/:id", query(GameQuery), async (c) =>
      c.json(await requestedGame(c, c.req.valid("query").matchVersion)),
    )
    .get("/games/:id/sgf", query(SgfQuery), async (c) => {
      limits.spend("downloadsByAddress", addressOf(c, settings));
      const game = await requestedGame(c);
      if (game.status !== "finished") throw new HttpRefusal("not-found", "The game has not ended.");
      const origin = settings.publicUrl ?? new URL(c.req.url).origin;
      const record = recordOf(game, game.events, origin, c.req.valid("query").utcOffset);
      const name = sgfFileName(record, game.id);
      return c.body(writeSgf(record), 200, {
        "content-type": "application/x-go-sgf; charset=utf-8",
        "content-disposition": `attachment; filename="${game.id}.sgf"; filename*=UTF-8''${encodeURIComponent(name)}`,
      });
    })
    .get("/open-games", async (c) => {
      const { player } = await requireSession(c, services);
      const [games, ended] = await Promise.all([
        openGamesOf(db, player.id),
        endedGamesOf(db, player.id, services.now()),
      ]);
      return c.json({ games, ended });
    });
}
