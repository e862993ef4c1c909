import type { Move } from "@hinoki-go/rules";
import { html, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { Announcer } from "../element/announcer.js";
import { emit, type GoErrorDetail } from "../element/emit.js";
import { GoContainer } from "../element/go-container.js";
import { puzzleText, type PuzzleFault, type PuzzleText } from "../language/en/puzzle.js";
import { Localizer } from "../language/localizer.js";
import type { LessonDetail } from "../lesson/go-lesson.js";
import { PuzzleAttempt, type PuzzleVerdict } from "./attempt.js";
import type { PuzzleListener } from "./author/author-source.js";
import { boardView } from "./diagram.js";
import { headerView, type PuzzleName } from "./header.js";
import type { Notes, PuzzleJudge } from "./judge.js";
import { remarkOn } from "./remark.js";
import { PuzzleSource } from "./source.js";
import { puzzleStyles } from "./styles.js";

/** The detail of a puzzle's `go-solved`, `go-failed` and `go-revealed`. */
export interface PuzzleDetail {
  /** The id of a shipped puzzle. */
  puzzle?: string | undefined;
  /** The date of a puzzle of the day, as YYYY-MM-DD. */
  date?: string | undefined;
  /** Which problem of an author's record it is, counted from 1. */
  problem?: number | undefined;
  /** How many tries have failed so far. */
  mistakes: number;
}

const EVENTS = { solved: "go-solved", failed: "go-failed", shown: "go-revealed" };

/**
 * A puzzle that answers every move: the puzzle of the day, one of the 1,000 that ship with it, or
 * an author's own SGF.
 *
 * @tag go-puzzle
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the page's language.
 * @slot - Your own buttons or links, after the puzzle's.
 * @slot aside - Anything of your own, under the buttons.
 * @fires {CustomEvent<PuzzleDetail>} go-solved - The puzzle was solved, and its solution had not been shown.
 * @fires {CustomEvent<PuzzleDetail>} go-failed - A move was wrong.
 * @fires {CustomEvent<PuzzleDetail>} go-revealed - The player asked for the solution.
 * @fires {CustomEvent<GoErrorDetail>} go-error - There is no such puzzle, or the record is none or cannot be loaded.
 * @csspart board - The `<go-board>`.
 * @csspart title - The task, such as "Black to live".
 * @csspart caption - The puzzle's name, date and level.
 * @csspart message - What to do, the verdict on a move, or an error.
 * @csspart comment - The author's comment.
 * @csspart controls - The buttons.
 * @cssprop --go-puzzle-height - The height that the puzzle fits itself into. By default the window's.
 */
export class GoPuzzle extends GoContainer {
  static override styles: CSSResultGroup = [GoContainer.styles, puzzleStyles];

  /** Shows the puzzle of the day, by the visitor's calendar. */
  @property({ type: Boolean }) daily = false;

  /** Shows the puzzle of this day instead, written as YYYY-MM-DD. */
  @property() date: string | undefined;

  /** The id of a shipped puzzle: its level and number, `0-1` to `0-250` for capturing and `1-1` to `5-150` for life and death. It wins over `daily` and `date`. */
  @property() puzzle: string | undefined;

  /** The URL of an SGF file with a problem, or a collection of them. It wins over the shipped puzzles. */
  @property() src: string | undefined;

  /** SGF text. It wins over `src`. */
  @property() sgf: string | undefined;

  /** Says that the player has seen this puzzle's solution before, so that solving it does not count. */
  @property({ type: Boolean }) revealed = false;

  protected override readonly coordinatesByDefault = true;

  /** @internal */
  @state() protected attempt: PuzzleAttempt | undefined;
  @state() private fault: PuzzleFault | undefined;

  private readonly localizer = new Localizer(this, puzzleText);
  private wording: ((text: PuzzleText) => PuzzleText) | undefined;
  private readonly announcer = new Announcer();
  /** @internal */
  protected readonly source = this.follow({
    posed: (judge) => this.pose(judge),
    failed: (fault, cause) => this.fail(fault, cause),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.attempt?.resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attempt?.stop();
  }

  protected override render(): TemplateResult {
    const { attempt, fault, source } = this;
    const { text } = this;
    const error = fault ? text.errors[fault] : source.author?.error;
    return html`<div class="frame">
      <div class="puzzle ${error ? "broken" : ""}">
        ${headerView(source, attempt?.judge, text, this.localizer.language)}
        ${
          error
            ? html`<p class="message error" part="message" role="alert">${error}</p>`
            : attempt
              ? this.renderAttempt(attempt)
              : html`<p class="waiting muted">${text.loading}</p>`
        }
      </div>
      ${this.announcer.region}
    </div>`;
  }

  private renderAttempt(attempt: PuzzleAttempt): TemplateResult {
    const { text } = this;
    const { judge, game, verdict, mistake } = attempt;
    const { tone, headline, detail } = remarkOn(attempt, this.counts, text);
    const { marks, comment } = this.notes(attempt);
    const isFresh = game === judge.start && !verdict;
    const marked = judge.notes(judge.start).marks.map(({ point }) => point);
    const open = judge.region?.filter((point) => !judge.start.position.at(point)).sort() ?? [];
    return html`${judge.goal ? html`<p class="visually-hidden">${text.stones(marked.join(", "), open.join(", "))}</p>` : nothing}
      ${boardView(attempt, marks, (event) => this.choose(attempt, event.detail))}
      <div class="words stack">
        ${headline || !comment ? html`<p class="remark ${tone}" part="message"><strong>${headline}</strong> ${detail}</p>` : nothing}
        ${comment ? html`<p class="comment" part="comment" dir="auto" tabindex="0" role="note">${comment}</p>` : nothing}
      </div>
      <div class="controls row" part="controls">
        ${
          isFresh
            ? nothing
            : html`<button
                class=${verdict === "failed" || verdict === "shown" ? "primary" : ""}
                @click=${() => this.goBack(() => attempt.retry())}
              >
                ${text.retry}
              </button>`
        }
        ${
          mistake && mistake.previous !== judge.start
            ? html`<button @click=${() => this.goBack(() => attempt.takeBack())}>${text.takeBack}</button>`
            : nothing
        }
        ${this.renderMoreButtons?.(attempt)}
        ${verdict === "solved" ? nothing : html`<button @click=${() => attempt.reveal()}>${text.reveal}</button>`}
        <slot></slot>
      </div>
      <slot name="aside"></slot>`;
  }

  /** @internal */
  protected renderMoreButtons?(attempt: PuzzleAttempt): unknown;

  /** @internal */
  protected follow(listener: PuzzleListener): PuzzleName {
    return new PuzzleSource(this, listener);
  }

  /** @internal */
  protected notes({ judge, game }: PuzzleAttempt): Notes {
    return judge.notes(game);
  }

  /** @internal */
  protected get text(): PuzzleText {
    const { text } = this.localizer;
    return this.wording?.(text) ?? text;
  }

  private get counts(): boolean {
    // Frameworks hand a bare attribute to the property as "".
    return !this.attempt?.revealed && (this.revealed ?? false) === false;
  }

  private choose(attempt: PuzzleAttempt, { point }: Move): void {
    if (!attempt.takesMoves) return;
    const { text } = this;
    const refusal = attempt.game.refusal(point);
    const board = this.renderRoot.querySelector("go-board")!;
    if (refusal) board.notify(this.boardLocalizer.text.refusals[refusal]);
    else if (attempt.judge.region?.includes(point) === false) board.notify(text.outside);
    else attempt.play(point);
  }

  /** Goes back to an earlier position, and takes the keyboard there: the button that was pressed may be gone. */
  private goBack(change: () => void): void {
    change();
    this.renderRoot.querySelector("go-board")?.focus({ preventScroll: true });
    this.speak();
  }

  private pose(judge: PuzzleJudge | undefined): void {
    this.attempt?.stop();
    this.fault = undefined;
    this.wording = judge?.wordingFor?.(this);
    this.attempt =
      judge &&
      new PuzzleAttempt(judge, {
        changed: () => this.requestUpdate(),
        reported: (verdict) => this.report(verdict),
      });
    if (this.isConnected) this.attempt?.resume();
  }

  private report(verdict: PuzzleVerdict | undefined): void {
    const { mistakes } = this.attempt!;
    const { id, date, author } = this.source;
    this.requestUpdate();
    this.speak();
    if (!verdict || (verdict === "solved" && !this.counts)) return;
    const detail: PuzzleDetail = id ? { puzzle: id, date, mistakes } : { problem: author?.number, mistakes };
    emit(this, EVENTS[verdict], detail);
  }

  /** The board announces a move when it renders, and the remark belongs after that. @internal */
  protected speak(): void {
    setTimeout(() => {
      if (!this.attempt) return;
      const { headline, detail } = remarkOn(this.attempt, this.counts, this.text);
      this.announcer.say([headline, detail, this.notes(this.attempt).comment].filter(Boolean).join(" "));
    });
  }

  private fail(code: PuzzleFault, cause?: unknown): void {
    this.fault = code;
    emit(this, "go-error", {
      code,
      message: this.localizer.text.errors[code],
      cause,
    } satisfies GoErrorDetail);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-puzzle": GoPuzzle;
  }
  interface HTMLElementEventMap {
    "go-solved": CustomEvent<PuzzleDetail | LessonDetail>;
    "go-failed": CustomEvent<PuzzleDetail | LessonDetail>;
    "go-revealed": CustomEvent<PuzzleDetail>;
  }
}
