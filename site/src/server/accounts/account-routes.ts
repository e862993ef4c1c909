import { and, eq, isNull } from "drizzle-orm";
import { Hono, type Context } from "hono";
import * as v from "valibot";
import { isValidName, isValidPassword, nameKey, tidyName } from "../../api/credentials.js";
import { DECLARABLE_ELOS } from "../../api/rank.js";
import { isConflict, writeAll } from "../database/database.js";
import { players } from "../database/schema.js";
import { tellOfName, tellOfRating } from "../games/telling-rooms.js";
import { openGamesOf } from "../games/open-games.js";
import { addressOf } from "../http/address.js";
import { jsonBody } from "../http/input.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { declareStrength } from "../standing/ratings.js";
import { checkPassword, whilePasswordStands } from "./check-password.js";
import { deletion } from "./closing.js";
import { evictClosedAccounts } from "./evictions.js";
import { exportAccount } from "./export.js";
import { accountOf, playerById } from "./players.js";
import { Credentials } from "./session-routes.js";
import { dropSessionsOf, findSession, forgetCookie, renewSession, requireSession } from "./sessions.js";

const PasswordChange = v.object({ current: v.string(), password: v.string() });
const Strength = v.object({ elo: v.picklist(DECLARABLE_ELOS) });
const Confirmation = v.object({ password: v.optional(v.string(), "") });

/** What a player does with their own account. */
export function accountRoutes(services: Services) {
  const { db, limits, passwords, settings, sessionWatch, log } = services;

  function hashNew(c: Context, password: string): Promise<string> {
    if (!isValidPassword(password)) throw new HttpRefusal("bad-password");
    limits.spend("passwordsByAddress", addressOf(c, settings));
    return passwords.hash(password);
  }

  return new Hono()
    .basePath("/account")
    .get("/", async (c) => {
      const session = await findSession(c, services);
      if (session) renewSession(c, services, session);
      return c.json({ account: session ? await accountOf(db, session.player) : null });
    })
    .post("/secure", jsonBody(Credentials), async (c) => {
      const { player } = await requireSession(c, services);
      const body = await c.var.readBody();
      const name = tidyName(body.name);
      if (!isValidName(name)) throw new HttpRefusal("bad-name");
      const passwordHash = await hashNew(c, body.password);
      await db
        .update(players)
        .set({ name, nameKey: nameKey(name), passwordHash })
        .where(and(eq(players.id, player.id), isNull(players.passwordHash), isNull(players.closed)))
        .catch((error: unknown) => Promise.reject(isConflict(error) ? new HttpRefusal("name-taken") : error));
      const secured = await playerById(db, player.id);
      if (secured?.passwordHash !== passwordHash) throw new HttpRefusal("already-secured");
      await tellOfName(services, secured);
      return c.json(await accountOf(db, secured));
    })
    .put("/password", jsonBody(PasswordChange), async (c) => {
      const session = await requireSession(c, services);
      const { current, password } = await c.var.readBody();
      const player = await checkPassword(c, services, session.player, current);
      const passwordHash = await hashNew(c, password);
      const change = db.update(players).set({ passwordHash }).where(eq(players.id, player.id));
      await whilePasswordStands(db, player, (guard) =>
        writeAll(db, [guard, change, ...dropSessionsOf(db, player.id, session)]),
      );
      await sessionWatch.check(player.id);
      return c.body(null, 204);
    })
    .put("/strength", jsonBody(Strength), async (c) => {
      const { player } = await requireSession(c, services);
      const { elo } = await c.var.readBody();
      // A change in the middle of a first rated game would decide what the opponent wins or loses.
      const running = (await openGamesOf(db, player.id)).filter(({ status }) => status === "running");
      if (running.some(({ terms }) => terms.kind === "rated")) throw new HttpRefusal("already-rated");
      const declared = await declareStrength(db, player.id, elo, services.now());
      await tellOfRating(services, declared);
      return c.json(await accountOf(db, declared));
    })
    .get("/export", async (c) => {
      const { player } = await requireSession(c, services, { evenIfBanned: true });
      limits.spend("exportsByPlayer", player.id);
      return c.body(await exportAccount(services, player), 200, {
        "content-type": "application/json",
        "content-disposition": 'attachment; filename="hinoki-account.json"',
      });
    })
    .post("/delete", jsonBody(Confirmation), async (c) => {
      const { player } = await requireSession(c, services, { evenIfBanned: true });
      const { password } = await c.var.readBody();
      if (player.passwordHash) await checkPassword(c, services, player, password);
      await whilePasswordStands(db, player, (guard) => writeAll(db, [guard, ...deletion(db, player.id)]));
      await sessionWatch.check(player.id);
      log.info("account-deleted", { player: player.id });
      void evictClosedAccounts(services);
      forgetCookie(c);
      return c.body(null, 204);
    });
}
