import { createHmac } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { News } from "@hinoki-go/party/protocol";
import { DELETED_NAME } from "@hinoki-go/rules/match";
import { and, eq } from "drizzle-orm";
import { generateRequestDetails, generateVAPIDKeys, getVapidHeaders, type VapidKeys } from "web-push";
import type { Notice } from "../../api/games.js";
import { pushText } from "../../language/en/server.js";
import { textIn } from "../../language/languages.js";
import type { Database } from "../database/database.js";
import { pushSubscriptions, sessions } from "../database/schema.js";
import { lastingSecret } from "../database/secrets.js";
import type { Log } from "../log.js";
import { isKnownPushService } from "./endpoints.js";

interface PushTopic {
  about: "turn" | "challenge" | News["about"];
  game: string;
  opponent: string;
}

type Subscription = typeof pushSubscriptions.$inferSelect;

const TIMEOUT_MS = 10_000;
const KEEP_SECONDS = 3 * 86_400;
/** A signature is good for twelve hours, and Apple asks for no more than one new one an hour. */
const SIGN_EVERY_MS = 3 * 3_600_000;
const MAX_SIGNATURES = 200;
const RETRY_AFTER_MS = [5000, 60_000, 300_000];
const LONGEST_PAUSE_MS = 3_600_000;

/** What the service asks for with `Retry-After`, which is seconds or a date. */
function askedPauseMs(response: Response | undefined): number {
  const asked = response?.headers.get("retry-after") ?? "";
  return (/^\d+$/.test(asked) ? 1000 * Number(asked) : Date.parse(asked) - Date.now()) || 0;
}

/** Web Push, to the browsers in which a player has asked for it. */
export class Push {
  readonly #signatures = new Map<string, { authorization: string; at: number }>();
  /** For each browser and game, the newest message that is still on its way. */
  readonly #newest = new Map<string, Notice>();
  #vapidKeys?: VapidKeys;

  constructor(
    private readonly db: Database,
    private readonly log: Log,
    private readonly publicUrl: string | undefined,
    readonly accepts: (endpoint: string) => boolean = isKnownPushService,
    private readonly pause: (ms: number) => Promise<unknown> = (ms) => sleep(ms, undefined, { ref: false }),
  ) {}

  async publicKey(): Promise<string> {
    return (await this.#keys()).publicKey;
  }

  /** It never throws: a lost message loses nothing, as the game stands under "Your turn" anyway. */
  async notify(playerId: string, news: PushTopic): Promise<void> {
    const failed = (error: unknown): void => this.log.error("push-failed", error);
    const found = await this.db
      .select({ subscription: pushSubscriptions })
      .from(sessions)
      .innerJoin(pushSubscriptions, eq(pushSubscriptions.tokenHash, sessions.tokenHash))
      .where(eq(sessions.playerId, playerId))
      .catch(failed);
    await Promise.all((found ?? []).map(({ subscription }) => this.#send(subscription, news).catch(failed)));
  }

  async #keys(): Promise<VapidKeys> {
    const make = (): string => JSON.stringify(generateVAPIDKeys());
    return (this.#vapidKeys ??= JSON.parse(await lastingSecret(this.db, "push", make)) as VapidKeys);
  }

  async #authorizationFor(service: string): Promise<string> {
    const { publicKey, privateKey } = await this.#keys();
    // A signature ends by the wall clock, so one is also renewed when that is set back.
    const at = Date.now();
    const known = this.#signatures.get(service);
    if (known && Math.abs(at - known.at) < SIGN_EVERY_MS) return known.authorization;
    // The service wants to know whom to contact, and takes only https: or mailto: for that.
    const subject = this.publicUrl?.startsWith("https:") ? this.publicUrl : "mailto:operator@example.org";
    const authorization = getVapidHeaders(service, subject, publicKey, privateKey, "aes128gcm").Authorization;
    if (this.#signatures.size >= MAX_SIGNATURES) this.#signatures.clear();
    this.#signatures.set(service, { authorization, at });
    return authorization;
  }

  async #send(subscription: Subscription, { about, game, opponent }: PushTopic): Promise<void> {
    if (!this.accepts(subscription.endpoint)) return;
    const text = await textIn(subscription.language, pushText);
    const [title, body] = text[about](opponent === DELETED_NAME ? text.deleted : opponent);
    const notice: Notice = { title, body, path: `/game/${game}` };
    // A message replaces one of the same topic that the service still holds. The game's id would tell it who plays.
    const topic = createHmac("sha256", subscription.auth).update(game).digest("base64url").slice(0, 32);
    const line = `${subscription.endpoint} ${topic}`;
    this.#newest.set(line, notice);
    try {
      await this.#deliver(subscription, notice, topic, () => this.#newest.get(line) === notice);
    } finally {
      if (this.#newest.get(line) === notice) this.#newest.delete(line);
    }
  }

  /** Tries again while the service is busy or silent, unless newer word of the game or a logout has come between. */
  async #deliver(
    subscription: Subscription,
    notice: Notice,
    topic: string,
    isNewest: () => boolean,
  ): Promise<void> {
    const { endpoint, tokenHash } = subscription;
    const itself = and(eq(pushSubscriptions.endpoint, endpoint), eq(pushSubscriptions.tokenHash, tokenHash));
    for (let tried = 0; ; tried++) {
      const response = await this.#post(subscription, notice, topic);
      if (response?.ok) return;
      const status = response?.status;
      if (status === 404 || status === 410)
        return void (await this.db.delete(pushSubscriptions).where(itself));
      const pauseMs = Math.max(RETRY_AFTER_MS[tried] ?? Infinity, askedPauseMs(response));
      if ((status && status !== 429 && status < 500) || pauseMs > LONGEST_PAUSE_MS) {
        // The endpoint's path is a secret.
        return this.log.error("push-failed", `${new URL(endpoint).host} answered ${status ?? "nothing"}`);
      }
      await this.pause(pauseMs);
      if ((await this.db.$count(pushSubscriptions, itself)) === 0 || !isNewest()) return;
    }
  }

  async #post(
    { endpoint, p256dh, auth }: Subscription,
    notice: Notice,
    topic: string,
  ): Promise<Response | undefined> {
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(notice),
      {
        TTL: KEEP_SECONDS,
        topic,
      },
    );
    const response = await fetch(endpoint, {
      method: "POST",
      headers: { ...headers, Authorization: await this.#authorizationFor(new URL(endpoint).origin) },
      body: new Uint8Array(body),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    await response?.body?.cancel();
    return response;
  }
}
