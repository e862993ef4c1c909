import { eq, or } from "drizzle-orm";
import { Hono } from "hono";
import * as v from "valibot";
import { LANGUAGE_TAGS } from "../../language/languages.js";
import { requireSession } from "../accounts/sessions.js";
import { writeAll } from "../database/database.js";
import { pushSubscriptions } from "../database/schema.js";
import { jsonBody } from "../http/input.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";

/** A browser's `PushSubscription` as JSON, with the language of the messages. */
const Subscription = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(2000)),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^[\w-]{87}=?$/)),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/)),
  }),
  language: v.optional(v.picklist(LANGUAGE_TAGS), "en"),
});

export function pushRoutes(services: Services) {
  const { db, push } = services;

  return new Hono()
    .basePath("/push")
    .get("/", async (c) => {
      const { tokenHash } = await requireSession(c, services);
      const subscribed = (await db.$count(pushSubscriptions, eq(pushSubscriptions.tokenHash, tokenHash))) > 0;
      return c.json({ key: await push.publicKey(), subscribed });
    })
    .put("/", jsonBody(Subscription), async (c) => {
      const { tokenHash } = await requireSession(c, services);
      const { endpoint, keys, language } = await c.var.readBody();
      if (!push.accepts(endpoint)) throw new HttpRefusal("unknown-push-service");
      const replaced = or(
        eq(pushSubscriptions.tokenHash, tokenHash),
        eq(pushSubscriptions.endpoint, endpoint),
      );
      await writeAll(db, [
        db.delete(pushSubscriptions).where(replaced),
        db.insert(pushSubscriptions).values({ tokenHash, endpoint, ...keys, language }),
      ]);
      return c.body(null, 204);
    })
    .delete("/", async (c) => {
      const { tokenHash } = await requireSession(c, services);
      await db.delete(pushSubscriptions).where(eq(pushSubscriptions.tokenHash, tokenHash));
      return c.body(null, 204);
    });
}
