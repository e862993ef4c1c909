import { RateLimit } from "@hinoki-go/party/protocol";
import { HttpRefusal } from "./refusal.js";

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
  picturesByAddress: { count: 60, per: MINUTE },
  studiesByAddress: { count: 300, per: HOUR },
  adjustmentsByPuzzleAndAddress: { count: 3, per: 7 * 24 * HOUR },
  exportsByPlayer: { count: 10, per: HOUR },
};

type RateName = keyof typeof RATES;

/** The site's rates, counted in this process's memory. */
export class RateLimits {
  readonly #limits = new Map<RateName, RateLimit>();

  constructor(private readonly now: () => number) {}

  /** Counts one use, or throws a refusal that says how long to wait. */
  spend(rate: RateName, key: string): void {
    const [limit, now] = [this.#limitOf(rate), this.now()];
    if (limit.allows(key, now)) return;
    const wait = Math.ceil(limit.wait(key, now) / 1000);
    throw new HttpRefusal("too-fast", `Too many requests (${rate}). Try again in ${wait} s.`, wait);
  }

  /** Counts one use, if there is room for it. */
  allows(rate: RateName, key: string): boolean {
    return this.#limitOf(rate).allows(key, this.now());
  }

  refund(rate: RateName, key: string): void {
    this.#limitOf(rate).refund(key);
  }

  #limitOf(rate: RateName): RateLimit {
    const { count, per } = RATES[rate];
    const limit = this.#limits.get(rate) ?? new RateLimit({ burst: count, everyMs: per / count });
    this.#limits.set(rate, limit);
    return limit;
  }
}
