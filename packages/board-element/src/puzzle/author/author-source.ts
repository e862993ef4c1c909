import { runInSlices } from "@hinoki-go/engine/solver";
import type { Cursor } from "@hinoki-go/rules/record";
import { html, nothing, type TemplateResult } from "lit";
import type { PuzzleText, PuzzleFault } from "../../language/en/puzzle.js";
import { RecordLoader, type RecordHost } from "../../record-files/record-loader.js";
import { icon, STEP_ICONS } from "../../theme/icon.js";
import type { PuzzleJudge } from "../judge.js";
import { judgeFor } from "./author-judge.js";
import { listProblems, NoPuzzleError, readProblem } from "./lines.js";

export interface PuzzleListener {
  /** The puzzle to show, or nothing while there is none. */
  posed(judge: PuzzleJudge | undefined): void;
  failed(fault: PuzzleFault, cause?: unknown): void;
}

/** The problems of the element's `sgf` or `src`, one at a time. */
export class AuthorSource {
  /** Counted from 1. */
  number = 1;
  private problems: (() => Cursor)[] = [];
  private opening = new AbortController();
  private readonly loader: RecordLoader;

  constructor(
    host: RecordHost,
    private readonly listener: PuzzleListener,
  ) {
    this.loader = new RecordLoader(host, (records) => {
      this.opening.abort();
      this.problems = listProblems(records ?? []);
      if (host.sgf || host.src) listener.posed(undefined);
      if (records) void this.open(1);
    });
  }

  get error(): string | undefined {
    return this.loader.error;
  }

  pager(text: PuzzleText): TemplateResult | typeof nothing {
    const total = this.problems.length;
    if (total < 2) return nothing;
    const button = (way: "previous" | "next", number: number): TemplateResult => {
      const exists = number >= 1 && number <= total;
      return html`<button
        data-repeats
        class="icon quiet"
        aria-label=${text[way]}
        aria-disabled=${!exists}
        @click=${() => exists && this.open(number)}
      >
        ${icon(STEP_ICONS[way])}
      </button>`;
    };
    return html`<p class="caption muted" part="caption">
      ${button("previous", this.number - 1)}<span aria-live="polite">${text.problem(this.number, total)}</span
      >${button("next", this.number + 1)}
    </p>`;
  }

  private async open(number: number): Promise<void> {
    this.opening.abort();
    const { signal } = (this.opening = new AbortController());
    this.number = number;
    this.loader.attempt(() => this.listener.posed(undefined));
    try {
      const judge = await runInSlices(judgeFor(readProblem(this.problems[number - 1]!())), { signal });
      if (!signal.aborted) this.listener.posed(judge);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof NoPuzzleError) return this.listener.failed(error.code);
      this.loader.attempt(() => {
        throw error;
      });
    }
  }
}
