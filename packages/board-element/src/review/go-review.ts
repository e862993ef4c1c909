import type { Review } from "@hinoki-go/engine";
import type { Point } from "@hinoki-go/rules";
import { writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { Announcer } from "../element/announcer.js";
import { emit, type GoErrorDetail } from "../element/emit.js";
import { GoContainer } from "../element/go-container.js";
import { RecordLoader } from "../element/record-loader.js";
import { saveSgf } from "../element/save-sgf.js";
import { loaderText } from "../language/en/loader.js";
import { reviewText, type ReviewText } from "../language/en/review.js";
import { viewerText } from "../language/en/viewer.js";
import { Localizer } from "../language/localizer.js";
import { renderGames } from "../viewer/panel.js";
import { Analysis } from "./analysis.js";
import { annotate } from "./annotate.js";
import { listenForRecords, renderIntake } from "./intake.js";
import { renderStudy } from "./study-view.js";
import { isOneSided, Study } from "./study.js";
import { reviewStyles } from "./styles.js";
import { explain } from "./wording.js";

/** What the engine takes. It is known here, so that a board that is too large is refused before any download. */
const LINES = { least: 2, most: 19 };

/**
 * The review of a game: the chance of winning move by move, and the three moves that cost the most. It is computed on
 * the visitor's device. Without `src` or `sgf`, the visitor drops, chooses or pastes a record.
 *
 * @tag go-review
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the page's language.
 * @slot - Words of the page's own, shown above the place to drop a file.
 * @fires go-reviewed - The review is complete. `detail` is the `Review` of `@hinoki-go/engine`.
 * @fires go-move - The visitor tried a move. `detail` is `{color, point}`.
 * @fires go-error - The record cannot be reviewed. `detail` is `{code, message}`.
 * @csspart board - The `<go-board>`.
 * @csspart curve - The curve.
 * @csspart standing - Who is ahead at the move shown.
 * @csspart progress - The progress bar.
 * @csspart mistake - The button of a costly move.
 * @csspart note - What there is to say about the position.
 * @csspart intake - The place to drop a file.
 * @csspart message - An error.
 * @cssprop --go-review-height - The height that the board fits itself into. By default nearly the window's.
 */
export class GoReview extends GoContainer {
  static override styles: CSSResultGroup = [GoContainer.styles, reviewStyles];

  /** The URL of an SGF file to review. */
  @property() src: string | undefined;

  /** SGF text to review. It wins over `src`. */
  @property() sgf: string | undefined;

  @state() private records: SgfNode[] = [];
  @state() private opened = 0;
  @state() private study: Study | undefined;
  @state() private problem: ((text: ReviewText) => string) | undefined;

  private readonly localizer = new Localizer(this, reviewText);
  private readonly viewerLocalizer = new Localizer(this, viewerText);
  private readonly loaderLocalizer = new Localizer(this, loaderText);
  private readonly announcer = new Announcer();
  private readonly loader = new RecordLoader(this, (records) => this.open(records ?? [], 0));
  private readonly analysis = new Analysis(this, {
    finished: (review) => this.present(review),
    failed: (cause) => this.fail("engine", (text) => text.problems.engine(cause.message), cause),
  });

  constructor() {
    super();
    listenForRecords(this, () => this.takesRecords, this.read);
    this.addEventListener("keydown", (event) => this.stepByKey(event));
  }

  /** The record with the review's comments and variations, once the review is complete. */
  toSgf(): string | undefined {
    const { study, analysis } = this;
    return study && analysis.review && annotate(study.record, analysis.review, this.localizer.text);
  }

  private get takesRecords(): boolean {
    return !this.src && !this.sgf;
  }

  private readonly read = (content: string | Uint8Array): void => this.loader.read(content);

  private open(records: SgfNode[], index: number): void {
    this.records = records;
    this.opened = index;
    this.study = this.problem = undefined;
    this.analysis.start(undefined);
    if (!records[index]) return;
    let study: Study;
    try {
      study = new Study(records[index]);
    } catch (cause) {
      // Only this game is at fault, and the others of its collection stay at hand.
      return this.fail("unreadable", () => this.loaderLocalizer.text.unreadable(cause as Error), cause);
    }
    if (study.moves < 1) return this.fail("empty", (text) => text.problems.empty);
    const { width, height } = study.shown.position;
    if (Math.min(width, height) < LINES.least || Math.max(width, height) > LINES.most) {
      return this.fail("size", (text) => text.problems.size(width, height));
    }
    this.study = study;
    this.analysis.start(writeSgf([study.record]));
  }

  private fail(code: string, problem: (text: ReviewText) => string, cause?: unknown): void {
    this.study = undefined;
    this.problem = problem;
    this.analysis.start(undefined);
    emit(this, "go-error", { code, message: problem(this.localizer.text), cause } satisfies GoErrorDetail);
  }

  private present(review: Review): void {
    const { study } = this;
    if (!study) return;
    if (!study.touched && isOneSided(review)) study.view = "score";
    this.announcer.say(this.localizer.text.verdicts[study.listed(review).length]);
    emit(this, "go-reviewed", review);
  }

  private readonly act = (change: () => void): void => {
    const { study, analysis } = this;
    if (!study) return;
    const [trial, mistake] = [study.trial, study.mistakeAhead(analysis.review)];
    change();
    study.touched = true;
    if (study.trial !== trial) analysis.judge(study.trial);
    const ahead = study.mistakeAhead(analysis.review);
    if (ahead && ahead !== mistake) this.announcer.say(explain(ahead, this.localizer.text));
    // The button that leads back to the game goes away, and must not take the focus with it.
    if (trial && !study.trial && this.renderRoot.querySelector(".note :focus")) this.board?.focus();
    this.requestUpdate();
  };

  private readonly tryMove = (point: Point): void =>
    this.act(() => {
      const refusal = this.study?.tryMove(point);
      if (refusal) this.board?.notify(this.boardLocalizer.text.refusals[refusal]);
    });

  private get board(): HTMLElementTagNameMap["go-board"] | null {
    return this.renderRoot.querySelector("go-board");
  }

  private stepByKey(event: KeyboardEvent): void {
    const { study } = this;
    const target = event.composedPath()[0] as Element;
    if (!study || event.altKey || event.ctrlKey || event.metaKey || target.matches("input, select")) return;
    const step = {
      ArrowLeft: () => study.back(),
      ArrowRight: () => study.goTo(study.cursor + 1),
      Home: () => study.goTo(0),
      End: () => study.goTo(study.moves),
      Escape: study.trial && (() => study.goTo(study.cursor)),
    }[event.key];
    if (!step) return;
    event.preventDefault();
    this.act(step);
  }

  private renderActions(): TemplateResult {
    const { text } = this.localizer;
    const save = (): void => {
      const sgf = this.toSgf();
      if (sgf) saveSgf("hinoki-review", sgf);
    };
    return html`<button aria-disabled=${!this.analysis.review} @click=${save}>${text.save}</button>
      ${this.takesRecords ? html`<button @click=${() => this.open([], 0)}>${text.another}</button>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { study, analysis, records, opened, problem, act, tryMove } = this;
    const { text } = this.localizer;
    const parts = study && { study, analysis, text, viewerText: this.viewerLocalizer.text, act, tryMove };
    // Every report of the engine renders again, and a list that is built anew cannot be scrolled or chosen from.
    const games = guard([records, opened, this.viewerLocalizer.text], () =>
      renderGames(records, opened, this.viewerLocalizer.text, (index) => this.open(records, index)),
    );
    return html`<div class="frame stack">
      ${games} ${this.loader.render()}
      ${problem ? html`<p class="message error" part="message" role="alert">${problem(text)}</p>` : nothing}
      ${this.loader.loading ? html`<p class="muted">${text.loading}</p>` : nothing}
      ${parts ? renderStudy(parts, this.renderActions()) : this.takesRecords ? renderIntake(text, this.read) : nothing}
      ${this.announcer.region}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-review": GoReview;
  }
  interface HTMLElementEventMap {
    "go-reviewed": CustomEvent<Review>;
  }
}
