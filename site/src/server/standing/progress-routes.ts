import { eq } from "drizzle-orm";
import { Hono } from "hono";
import * as v from "valibot";
import { DEVICE_ACHIEVEMENTS, type Achievement } from "../../api/achievements.js";
import { PROGRESS_KINDS, PROGRESS_PER_REQUEST } from "../../api/progress.js";
import { requireSession } from "../accounts/sessions.js";
import { writeAll } from "../database/database.js";
import { progress } from "../database/schema.js";
import { jsonBody } from "../http/input.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { award } from "./achievements.js";
import { progressOf } from "./progress.js";

const MAX_ITEMS = 20_000;

function listOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[] | undefined, Item[]> {
  return v.optional(v.pipe(v.array(item), v.maxLength(PROGRESS_PER_REQUEST)), []);
}

const PuzzleIds = listOf(v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)));

const More = v.object({
  puzzles: PuzzleIds,
  revealed: PuzzleIds,
  days: listOf(v.pipe(v.string(), v.isoDate())),
  moments: listOf(v.pipe(v.string(), v.regex(/^\d{1,15} (solved|shown) [\w-]{1,40}( [\d-]{10})?$/))),
  lessons: listOf(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999))),
  achievements: listOf(
    v.object({
      id: v.picklist<readonly Achievement[]>(DEVICE_ACHIEVEMENTS),
      at: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    }),
  ),
});

/** Progress can only be added to, so devices may send theirs in any order, any number of times. */
export function progressRoutes(services: Services) {
  const { db, now } = services;

  return new Hono()
    .get("/progress", async (c) =>
      c.json(await progressOf(db, (await requireSession(c, services)).player.id)),
    )
    .post("/progress", jsonBody(More), async (c) => {
      const playerId = (await requireSession(c, services)).player.id;
      const more = await c.var.readBody();
      const rows = PROGRESS_KINDS.flatMap((kind) =>
        more[kind].map((item) => ({ playerId, kind, item: String(item) })),
      );
      if (rows.length + (await db.$count(progress, eq(progress.playerId, playerId))) > MAX_ITEMS) {
        throw new HttpRefusal("too-many", `An account holds ${MAX_ITEMS} puzzles, days and lessons.`);
      }
      const earned = more.achievements.map(({ id, at }) => ({ id, at: Math.min(at, now()) }));
      await writeAll(db, [
        ...(rows.length > 0 ? [db.insert(progress).values(rows).onConflictDoNothing()] : []),
        ...award(db, playerId, earned),
      ]);
      return c.json(await progressOf(db, playerId));
    });
}
