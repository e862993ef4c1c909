import type { Progress } from "../api/types.js";
import type { Search } from "../search/search.js";
import { until } from "../until.js";
import type { JobWork } from "./job.js";

/** Work ends at whichever limit comes first. */
export interface Limits {
  playouts?: number;
  timeMs?: number;
  /** Played even if the time is up. */
  leastPlayouts?: number;
}

/** The time and playouts of one job, which its searches share. */
export class Budget {
  playouts = 0;
  private readonly began = performance.now();

  constructor(readonly limits: Limits) {}

  /** From 0 to 1. */
  get spent(): number {
    const { playouts = Infinity, leastPlayouts } = this.limits;
    const share = Math.max(this.playouts / playouts, this.timeSpent);
    return Math.min(1, share, leastPlayouts ? this.playouts / leastPlayouts : 1);
  }

  /** Whether the least playouts would, at the pace so far, take longer than the time. */
  get isLate(): boolean {
    return this.playouts < (this.limits.leastPlayouts ?? 0) * this.timeSpent;
  }

  private get timeSpent(): number {
    return (performance.now() - this.began) / (this.limits.timeMs ?? Infinity);
  }

  /** Runs `search` for one simulation at least, until the share `until` of the budget is spent, and never past all of it. */
  *spend(search: Search, until: number = 1): JobWork<void, Progress> {
    // Other workers' playouts arrive between the steps.
    for (let counted = search.playouts; ;) {
      search.simulate();
      this.playouts += search.playouts - counted;
      counted = search.playouts;
      const fraction = this.spent;
      // Written so that a share that is no number ends the search too.
      if (!(fraction < Math.min(until, 1))) return;
      yield { fraction, playouts: this.playouts };
    }
  }

  /** Spends all of it, unless the tree is full before. */
  *fill(search: Search): JobWork<void, Progress> {
    yield* until(() => search.isFull, this.spend(search));
  }
}
