import type { Engine, Estimate, Review, ReviewProgress } from "@hinoki-go/engine";
import type { Game } from "@hinoki-go/rules";
import type { ReactiveController, ReactiveElement } from "lit";
import { EngineAccess } from "../context/engine-context.js";

interface ReviewListener {
  finished(review: Review): void;
  failed(error: Error): void;
}

/** The engine's work for a review. It stops when the element leaves the page, and starts again on its return. */
export class ReviewRun implements ReactiveController {
  progress: ReviewProgress | undefined;
  review: Review | undefined;
  /** Of the position on the board, if that is in a variation. */
  estimate: Estimate | undefined;
  private readonly engine: EngineAccess;
  private sgf: string | undefined;
  private reviewing = new AbortController();
  private estimating = new AbortController();

  constructor(
    private readonly host: ReactiveElement,
    private readonly listener: ReviewListener,
  ) {
    this.engine = new EngineAccess(host);
    host.addController(this);
  }

  /** Drops what was found so far, and reviews this record, if there is one. */
  start(sgf: string | undefined): void {
    this.hostDisconnected();
    this.sgf = sgf;
    this.progress = this.review = undefined;
    if (!sgf) return;
    const { signal } = (this.reviewing = new AbortController());
    const onProgress = (progress: ReviewProgress): void => {
      this.progress = progress;
      this.host.requestUpdate();
    };
    void this.ask(signal, async (engine) => {
      this.review = await engine.review(sgf, { signal, onProgress });
      this.listener.finished(this.review);
    });
  }

  judge(variation: Game | undefined): void {
    this.estimating.abort();
    this.estimate = undefined;
    if (!variation) return;
    const { signal } = (this.estimating = new AbortController());
    void this.ask(
      signal,
      async (engine) => void (this.estimate = await engine.estimate(variation, { signal })),
    );
  }

  hostConnected(): void {
    if (!this.review) this.start(this.sgf);
  }

  hostDisconnected(): void {
    this.reviewing.abort();
    this.estimating.abort();
  }

  private async ask(signal: AbortSignal, work: (engine: Engine) => Promise<void>): Promise<void> {
    try {
      await work(await this.engine.get());
    } catch (error) {
      if (!signal.aborted && this.host.isConnected) this.listener.failed(error as Error);
    }
    this.host.requestUpdate();
  }
}
