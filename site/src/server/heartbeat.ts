import { and, gt, gte, lt, sql, type SQL } from "drizzle-orm";
import { writeAll, type Database, type Write } from "./database/database.js";
import { heartbeat, outages, seats } from "./database/schema.js";
import type { Log } from "./log.js";

export const BEAT_EVERY_MS = 5000;
/** A longer gap between two beats is an outage. */
const LATE_MS = 8000;
/** While no live game runs, a site that may rest looks for work this often, and beats this often. */
const REST = { lookEveryMs: 30_000, beatEveryMs: 300_000, lateMs: 360_000 };
/** A game that starts needs a beat that is followed by the next in time. */
const FRESH_MS = 1000;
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
  /** Called when the clock has been set back by more than a beat. */
  onSetBack?(): void;
  /** Whether to beat seldom while no live game runs, as rooms elsewhere may charge for each request. */
  mayRest?: boolean;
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
  #beatAt = -Infinity;
  #awakeUntil = -Infinity;
  #restUntil = -Infinity;

  constructor(private readonly needs: Needs) {}

  noteBreak(): void {
    this.#breaks++;
  }

  /** Called every `BEAT_EVERY_MS`: beats if it is time. False while the site rests. It never throws. */
  async tick(): Promise<boolean> {
    const at = this.needs.steadyNow();
    if (at < this.#restUntil) return false;
    const isCalm = await this.#isCalm().catch(() => false);
    const rests = isCalm && at >= this.#awakeUntil;
    if (rests) this.#restUntil = at + REST.lookEveryMs - BEAT_EVERY_MS / 2;
    const isOwed = this.#breaks > 0 || this.#lastWriteFailed;
    if (!rests || isOwed || at - this.#beatAt >= REST.beatEveryMs) await this.beat();
    return true;
  }

  /** Ends the rest. It has to come before a live game starts, or the rest would count as an outage. */
  async wake(): Promise<void> {
    if (!this.needs.mayRest) return;
    const at = this.needs.steadyNow();
    this.#restUntil = -Infinity;
    this.#awakeUntil = at + REST.lookEveryMs;
    if (at - this.#beatAt > FRESH_MS) await this.beat();
  }

  async #isCalm(): Promise<boolean> {
    const { db, mayRest } = this.needs;
    if (!mayRest) return false;
    return !(await db
      .select({ id: seats.gameId })
      .from(seats)
      .where(sql`live`)
      .limit(1)
      .get());
  }

  /** The longest gap that is no outage. The database works it out, so that it fits the beat that it is held against. */
  get #lateMs(): SQL<number> {
    const atRest = this.needs.mayRest ? REST.lateMs : LATE_MS;
    return sql<number>`(case when exists (select 1 from seats where live) then ${LATE_MS} else ${atRest} end)`;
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
      db.select({ at: heartbeat.at, lateMs: this.#lateMs }).from(heartbeat),
    ]);
    if (last && broken && last.at > now + LATE_MS) return undefined;
    const ongoing = last && now - last.at > (broken ? 0 : last.lateMs);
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
      if (jump < -BEAT_EVERY_MS) this.needs.onSetBack?.();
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
    const steadyAt = this.needs.steadyNow();
    const gap = db
      .select({ endedAt: sql<number>`${at}`.as("ended_at"), beganAt: heartbeat.at })
      .from(heartbeat)
      .where(lt(heartbeat.at, breaks > 0 ? at : sql`${at} - ${this.#lateMs}`));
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
      this.#beatAt = steadyAt;
      this.#lastWriteFailed = false;
    } catch (error) {
      this.#lastWriteFailed = true;
      log.error("database-takes-no-writes", error);
    }
  }
}
