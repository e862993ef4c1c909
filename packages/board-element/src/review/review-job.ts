import type { Coaching, Mistake, Review, ReviewProgress } from "@hinoki-go/engine";
import type { Color } from "@hinoki-go/rules";
import type { ReactiveController, ReactiveElement } from "lit";
import type { EngineAccess } from "../context/engine-context.js";

import { fingerprint } from "./fingerprint.js";

/** Where a page keeps finished reviews, which are plain data. A `Map` will do. The key names the game and the color. */
export interface ReviewStore {
  get(key: string): Coaching | undefined | Promise<Coaching | undefined>;
  set(key: string, review: Coaching): unknown;
}

/** What to review, beyond the record. */
interface ReviewTerms {
  /** The same for records of the same game. */
  identity: string;
  color: Color | undefined;
}

interface ReviewHost extends ReactiveElement {
  kept?: ReviewStore | undefined;
}

/** A provided engine of the first release gives only a plain review. */
export const isCoaching = (review: Review | undefined): review is Coaching => !!review && "coached" in review;

/** Whether it was found without the engine's network, so that another try may do better. */
export const isRough = (finding: { usedNetwork?: boolean } | undefined): boolean =>
  finding?.usedNetwork === false;

interface ReviewListener {
  finished(review: Review): void;
  failed(error: Error): void;
}

/** The review of a whole game. It stops when the element leaves the page, and starts again on its return. */
export class ReviewJob implements ReactiveController {
  progress: ReviewProgress | undefined;
  review: Review | undefined;
  failure: Error | undefined;
  private sgf: string | undefined;
  private terms: ReviewTerms | undefined;
  /** Of this game, by color. */
  private readonly finished = new Map<Color | undefined, Review>();
  private job = new AbortController();

  constructor(
    private readonly host: ReviewHost,
    private readonly engine: EngineAccess,
    private readonly listener: ReviewListener,
  ) {
    host.addController(this);
  }

  get isRunning(): boolean {
    return !!this.sgf && !this.review && !this.failure;
  }

  /** Drops what was found so far, and reviews this record, if there is one. */
  start(sgf: string | undefined, terms?: ReviewTerms): void {
    this.job.abort();
    if (!terms || terms.identity !== this.terms?.identity) this.finished.clear();
    this.terms = terms;
    this.sgf = sgf;
    this.progress = this.review = this.failure = undefined;
    if (sgf) void this.run(sgf, (this.job = new AbortController()).signal);
  }

  hostConnected(): void {
    if (!this.review) this.start(this.sgf, this.terms);
  }

  hostDisconnected(): void {
    this.job.abort();
  }

  private async run(sgf: string, signal: AbortSignal): Promise<void> {
    const color = this.terms?.color;
    try {
      const review = await (this.finished.get(color) ?? this.keptOrNew(sgf, signal));
      if (signal.aborted) return;
      if (!isRough(review)) this.finished.set(color, review);
      this.listener.finished((this.review = review));
    } catch (error) {
      if (!signal.aborted && this.host.isConnected) this.listener.failed((this.failure = error as Error));
    }
    this.host.requestUpdate();
  }

  private async keptOrNew(sgf: string, signal: AbortSignal): Promise<Review> {
    const { identity = sgf, color } = this.terms ?? {};
    const { kept } = this.host;
    const key = `${fingerprint(identity)}-${color ?? "both"}`;
    const known = kept && (await quietly(() => kept.get(key)));
    if (isCoaching(known)) return known;

    // Another color's review has drawn the curve already.
    const [drawn] = this.finished.values();
    const onProgress = (progress: ReviewProgress): void => {
      this.progress = drawn ? { ...progress, winRate: drawn.winRate, score: drawn.score } : progress;
      this.host.requestUpdate();
    };
    const engine = await this.engine.get();
    if (typeof engine.coach !== "function") {
      const review = await engine.review(sgf, { signal, onProgress });
      const own = (all: Mistake[]): Mistake[] => all.filter((mistake) => mistake.color === color);
      return color
        ? { ...review, mistakes: own(review.mistakes), scoreMistakes: own(review.scoreMistakes) }
        : review;
    }
    const coaching = await engine.coach(sgf, { signal, onProgress, color });
    if (kept && !isRough(coaching)) await quietly(() => kept.set(key, coaching));
    return coaching;
  }
}

/** Storage that fails costs only the time of a new review. */
async function quietly<Result>(use: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
