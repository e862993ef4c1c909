import type { Rate } from "@hinoki-go/rules/protocol";
import { SteadyTime } from "./steady-time.js";

const SWEEP_ABOVE = 1000;

/** A leaky bucket for each key. A bucket is one number: the time at which it will be empty again. */
export class RateLimit<Key = string> {
  private readonly emptyAt = new Map<Key, number>();
  private sweepAbove = SWEEP_ABOVE;
  private readonly time = new SteadyTime();

  constructor(private readonly rate: Rate) {}

  /** Counts `uses` and says whether they were within the limit. Refused ones are not counted. */
  allows(key: Key, clock: number, uses = 1): boolean {
    if (this.wait(key, clock, uses) > 0) return false;
    const now = this.time.at(clock);
    this.emptyAt.set(key, now + this.backlog(key, now, uses));
    if (this.emptyAt.size > this.sweepAbove) this.sweep(now);
    return true;
  }

  /** Milliseconds until `uses` would be allowed. */
  wait(key: Key, clock: number, uses = 1): number {
    const now = this.time.at(clock);
    return Math.max(0, this.backlog(key, now, uses) - this.rate.burst * this.rate.everyMs);
  }

  /** Gives back a use that turned out not to count. */
  refund(key: Key): void {
    const emptyAt = this.emptyAt.get(key);
    if (emptyAt) this.emptyAt.set(key, emptyAt - this.rate.everyMs);
  }

  private backlog(key: Key, now: number, uses: number): number {
    return Math.max(0, (this.emptyAt.get(key) ?? now) - now) + uses * this.rate.everyMs;
  }

  private sweep(now: number): void {
    for (const [key, emptyAt] of this.emptyAt) if (emptyAt <= now) this.emptyAt.delete(key);
    this.sweepAbove = Math.max(SWEEP_ABOVE, 2 * this.emptyAt.size);
  }
}
