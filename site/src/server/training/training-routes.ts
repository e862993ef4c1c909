import { Hono } from "hono";
import * as v from "valibot";
import { TRAINING_LIMITS } from "../../api/training.js";
import { requireSession } from "../accounts/sessions.js";
import { addressOf } from "../http/address.js";
import { jsonBody, query } from "../http/input.js";
import type { Services } from "../services.js";
import { Entry } from "./entry-schema.js";
import { adjustedRatings, isShipped } from "./puzzle-ratings.js";
import { addToTraining, trainingOf } from "./training-log.js";

const More = v.object({ entries: v.pipe(v.array(Entry), v.maxLength(TRAINING_LIMITS.entriesPerRequest)) });
const After = v.object({ after: v.optional(v.pipe(v.string(), v.regex(/^\d{1,9}$/))) });

/** Devices may send their entries in any order, any number of times. */
export function trainingRoutes(services: Services) {
  const { db, limits, settings } = services;

  return new Hono()
    .get("/puzzle-ratings", async (c) => c.json(await adjustedRatings(db)))
    .get("/training", query(After), async (c) => {
      const { player } = await requireSession(c, services);
      const after = Number(c.req.valid("query").after ?? 0);
      return c.json({ player: player.id, ...(await trainingOf(db, player.id, after)) });
    })
    .post("/training", jsonBody(More), async (c) => {
      const { player } = await requireSession(c, services);
      const { entries } = await c.var.readBody();
      // Guests cost nothing to make, so one account for one say is not enough.
      const mayAdjust = (puzzle: string): boolean =>
        isShipped(puzzle) &&
        limits.allows("adjustmentsByPuzzleAndAddress", `${puzzle} ${addressOf(c, settings)}`);
      await addToTraining(db, player.id, entries, mayAdjust);
      return c.body(null, 204);
    });
}
