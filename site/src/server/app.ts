import { SITE_PATH } from "@hinoki-go/party/protocol";
import { Hono, type Handler } from "hono";
import { cors } from "hono/cors";
import { accountRoutes } from "./accounts/account-routes.js";
import { relationRoutes } from "./accounts/relation-routes.js";
import { sessionRoutes } from "./accounts/session-routes.js";
import { gameRoutes } from "./games/game-routes.js";
import { happeningRoutes } from "./games/happening-routes.js";
import { answerRooms } from "./games/room-routes.js";
import type { Health } from "./heartbeat.js";
import { addressOf } from "./http/address.js";
import { changesFromOwnOrigin } from "./http/origin.js";
import { answerError, HttpRefusal } from "./http/refusal.js";
import { pushRoutes } from "./push/push-routes.js";
import { ticketRoutes } from "./rooms/ticket-routes.js";
import type { Services } from "./services.js";
import { playerRoutes } from "./standing/player-routes.js";
import { progressRoutes } from "./standing/progress-routes.js";
import { studyRoutes } from "./studies/study-routes.js";
import { trainingRoutes } from "./training/training-routes.js";

function apiRoutes(services: Services) {
  return new Hono()
    .route("/", sessionRoutes(services))
    .route("/", accountRoutes(services))
    .route("/", relationRoutes(services))
    .route("/", progressRoutes(services))
    .route("/", trainingRoutes(services))
    .route("/", pushRoutes(services))
    .route("/", ticketRoutes(services))
    .route("/", gameRoutes(services))
    .route("/", studyRoutes(services))
    .route("/", happeningRoutes(services))
    .route("/", playerRoutes(services));
}

/** The routes with their bodies and answers, from which the pages' client gets its types. */
export type Api = ReturnType<typeof apiRoutes>;

/** What any origin may read. No cookie is needed, and browsers send none. */
const PUBLIC = ["/api/games/*", "/api/studies/:id/*", "/api/players/*", "/api/leaderboard", "/api/happening"];

/** Callers who ask at the same time share one check, so that a flood of them does not reach the rooms. */
function healthCheck({ heartbeat }: Services): Handler {
  let checking: Promise<Health> | undefined;
  return async (c) => {
    const health = await (checking ??= heartbeat.health().finally(() => (checking = undefined)));
    const ok = health.database && health.rooms;
    return c.json({ ok, ...health }, ok ? 200 : 503, { "cache-control": "no-store" });
  };
}

/** `/healthz` and all of `/api`. The pages are mounted after it. */
export function createApp(services: Services): Hono {
  const { settings, limits, log } = services;
  const app = new Hono();
  app.onError((error, c) => answerError(error, c, log));

  app.get("/healthz", healthCheck(services));
  app.post(SITE_PATH, answerRooms(services));

  for (const path of PUBLIC) app.use(path, cors({ allowMethods: ["GET"], exposeHeaders: ["retry-after"] }));
  app.use("/api/*", (c, next) => {
    c.header("cache-control", "no-store");
    c.header("x-content-type-options", "nosniff");
    limits.spend("requestsByAddress", addressOf(c, settings));
    return next();
  });
  app.use("/api/*", changesFromOwnOrigin(settings));
  app.route("/api", apiRoutes(services));
  app.all("/api/*", () => {
    throw new HttpRefusal("not-found", "There is no such route.");
  });
  return app;
}
