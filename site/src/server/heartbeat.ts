import { and, gt, gte, lt, sql } from "drizzle-orm";
import { writeAll, type Database, type Write } from "./database/database.js";
import { heartbeat, outages } from "./database/schema.js";
import type { Log } from "./log.js";

export const BEAT_EVERY_MS = 5000;
/** A longer gap between two beats is an outage. */
const LATE_MS = 8000;
/** A clock that has gained or lost more than this since the last look has been set. */
const JUMP_MS = 500;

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
  /** A clock that is never set, with any origin. */
  steadyNow(): number;
}

/**
 * A room cannot tell an outage from being idle, so the site writes down when all was well, and the gaps are the
 * outages. Each runs from the last beat before it: players are credited up to one beat too much, never too little.
 * A jump of the clock is a break too: forward it leaves a gap, and backward it takes back what now lies ahead.
 */
export class Heartbeat {
  /** Known breaks that no beat has recorded yet. They count however short they were; a start is one. */
  #breaks = 1;
  #lastWriteFailed = false;
  #beating?: Promise<void>;
  #clockOffset?: number;

  constructor(private readonly needs: Needs) {}

  noteBreak(): void {
    this.#breaks++;
  }

  /** Writes a beat if the rooms are well. It never throws. */
  beat(): Promise<void> {
    return (this.#beating ??= this.#beat().finally(() => (this.#beating = undefined)));
  }

  /**
   * The outages that ended after `since`, oldest first. It only reads, so it answers under a lock too, unless the
   * clock was set back: then no outage could be told until a beat has been written.
   */
  async outagesSince(since: number): Promise<Outage[]> {
    let outages = await this.#read(since);
    if (!outages) outages = await this.beat().then(() => this.#read(since));
    if (!outages) throw new Error("The clock was set back, and no heartbeat could be written since.");
    return outages;
  }

  async #read(since: number): Promise<Outage[] | undefined> {
    const { db } = this.needs;
    const now = this.#now();
    const broken = this.#breaks > 0;
    const [past, [last]] = await db.batch([
      db
        .select({ from: outages.beganAt, to: outages.endedAt })
        .from(outages)
        .where(gt(outages.endedAt, since))
        .orderBy(outages.endedAt),
      db.select().from(heartbeat),
    ]);
    if (last && broken && last.at > now + LATE_MS) return undefined;
    const ongoing = last && now - last.at > (broken ? 0 : LATE_MS);
    return ongoing ? [...past, { from: last.at, to: now }] : past;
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

  /** Tells the time, and notes a break if the clock has been set. */
  #now(): number {
    const { now, steadyNow, log } = this.needs;
    const offset = now() - steadyNow();
    const jump = offset - (this.#clockOffset ?? offset);
    this.#clockOffset = offset;
    if (Math.abs(jump) > JUMP_MS) {
      this.noteBreak();
      log.info("clock-jumped", { seconds: Math.round(jump / 1000) });
    }
    return now();
  }

  /**
   * If the last beat is far ahead of `at`, forgets all after `at`. Those hours come again, and must take new outages
   * and not bring back the old. No player loses by it: the clock has given them all that time back.
   */
  #rewind(at: number): Write[] {
    const { db } = this.needs;
    const isAhead = sql`(select at from heartbeat) > ${at + LATE_MS}`;
    return [
      db.delete(outages).where(and(gte(outages.beganAt, at), isAhead)),
      db
        .update(outages)
        .set({ endedAt: at })
        .where(and(gt(outages.endedAt, at), isAhead)),
      db.update(heartbeat).set({ at }).where(isAhead),
    ];
  }

  async #beat(): Promise<void> {
    const { db, log } = this.needs;
    this.#now();
    const breaks = this.#breaks;
    try {
      await this.needs.checkRooms();
    } catch (error) {
      this.noteBreak();
      return log.error("rooms-not-ready", error);
    }
    const at = this.#now();
    const gap = db
      .select({ endedAt: sql<number>`${at}`.as("ended_at"), beganAt: heartbeat.at })
      .from(heartbeat)
      .where(lt(heartbeat.at, breaks > 0 ? at : at - LATE_MS));
    try {
      await writeAll(db, [
        db.insert(outages).select(gap).onConflictDoNothing(),
        // Without a break, a beat that lies ahead is another site's.
        ...(breaks > 0 ? this.#rewind(at) : []),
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
