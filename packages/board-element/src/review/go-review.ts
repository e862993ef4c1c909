import type { Review } from "@hinoki-go/engine";
import { annotate } from "@hinoki-go/engine/annotate";
import type { Point } from "@hinoki-go/rules";
import { writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { Announcer } from "../element/announcer.js";
import { emit, type GoErrorDetail } from "../element/emit.js";
import { GoContainer } from "../element/go-container.js";
import { loaderText } from "../language/en/loader.js";
import { reviewText, type ReviewText } from "../language/en/review.js";
import { viewerText } from "../language/en/viewer.js";
import { Localizer } from "../language/localizer.js";
import { stepByKey } from "../navigation/steps.js";
import { listenForRecords } from "../record-files/drop-and-paste.js";
import { RecordLoader } from "../record-files/record-loader.js";
import { saveSgf } from "../record-files/save-sgf.js";
import { renderGames } from "../viewer/panel.js";
import { ReviewRun } from "./analysis.js";
import { renderIntake } from "./intake.js";
import { isOneSided, ReviewedGame } from "./reviewed-game.js";
import { reviewStyles } from "./styles.js";
import { renderReview } from "./view.js";
import { explain, wordingOf } from "./wording.js";

/** What the engine takes. It is known here, so that a board that is too large is refused before any download. */
const LINES = { least: 2, most: 19 };

/**
 * The review of a game: the chance of winning move by move, and the three moves that cost the most. It is computed on
 * the visitor's device. The visitor can drop or paste a record on it, and without `src` or `sgf` also choose one.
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
 * @csspart variations - The buttons that choose one of the record's variations.
 * @csspart comment - The record's comment on a move.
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

  /** For a review that has its page to itself: keys, and dropped or pasted records, reach it from anywhere on it. */
  @property({ type: Boolean }) standalone = false;

  @state() private records: SgfNode[] = [];
  @state() private opened = 0;
  @state() private reviewed: ReviewedGame | undefined;
  @state() private problem: ((text: ReviewText) => string) | undefined;

  protected override readonly coordinatesByDefault = true;

  private readonly localizer = new Localizer(this, reviewText);
  private readonly viewerLocalizer = new Localizer(this, viewerText);
  private readonly loaderLocalizer = new Localizer(this, loaderText);
  private readonly announcer = new Announcer();
  private readonly loader = new RecordLoader(this, (records) => this.open(records ?? [], 0));
  private readonly analysis = new ReviewRun(this, {
    finished: (review) => this.present(review),
    failed: (cause) => this.fail("engine", (text) => text.problems.engine(cause.message), cause),
  });
  private listening = new AbortController();
  /** The way by which the visitor brought a record goes away, and the keys should then step through it. */
  private takesFocus = false;

  /** The record with the review's comments and variations, and the tried moves, once the review is complete. */
  toSgf(): string | undefined {
    const record = this.annotated();
    return record && writeSgf(record);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening.abort();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("standalone") && this.isConnected) this.listen();
    if (!this.takesFocus || this.loader.loading) return;
    this.takesFocus = false;
    this.focusCurve();
  }

  private annotated(): SgfNode | undefined {
    const { reviewed } = this;
    const { review } = this.analysis;
    if (!reviewed || !review) return undefined;
    return annotate(reviewed.toSave, review, wordingOf(this.localizer.text), reviewed.listed(review));
  }

  private listen(): void {
    this.listening.abort();
    const { signal } = (this.listening = new AbortController());
    const target = this.standalone ? this.getRootNode() : this;
    // Stray words must not replace a review.
    listenForRecords(target, signal, (text) => !this.reviewed || /\(\s*;/.test(text), this.read);
    target.addEventListener("keydown", (event) => this.onKey(event as KeyboardEvent), { signal });
  }

  private readonly read = (content: string | Uint8Array): void => {
    this.takesFocus = true;
    this.loader.read(content);
  };

  private open(records: SgfNode[], index: number): void {
    this.records = records;
    this.opened = index;
    this.reviewed = this.problem = undefined;
    this.analysis.start(undefined);
    if (!records[index]) return;
    let reviewed: ReviewedGame;
    try {
      reviewed = new ReviewedGame(records[index]);
    } catch (cause) {
      // Only this game is at fault, and the others of its collection stay at hand.
      return this.fail("unreadable", () => this.loaderLocalizer.text.unreadable(cause as Error), cause);
    }
    if (reviewed.moves < 1) return this.fail("empty", (text) => text.problems.empty);
    const { width, height } = reviewed.end.game.position;
    if (Math.min(width, height) < LINES.least || Math.max(width, height) > LINES.most) {
      return this.fail("size", (text) => text.problems.size(width, height));
    }
    this.reviewed = reviewed;
    this.analysis.start(writeSgf(records[index]));
  }

  private fail(code: string, problem: (text: ReviewText) => string, cause?: unknown): void {
    this.reviewed = undefined;
    this.problem = problem;
    this.analysis.start(undefined);
    emit(this, "go-error", { code, message: problem(this.localizer.text), cause } satisfies GoErrorDetail);
  }

  private present(review: Review): void {
    const { reviewed } = this;
    if (!reviewed) return;
    if (!reviewed.touched && isOneSided(review)) reviewed.view = "score";
    this.announcer.say(this.localizer.text.verdicts[reviewed.listed(review).length]);
    emit(this, "go-reviewed", review);
  }

  private readonly act = (change: () => void): void => {
    const { reviewed, analysis } = this;
    if (!reviewed) return;
    const [variation, mistake] = [reviewed.variation, reviewed.mistakeAhead(analysis.review)];
    const hadFocus = !!this.renderRoot.querySelector(":focus");
    change();
    reviewed.touched = true;
    if (reviewed.variation !== variation) analysis.judge(reviewed.variation);
    const ahead = reviewed.mistakeAhead(analysis.review);
    if (ahead && ahead !== mistake) this.announcer.say(explain(ahead, this.localizer.text));
    this.requestUpdate();
    // The buttons into a variation and out of it go away, and must not take the focus with them.
    void this.updateComplete.then(
      () => hadFocus && !this.renderRoot.querySelector(":focus") && this.focusCurve(),
    );
  };

  private readonly tryMove = (point: Point): void =>
    this.act(() => {
      const refusal = this.reviewed?.tryMove(point);
      if (refusal) this.board?.notify(this.boardLocalizer.text.refusals[refusal]);
    });

  private get board(): HTMLElementTagNameMap["go-board"] | null {
    return this.renderRoot.querySelector("go-board");
  }

  private focusCurve(): void {
    this.renderRoot.querySelector<HTMLElement>(".curve input")?.focus({ preventScroll: true });
  }

  private onKey(event: KeyboardEvent): void {
    const { reviewed } = this;
    const path = event.composedPath() as Partial<Element>[];
    const isForAnother = !path.includes(this) && path.some((each) => each.matches?.("dialog, input"));
    if (!reviewed || isForAnother) return;
    const leaves = event.key === "Escape" && reviewed.variation;
    if (leaves) event.preventDefault();
    const to = leaves ? reviewed.fork : stepByKey(event, reviewed.cursor);
    if (to) this.act(() => reviewed.go(to));
  }

  private renderActions(): TemplateResult {
    const { text } = this.localizer;
    const save = (): void => {
      const record = this.annotated();
      if (record) saveSgf(record, "review");
    };
    const offersAnother = this.standalone || !(this.src || this.sgf);
    return html`<button aria-disabled=${!this.analysis.review} @click=${save}>${text.save}</button>
      ${offersAnother ? html`<button @click=${() => this.open([], 0)}>${text.another}</button>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { reviewed, analysis, records, opened, problem, act, tryMove } = this;
    const { text } = this.localizer;
    const parts = reviewed && {
      reviewed,
      analysis,
      text,
      viewerText: this.viewerLocalizer.text,
      act,
      tryMove,
    };
    // Every report of the engine renders again, and a list that is built anew cannot be scrolled or chosen from.
    const games = guard([records, opened, this.viewerLocalizer.text], () =>
      renderGames(records, opened, this.viewerLocalizer.text, (index) => this.open(records, index)),
    );
    return html`<div class="frame stack" tabindex="-1">
      ${games} ${this.loader.render(records[opened])}
      ${problem ? html`<p class="message error" part="message" role="alert">${problem(text)}</p>` : nothing}
      ${this.loader.loading ? html`<p class="muted">${text.loading}</p>` : nothing}
      ${parts ? renderReview(parts, this.renderActions()) : this.loader.loading ? nothing : renderIntake(text, this.read)}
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
