import type { Review, ReviewProgress } from "@hinoki-go/engine";
import type { ReactiveController, ReactiveElement } from "lit";
import type { EngineAccess } from "../context/engine-context.js";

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
  private job = new AbortController();

  constructor(
    private readonly host: ReactiveElement,
    private readonly engine: EngineAccess,
    private readonly listener: ReviewListener,
  ) {
    host.addController(this);
  }

  get isRunning(): boolean {
    return !!this.sgf && !this.review && !this.failure;
  }

  /** Drops what was found so far, and reviews this record, if there is one. */
  start(sgf: string | undefined): void {
    this.job.abort();
    this.sgf = sgf;
    this.progress = this.review = this.failure = undefined;
    if (sgf) void this.run(sgf, (this.job = new AbortController()).signal);
  }

  hostConnected(): void {
    if (!this.review) this.start(this.sgf);
  }

  hostDisconnected(): void {
    this.job.abort();
  }

  private async run(sgf: string, signal: AbortSignal): Promise<void> {
    const onProgress = (progress: ReviewProgress): void => {
      this.progress = progress;
      this.host.requestUpdate();
    };
    try {
      const engine = await this.engine.get();
      const review = await engine.review(sgf, { signal, onProgress });
      if (!signal.aborted) this.listener.finished((this.review = review));
    } catch (error) {
      if (!signal.aborted && this.host.isConnected) this.listener.failed((this.failure = error as Error));
    }
    this.host.requestUpdate();
  }
}
