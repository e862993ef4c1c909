import { gt, lt, sql } from "drizzle-orm";
import { writeAll, type Database } from "./database/database.js";
import { heartbeat, outages } from "./database/schema.js";
import type { Log } from "./log.js";

export const BEAT_EVERY_MS = 5000;
/** A longer gap between two beats is an outage. */
const LATE_MS = 8000;

interface Outage {
  from: number;
  to: number;
}

export interface Health {
  database: boolean;
  rooms: boolean;
}

interface Needs {
  db: Database;
  /** Throws unless the rooms answer and could store a move. */
  checkRooms(): Promise<void>;
  log: Log;
  now(): number;
}

/**
 * A room cannot tell an outage from being idle, so the site writes down when all was well, and the gaps are the
 * outages. Each runs from the last beat before it: players are credited up to one beat too much, never too little.
 */
export class Heartbeat {
  /** Known breaks that no beat has recorded yet. They count however short they were; a start is one. */
  #breaks = 1;
  #lastWriteFailed = false;
  #beating?: Promise<void>;

  constructor(private readonly needs: Needs) {}

  noteBreak(): void {
    this.#breaks++;
  }

  /** Writes a beat if the rooms are well. It never throws. */
  beat(): Promise<void> {
    return (this.#beating ??= this.#beat().finally(() => (this.#beating = undefined)));
  }

  /** The outages that ended after `since`, oldest first. It only reads, so it answers under a lock too. */
  async outagesSince(since: number): Promise<Outage[]> {
    const { db, now } = this.needs;
    const broken = this.#breaks > 0;
    const [past, [last]] = await db.batch([
      db
        .select({ from: outages.beganAt, to: outages.endedAt })
        .from(outages)
        .where(gt(outages.endedAt, since))
        .orderBy(outages.endedAt),
      db.select().from(heartbeat),
    ]);
    const ongoing = last && now() - last.at > (broken ? 0 : LATE_MS);
    return ongoing ? [...past, { from: last.at, to: now() }] : past;
  }

  /** Whether the rooms answer now, and the database can be read now and took the last beat. */
  async health(): Promise<Health> {
    const reading = this.needs.db.select().from(heartbeat);
    const [rooms, read] = await Promise.allSettled([this.needs.checkRooms(), reading]);
    return {
      database: read.status === "fulfilled" && !this.#lastWriteFailed,
      rooms: rooms.status === "fulfilled",
    };
  }

  async #beat(): Promise<void> {
    const { db, log, now } = this.needs;
    const breaks = this.#breaks;
    try {
      await this.needs.checkRooms();
    } catch (error) {
      this.noteBreak();
      return log.error("rooms-not-ready", error);
    }
    const at = now();
    const gap = db
      .select({ endedAt: sql<number>`${at}`.as("ended_at"), beganAt: heartbeat.at })
      .from(heartbeat)
      .where(lt(heartbeat.at, breaks > 0 ? at : at - LATE_MS));
    try {
      await writeAll(db, [
        db.insert(outages).select(gap).onConflictDoNothing(),
        db
          .insert(heartbeat)
          .values({ id: 1, at })
          .onConflictDoUpdate({ target: heartbeat.id, set: { at: sql`max(at, excluded.at)` } }),
      ]);
      this.#breaks -= breaks;
      this.#lastWriteFailed = false;
    } catch (error) {
      this.#lastWriteFailed = true;
      log.error("database-takes-no-writes", error);
    }
  }
}
