import type { News } from "@hinoki-go/party/protocol";
import { DELETED_NAME } from "@hinoki-go/rules/match";
import { eq } from "drizzle-orm";
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from "web-push";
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

/** Web Push, to the browsers in which a player has asked for it. */
export class Push {
  constructor(
    private readonly db: Database,
    private readonly log: Log,
    private readonly publicUrl: string | undefined,
    readonly accepts: (endpoint: string) => boolean = isKnownPushService,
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
    return JSON.parse(await lastingSecret(this.db, "push", () => JSON.stringify(generateVAPIDKeys())));
  }

  async #send(
    { endpoint, p256dh, auth, language }: Subscription,
    { about, game, opponent }: PushTopic,
  ): Promise<void> {
    if (!this.accepts(endpoint)) return;
    const text = await textIn(language, pushText);
    const [title, body] = text[about](opponent === DELETED_NAME ? text.deleted : opponent);
    const notice: Notice = { title, body, path: `/game/${game}` };
    // The service wants to know whom to contact, and takes only https: or mailto: for that.
    const subject = this.publicUrl?.startsWith("https:") ? this.publicUrl : "mailto:operator@example.org";
    const request = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(notice), {
      vapidDetails: { subject, ...(await this.#keys()) },
      TTL: KEEP_SECONDS,
    });
    const response = await fetch(endpoint, {
      method: "POST",
      headers: request.headers,
      body: new Uint8Array(request.body),
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (response.status === 404 || response.status === 410) {
      await this.db.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, endpoint));
    } else if (!response.ok) {
      // The endpoint's path is a secret.
      this.log.error("push-failed", `${new URL(endpoint).host} answered ${response.status}`);
    }
  }
}
