import { Hono, type Context } from "hono";
import { sgfFileName } from "../../api/file-name.js";
import { sgfOf } from "../../api/game-file.js";
import type { GameInfo } from "../../api/games.js";
import { requireSession } from "../accounts/sessions.js";
import { addressOf } from "../http/address.js";
import { Refusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { gameInfo } from "./archive.js";
import { endedGamesOf, openGamesOf } from "./open-games.js";

export function gameRoutes(services: Services) {
  const { db, limits, settings } = services;

  async function requestedGame(c: Context): Promise<GameInfo> {
    const game = await gameInfo(db, c.req.param("id") ?? "");
    if (!game) throw new Refusal("not-found", "There is no such game.");
    return game;
  }

  return new Hono()
    .get("/games/:id", async (c) => c.json(await requestedGame(c)))
    .get("/games/:id/sgf", async (c) => {
      limits.spend("downloadsByAddress", addressOf(c, settings));
      const game = await requestedGame(c);
      if (game.status !== "finished") throw new Refusal("not-found", "The game has not ended.");
      const name = sgfFileName(game.endedAt, game.black.name, game.white.name, game.id);
      return c.body(sgfOf(game, game.events, settings.publicUrl ?? new URL(c.req.url).origin), 200, {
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
