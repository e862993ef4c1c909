import type { Rate } from "./limits.js";

const SWEEP_ABOVE = 1000;

/** A leaky bucket for each key. A bucket is one number: the time at which it will be empty again. */
export class RateLimit<Key = string> {
  private readonly emptyAt = new Map<Key, number>();
  private sweepAbove = SWEEP_ABOVE;

  constructor(private readonly rate: Rate) {}

  /** Counts `uses` and says whether they were within the limit. Refused ones are not counted. */
  allows(key: Key, now: number, uses = 1): boolean {
    const { burst, everyMs } = this.rate;
    const emptyAt = Math.max(this.emptyAt.get(key) ?? 0, now) + uses * everyMs;
    if (emptyAt - now > burst * everyMs) return false;
    this.emptyAt.set(key, emptyAt);
    if (this.emptyAt.size > this.sweepAbove) this.sweep(now);
    return true;
  }

  private sweep(now: number): void {
    for (const [key, emptyAt] of this.emptyAt) if (emptyAt <= now) this.emptyAt.delete(key);
    this.sweepAbove = Math.max(SWEEP_ABOVE, 2 * this.emptyAt.size);
  }
}
