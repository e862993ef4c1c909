import type { Analysis, Engine, Estimate } from "@hinoki-go/engine";
import type { Color, Game, Point } from "@hinoki-go/rules";
import type { ReactiveController, ReactiveElement } from "lit";
import type { EngineAccess } from "../context/engine-context.js";
import { visitsOf } from "./candidates.js";
import { isRough } from "./review-job.js";

/** What a position gets while the whole game is under review, which has only so much time. */
const BRIEF_PLAYOUTS = 300;
/** A report is shown once it has read this much more, so that the figures settle and do not flicker. */
const NEWS = { share: 0.25, visits: 300 };

export interface PositionQuestion {
  game: Game;
  /** A record may give one side two moves in a row. */
  color: Color;
  /** Legal moves that need a figure. */
  include: (Point | "pass")[];
  isBrief: boolean;
}

interface Finding {
  color: Color;
  estimate: Estimate;
  analysis?: Analysis;
}

/** The engine's thoughts on the position that is shown. It thinks only while somebody can see them. */
export class PositionAnalysis implements ReactiveController {
  /** False for a host's engine that has no `analyze`. That one gives only estimates. */
  hasCandidates = true;
  failure: Error | undefined;
  private readonly findings = new WeakMap<Game, Finding>();
  private question: PositionQuestion | undefined;
  private job: AbortController | undefined;
  private isInView = true;
  private readonly viewport = new IntersectionObserver((entries) => {
    this.isInView = entries.at(-1)!.isIntersecting;
    this.startOrRest();
  });

  constructor(
    private readonly host: ReactiveElement,
    private readonly engine: EngineAccess,
  ) {
    host.addController(this);
  }

  get estimate(): Estimate | undefined {
    return this.finding?.estimate;
  }

  get analysis(): Analysis | undefined {
    return this.finding?.analysis;
  }

  /** Without a question, the engine rests. The same question again changes nothing. */
  ask(question: PositionQuestion | undefined): void {
    const terms = (of?: PositionQuestion): string => [of?.color, of?.include, of?.isBrief].join();
    if (question?.game === this.question?.game && terms(question) === terms(this.question)) return;
    this.question = question;
    this.failure = undefined;
    this.rest();
    this.startOrRest();
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.startOrRest);
    this.viewport.observe(this.host);
    this.startOrRest();
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.startOrRest);
    this.viewport.disconnect();
    this.rest();
  }

  private get finding(): Finding | undefined {
    const { question } = this;
    const finding = question && this.findings.get(question.game);
    return finding?.color === question?.color ? finding : undefined;
  }

  private rest(): void {
    this.job?.abort();
    this.job = undefined;
  }

  private readonly startOrRest = (): void => {
    const { question, host } = this;
    if (!question || !host.isConnected || !this.isInView || document.hidden) return this.rest();
    if (this.job) return;
    const { signal } = (this.job = new AbortController());
    this.engine
      .get()
      .then((engine) => this.think(engine, question, signal))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.failure = error as Error;
        host.requestUpdate();
      });
  };

  private async think(engine: Engine, question: PositionQuestion, signal: AbortSignal): Promise<void> {
    const { game, color, include, isBrief } = question;
    const asked = color === game.toPlay ? game : game.edit({}, color);
    const keep = (estimate: Estimate, analysis?: Analysis): void => {
      this.findings.set(game, { color, estimate, analysis });
      this.host.requestUpdate();
    };
    const take = (analysis: Analysis, isLast = false): void => {
      const known = isRough(this.analysis) && !isRough(analysis) ? undefined : this.analysis;
      const visits = known ? visitsOf(known) : 0;
      const lacksMove = include.some((point) => !known?.candidates.some((each) => each.point === point));
      const margin = isLast ? 0 : Math.min(NEWS.share * visits, NEWS.visits);
      if (!signal.aborted && (lacksMove || visitsOf(analysis) >= visits + margin)) keep(analysis, analysis);
    };
    signal.throwIfAborted();
    this.hasCandidates = typeof engine.analyze === "function";
    if (!this.hasCandidates) return keep(await engine.estimate(asked, { signal }));
    const limit = isBrief ? { playouts: BRIEF_PLAYOUTS } : {};
    take(await engine.analyze(asked, { ...limit, include, signal, onProgress: (news) => take(news) }), true);
  }
}
