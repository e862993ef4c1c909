import { createHash, randomBytes } from "node:crypto";
import { and, desc, eq, gt, inArray, ne, type SQL } from "drizzle-orm";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { isBotName } from "../../api/credentials.js";
import { writeAll, type Database, type Write } from "../database/database.js";
import { players, pushSubscriptions, sessions } from "../database/schema.js";
import { bearerToken, isHttps } from "../http/origin.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import type { PlayerRow } from "./players.js";

export interface LoginSession {
  player: PlayerRow;
  tokenHash: string;
  expiresAt: number;
}

const COOKIE = "hinoki-session";
const DAY = 86_400_000;
/** The longest that browsers keep a cookie. It is a guest's only key, so each visit renews it. */
export const SESSION_LIFETIME = 400 * DAY;
const SESSIONS_PER_PLAYER = 20;

// Only the hash is stored, so that a copy of the database logs nobody in.
const hashOf = (token: string): string => createHash("sha256").update(token).digest("base64url");

function sendCookie(c: Context, { settings }: Services, token: string): void {
  const secure = isHttps(c, settings);
  setCookie(c, COOKIE, token, {
    httpOnly: true,
    sameSite: "Lax",
    secure,
    path: "/",
    maxAge: SESSION_LIFETIME / 1000,
  });
}

export function sessionByHash({ db, now }: Services, tokenHash: string): Promise<LoginSession | undefined> {
  return db
    .select({ player: players, tokenHash: sessions.tokenHash, expiresAt: sessions.expiresAt })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(and(eq(sessions.tokenHash, tokenHash), gt(sessions.expiresAt, now())))
    .get();
}

export async function findSession(c: Context, services: Services): Promise<LoginSession | undefined> {
  const botToken = bearerToken(c);
  const bots = botToken && (await sessionByHash(services, hashOf(botToken)));
  if (bots && isBotName(bots.player.name)) return bots;
  const token = getCookie(c, COOKIE);
  return token ? sessionByHash(services, hashOf(token)) : undefined;
}

/** A bot's token is a session that does not expire. It takes the place of any earlier one. */
export function newBotToken(db: Database, playerId: string): { token: string; writes: Write[] } {
  const token = randomBytes(32).toString("base64url");
  const session = { tokenHash: hashOf(token), playerId, expiresAt: Number.MAX_SAFE_INTEGER };
  return { token, writes: [...dropSessionsOf(db, playerId), db.insert(sessions).values(session)] };
}

/** The session of a request that needs one. A banned player may still take their data and leave. */
export async function requireSession(
  c: Context,
  services: Services,
  { evenIfBanned = false } = {},
): Promise<LoginSession> {
  const session = await findSession(c, services);
  if (!session) throw new HttpRefusal("no-session");
  if (session.player.closed && !evenIfBanned) throw new HttpRefusal("banned");
  if (c.req.method !== "GET") services.limits.spend("changesByPlayer", session.player.id);
  return session;
}

/** Logs the browser in, in one batch with the writes that create the player, if there are any. */
export async function beginSession(
  c: Context,
  services: Services,
  playerId: string,
  first: Write[],
): Promise<void> {
  const { db, now } = services;
  const token = randomBytes(32).toString("base64url");
  const surplus = db
    .select({ tokenHash: sessions.tokenHash })
    .from(sessions)
    .where(eq(sessions.playerId, playerId))
    .orderBy(desc(sessions.expiresAt), sessions.tokenHash)
    .limit(1000)
    .offset(SESSIONS_PER_PLAYER - 1);
  await writeAll(db, [
    ...first,
    ...dropSessions(db, inArray(sessions.tokenHash, surplus)),
    db.insert(sessions).values({ tokenHash: hashOf(token), playerId, expiresAt: now() + SESSION_LIFETIME }),
  ]);
  sendCookie(c, services, token);
}

/** Extends a session, once a day at most. Nobody waits for the write. */
export function renewSession(c: Context, services: Services, { tokenHash, expiresAt }: LoginSession): void {
  const { db, now, log } = services;
  if (now() + SESSION_LIFETIME - expiresAt < DAY) return;
  sendCookie(c, services, getCookie(c, COOKIE) ?? "");
  db.update(sessions)
    .set({ expiresAt: now() + SESSION_LIFETIME })
    .where(eq(sessions.tokenHash, tokenHash))
    .catch((error: unknown) => log.error("session-not-renewed", error));
}

export function forgetCookie(c: Context): void {
  deleteCookie(c, COOKIE, { path: "/" });
}

export function dropSessions(db: Database, which: SQL | undefined): Write[] {
  const hashes = db.select({ tokenHash: sessions.tokenHash }).from(sessions).where(which);
  return [
    db.delete(pushSubscriptions).where(inArray(pushSubscriptions.tokenHash, hashes)),
    db.delete(sessions).where(which),
  ];
}

/** Logs a player out everywhere, or everywhere else. */
export function dropSessionsOf(db: Database, playerId: string, except?: LoginSession): Write[] {
  return dropSessions(
    db,
    and(eq(sessions.playerId, playerId), except && ne(sessions.tokenHash, except.tokenHash)),
  );
}
