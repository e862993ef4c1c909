import { sql } from "drizzle-orm";
import type { Database } from "../database/database.js";
import type { Log } from "../log.js";
import { playerById } from "./players.js";

/** Called once a session gives no more access: it has ended, or its account is banned or deleted. */
export type OnSessionEnd = (why: "logged-out" | "evicted") => void;

interface SessionWatcher {
  tokenHash: string;
  playerId: string;
  onEnd: OnSessionEnd;
}

/**
 * Ends what was opened under a session, when the session does. It asks the database, so it also learns of what
 * the operator's commands and other sites have done.
 */
export class SessionWatch {
  readonly #watchers = new Set<SessionWatcher>();

  constructor(
    private readonly db: Database,
    private readonly log: Log,
    private readonly now: () => number,
  ) {}

  /** Returns the function that stops watching. */
  watch(
    { tokenHash, player }: { tokenHash: string; player: { id: string } },
    onEnd: OnSessionEnd,
  ): () => void {
    const watcher = { tokenHash, playerId: player.id, onEnd };
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Looks at one player's sessions, or at all. It never throws: what fails is found the next time. */
  async check(playerId?: string): Promise<void> {
    const watchers = [...this.#watchers].filter((each) => each.playerId === (playerId ?? each.playerId));
    if (watchers.length === 0) return;
    try {
      const ended = await this.#endedAmong(watchers.map(({ tokenHash }) => tokenHash));
      for (const watcher of watchers.filter(({ tokenHash }) => ended.has(tokenHash))) {
        const player = await playerById(this.db, watcher.playerId);
        if (this.#watchers.delete(watcher)) watcher.onEnd(player?.closed ? "evicted" : "logged-out");
      }
    } catch (error) {
      this.log.error("sessions-not-checked", error);
    }
  }

  async #endedAmong(hashes: string[]): Promise<Set<string>> {
    const rows = await this.db.values<[string]>(
      sql`select value from json_each(${JSON.stringify(hashes)}) where not exists (
        select 1 from sessions join players on players.id = player_id
        where token_hash = value and expires_at > ${this.now()} and closed is null)`,
    );
    return new Set(rows.flat());
  }
}
