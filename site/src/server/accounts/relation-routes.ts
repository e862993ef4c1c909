import { and, eq, ne } from "drizzle-orm";
import { Hono } from "hono";
import * as v from "valibot";
import { relations } from "../database/schema.js";
import { tellOfBlock } from "../games/telling-rooms.js";
import { jsonBody } from "../http/input.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { accountOf, playerById } from "./players.js";
import { requireSession } from "./sessions.js";

const MAX_RELATIONS = 200;

const Change = v.object({ relation: v.picklist(["mute", "block", "none"]) });

export function relationRoutes(services: Services) {
  const { db } = services;
  return new Hono().put("/relations/:id", jsonBody(Change), async (c) => {
    const { player } = await requireSession(c, services);
    const { relation } = await c.var.readBody();
    const other = await playerById(db, c.req.param("id"));
    if (!other || other.closed === "deleted") throw new HttpRefusal("not-found");
    if (other.id === player.id) throw new HttpRefusal("invalid", "Nobody can mute or block themselves.");

    const own = eq(relations.playerId, player.id);
    if (relation === "none") {
      await db.delete(relations).where(and(own, eq(relations.otherId, other.id)));
    } else if ((await db.$count(relations, and(own, ne(relations.otherId, other.id)))) >= MAX_RELATIONS) {
      throw new HttpRefusal("too-many", `A player can mute or block ${MAX_RELATIONS} others.`);
    } else {
      await db
        .insert(relations)
        .values({ playerId: player.id, otherId: other.id, relation })
        .onConflictDoUpdate({ target: [relations.playerId, relations.otherId], set: { relation } });
    }
    if (relation === "block") await tellOfBlock(services, player.id, other.id);
    return c.json(await accountOf(db, player));
  });
}
