import { eq } from "drizzle-orm";
import { Hono } from "hono";
import * as v from "valibot";
import { retryOnConflict, writeAll } from "../database/database.js";
import { sessions } from "../database/schema.js";
import { addressOf } from "../http/address.js";
import { jsonBody } from "../http/input.js";
import type { Services } from "../services.js";
import { checkPassword, whilePasswordStands } from "./check-password.js";
import { accountOf, newGuest, playerByName } from "./players.js";
import { beginSession, dropSessions, findSession, forgetCookie } from "./sessions.js";

export const Credentials = v.object({ name: v.string(), password: v.string() });

/** Becoming a guest, logging in, and logging out. */
export function sessionRoutes(services: Services) {
  const { db, limits, settings, sessionWatch, now } = services;

  return new Hono()
    .post("/guest", async (c) => {
      const session = await findSession(c, services);
      if (session) return c.json(await accountOf(db, session.player));
      limits.spend("guestsByAddress", addressOf(c, settings));
      const guest = await retryOnConflict(async () => {
        const { player, writes } = newGuest(db, now());
        await beginSession(c, services, player.id, writes);
        return player;
      });
      return c.json(await accountOf(db, guest), 201);
    })
    .post("/session", jsonBody(Credentials), async (c) => {
      const { name, password } = await c.var.readBody();
      const player = await checkPassword(c, services, await playerByName(db, name), password);
      const earlier = await findSession(c, services);
      const logOut = earlier ? dropSessions(db, eq(sessions.tokenHash, earlier.tokenHash)) : [];
      await whilePasswordStands(db, player, (guard) =>
        beginSession(c, services, player.id, [guard, ...logOut]),
      );
      if (earlier) await sessionWatch.check(earlier.player.id);
      return c.json(await accountOf(db, player));
    })
    .delete("/session", async (c) => {
      const session = await findSession(c, services);
      if (session) {
        await writeAll(db, dropSessions(db, eq(sessions.tokenHash, session.tokenHash)));
        await sessionWatch.check(session.player.id);
      }
      forgetCookie(c);
      return c.body(null, 204);
    });
}
