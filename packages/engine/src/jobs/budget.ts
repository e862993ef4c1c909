import type { Progress } from "../api/types.js";
import type { Search } from "../search/search.js";
import type { Work } from "./job.js";

/** Work ends at whichever limit comes first. */
export interface Limits {
  playouts?: number;
  timeMs?: number;
  /** Played even if the time is up. */
  leastPlayouts?: number;
  /** Whether to stop once the rest of the time could not change the move. */
  savesTime?: boolean;
}

const STEPS_PER_VERDICT = 16;

/** The time and playouts of one job, which its searches share. */
export class Budget {
  playouts = 0;
  private readonly began = performance.now();

  constructor(private readonly limits: Limits) {}

  /** From 0 to 1. */
  get spent(): number {
    const { playouts = Infinity, timeMs = Infinity, leastPlayouts } = this.limits;
    const share = Math.max(this.playouts / playouts, (performance.now() - this.began) / timeMs);
    return Math.min(1, share, leastPlayouts ? this.playouts / leastPlayouts : 1);
  }

  /** Runs `search` for one simulation at least, until the share `until` of the budget is spent. */
  *spend(search: Search, until: number = 1): Work<void, Progress> {
    for (let step = 1; ; step++) {
      const before = search.playouts;
      search.simulate();
      this.playouts += search.playouts - before;
      const fraction = this.spent;
      if (fraction >= until) return;
      if (this.limits.savesTime && step % STEPS_PER_VERDICT === 0 && this.isDecided(search, fraction)) return;
      yield { fraction, playouts: this.playouts };
    }
  }

  private isDecided(search: Search, spent: number): boolean {
    const playoutsLeft = (this.playouts * (1 - spent)) / spent;
    // The runner-up never gets all that is left.
    return spent > 0.2 && search.leadInPlayouts > 0.7 * playoutsLeft;
  }
}
