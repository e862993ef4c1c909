import { Refusal } from "./refusal.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** `count` at once, and as many again in each `per`. Those by address leave room for a school behind one. */
export const RATES = {
  requestsByAddress: { count: 6000, per: MINUTE },
  guestsByAddress: { count: 200, per: HOUR },
  passwordsByAddress: { count: 200, per: 10 * MINUTE },
  wrongPasswordsByNameAndAddress: { count: 10, per: 10 * MINUTE },
  wrongPasswordsByName: { count: 100, per: HOUR },
  changesByPlayer: { count: 240, per: MINUTE },
  downloadsByAddress: { count: 300, per: 5 * MINUTE },
  exportsByPlayer: { count: 10, per: HOUR },
};

type Rate = keyof typeof RATES;

const REMEMBERED_KEYS = 50_000;

/** Leaky buckets in this process's memory. Each is one number: the time at which it will be empty again. */
export class RateLimits {
  readonly #buckets = new Map<Rate, Map<string, number>>();

  constructor(private readonly now: () => number) {}

  /** Counts one use, or throws a refusal that says how long to wait. */
  spend(rate: Rate, key: string): void {
    const { count, per } = RATES[rate];
    const now = this.now();
    const buckets = this.#bucketsOf(rate);
    const emptyAt = Math.max(buckets.get(key) ?? 0, now) + per / count;
    const wait = Math.ceil((emptyAt - now - per) / 1000);
    if (wait > 0) throw new Refusal("too-fast", `Too many requests (${rate}). Try again in ${wait} s.`, wait);
    // A Map keeps its order, so its first key is the one that has been quiet longest.
    buckets.delete(key);
    buckets.set(key, emptyAt);
    const [[oldest, oldestEmptyAt]] = buckets;
    if (buckets.size > REMEMBERED_KEYS || oldestEmptyAt < now) buckets.delete(oldest);
  }

  /** Gives back a use that turned out not to count. */
  refund(rate: Rate, key: string): void {
    const buckets = this.#bucketsOf(rate);
    const emptyAt = buckets.get(key);
    if (emptyAt) buckets.set(key, emptyAt - RATES[rate].per / RATES[rate].count);
  }

  #bucketsOf(rate: Rate): Map<string, number> {
    const buckets = this.#buckets.get(rate) ?? new Map<string, number>();
    this.#buckets.set(rate, buckets);
    return buckets;
  }
}
