import type { Review } from "@hinoki-go/engine";
import { annotate } from "@hinoki-go/engine/annotate";
import type { Color } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import { writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { FileDialog } from "../editor/file-dialog.js";
import { dialogStyles, editorStyles } from "../editor/styles.js";
import { Announcer } from "../element/announcer.js";
import { emit, type GoChangeDetail, type GoErrorDetail } from "../element/emit.js";
import { GoContainer } from "../element/go-container.js";
import { loaderText } from "../language/en/loader.js";
import { reviewText, type ReviewText } from "../language/en/review.js";
import { viewerText } from "../language/en/viewer.js";
import { Localizer } from "../language/localizer.js";
import { listenForRecords } from "../record-files/drop-and-paste.js";
import { RecordLoader } from "../record-files/record-loader.js";
import { saveSgf } from "../record-files/save-sgf.js";
import { proseAt, renderGames } from "../viewer/panel.js";
import { AnalysisBoard } from "./analysis-board.js";
import { analysisStyles } from "./analysis-styles.js";
import { causeOf } from "./failure.js";
import { renderIntake } from "./intake.js";
import { ownPuzzles } from "./own-puzzle.js";
import { PracticePanel } from "./practice-panel.js";
import { isCoaching, isRough, type ReviewStore } from "./review-job.js";
import { ReviewedGame, type ReviewPlace } from "./reviewed-game.js";
import { reviewStyles } from "./styles.js";
import { renderReview } from "./view.js";
import { explain, wordingOf } from "./wording.js";

/** What the engine takes. It is known here, so that a board that is too large is refused before any download. */
const LINES = { least: 2, most: 19 };

const PLACE = ["move", "node", "line"] as const;

/**
 * An analysis board with a coach: the best moves and the likely territory at any position, the chance of winning move by
 * move, three mistakes to learn from, and the editor's tools. It is computed on the visitor's device. The visitor can
 * drop or paste a record on it, and without `src` or `sgf` also choose one.
 *
 * @tag go-review
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the page's language.
 * @slot - Words of the page's own, shown above the place to drop a file.
 * @slot findings - Words of the page's own, shown below the points lost.
 * @fires go-puzzles - A review of one color is complete. `detail` is a list of `OwnPuzzle` from that side's moves.
 * @fires go-reviewed - The review is complete. `detail` is the `Review` of `@hinoki-go/engine`.
 * @fires go-move - The visitor tried a move. `detail` is `{color, point}`.
 * @fires go-navigate - Another node is shown. `detail` is `{move, node}`.
 * @fires go-change - The record has changed, or the visitor has opened another. `detail` is `{cause, edits}`.
 * @fires go-error - The record cannot be reviewed. `detail` is `{code, message}`.
 * @csspart board - The `<go-board>`.
 * @csspart analysis - The switches and the candidates.
 * @csspart candidate - The button of a candidate.
 * @csspart curve - The curve.
 * @csspart standing - Who is ahead at the move shown.
 * @csspart progress - The progress bar.
 * @csspart mistake - The button of a costly move.
 * @csspart colors - The choice of whose moves are reviewed.
 * @csspart explanation - What a mistake lost, and why.
 * @csspart find - The button "Try to find it".
 * @csspart play-on - The button that plays on against the computer.
 * @csspart practice - The panel of either.
 * @csspart verdict - What the coach or the computer says there.
 * @csspart phases - The points lost in each phase.
 * @csspart note - What there is to say about the position.
 * @csspart variations - The buttons that choose one of the record's variations.
 * @csspart comment - The record's comment on a move.
 * @csspart tree - The tree of variations.
 * @csspart tools - The editor's tools.
 * @csspart intake - The place to drop a file.
 * @csspart message - An error.
 * @cssprop --go-review-height - The height that the board fits itself into. By default nearly the window's.
 */
export class GoReview extends GoContainer {
  static override styles: CSSResultGroup = [
    GoContainer.styles,
    editorStyles,
    dialogStyles,
    reviewStyles,
    analysisStyles,
  ];

  /** The URL of an SGF file to review. */
  @property() src: string | undefined;

  /** SGF text to review. It wins over `src`. */
  @property() sgf: string | undefined;

  /** The move of `src` or `sgf` to show. By default the last. */
  @property() move: number | string | undefined;

  /** The node to show, which may be in a variation: its place in the file, from 0. It wins over `move`. */
  @property() node: number | string | undefined;

  /** Moves to try from there, as in `D4-C6-pass`. */
  @property() line: string | undefined;

  /** Whose moves to review: `black` or `white`. By default both sides'. It follows the visitor's choice. */
  @property() color: Color | undefined;

  /** Where finished reviews are kept, so that a game's opens at once the next time. The element itself stores nothing. */
  @property({ attribute: false }) kept: ReviewStore | undefined;

  /** Switches the analysis of the position off. It follows the visitor's switch. */
  @property({ type: Boolean }) unaided = false;

  /** For a review that has its page to itself: keys, and dropped or pasted records, reach it from anywhere on it. */
  @property({ type: Boolean }) standalone = false;

  @state() private records: SgfNode[] = [];
  @state() private opened = 0;
  @state() private problem: ((text: ReviewText) => string) | undefined;

  protected override readonly coordinatesByDefault = true;

  private readonly localizer = new Localizer(this, reviewText);
  private readonly viewerLocalizer = new Localizer(this, viewerText);
  private readonly loaderLocalizer = new Localizer(this, loaderText);
  private readonly announcer = new Announcer();
  private readonly loader = new RecordLoader(this, (records) => this.receive(records ?? []));
  private readonly board = new AnalysisBoard(this, {
    reviewed: (review) => this.present(review),
    failed: (cause) => this.reportFailure(cause),
    arrived: (cursor) => this.tell(cursor),
  });
  private readonly practice = new PracticePanel(this, this.board, this.localizer, this.announcer);
  private readonly dialog = this.createDialog();
  private listening = new AbortController();
  /** Whether the records came from the visitor, and not from `src` or `sgf`. */
  private isBrought = false;
  /** The way by which the visitor brought a record goes away, and the keys should then step through it. */
  private takesFocus = false;

  /** The place in the record, with the moves that the visitor has tried. */
  get cursor(): Cursor | undefined {
    return this.board.reviewed?.cursor;
  }

  /** The `move` or `node`, and the `line`, that lead to what is shown: what a link to it needs. */
  get place(): ReviewPlace | undefined {
    return this.board.reviewed?.place;
  }

  /** Whether the visitor has tried moves or made edits that are not saved. */
  get unsaved(): boolean {
    return this.board.editor.unsaved;
  }

  /**
   * The record with the visitor's moves and edits, and with the review's comments and variations once that is
   * complete. Nothing while there is neither, and the review still runs.
   */
  toSgf(): string | undefined {
    const record = this.annotated();
    return record && writeSgf(record);
  }

  /** Tells it that the visitor's work is safe, so that it need not ask before the record goes. */
  markSaved(): void {
    this.board.editor.markSaved();
  }

  /** Calls `leave` at once if nothing would be lost, and otherwise when the visitor has agreed. */
  askToLeave(leave: () => void): void {
    this.dialog.confirm(leave);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("src") || changed.has("sgf")) this.isBrought = false;
  }

  protected override update(changed: PropertyValues): void {
    if (this.hasUpdated && PLACE.some((name) => changed.has(name))) this.visit();
    this.board.refresh();
    const hadFocus = this.shadowRoot?.activeElement;
    super.update(changed);
    // Candidates, and the buttons into a variation and out of it, go away, and must not take the focus with them.
    if (hadFocus && !hadFocus.isConnected) this.focusSteps();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("standalone") && this.isConnected) this.listen();
    if (!this.takesFocus || this.loader.loading) return;
    this.takesFocus = false;
    this.focusSteps();
  }

  private createDialog(): FileDialog {
    const { board, localizer } = this;
    return new FileDialog(this, {
      get text() {
        return { ...board.editor.text, unsavedHelp: localizer.text.unsavedHelp };
      },
      get unsaved() {
        return board.editor.unsaved;
      },
      download: () => this.save(),
      replace: (records) => {
        this.isBrought = this.takesFocus = true;
        this.loader.attempt(() => this.receive(records));
      },
    });
  }

  private get canSave(): boolean {
    const { reviewed, job, editor } = this.board;
    return !!reviewed && (!job.isRunning || editor.history!.can("undo"));
  }

  private annotated(): SgfNode | undefined {
    const { reviewed, job } = this.board;
    if (!reviewed || !this.canSave) return undefined;
    if (!job.review) return reviewed.toSave;
    return annotate(reviewed.toSave, job.review, wordingOf(this.localizer.text), reviewed.listed(job.review));
  }

  private save(): void {
    const record = this.annotated();
    if (!record) return;
    saveSgf(record, "review");
    this.markSaved();
  }

  private listen(): void {
    this.listening.abort();
    const { signal } = (this.listening = new AbortController());
    const target = this.standalone ? this.getRootNode() : this;
    // Stray words must not replace a review.
    listenForRecords(target, signal, (text) => !this.board.reviewed || /\(\s*;/.test(text), this.read);
    target.addEventListener("keydown", (event) => this.onKey(event as KeyboardEvent), { signal });
  }

  private readonly read = (content: string | Uint8Array): void => {
    // What is open stays until the new record has been read.
    if (this.board.reviewed) return void this.dialog.read(content);
    this.isBrought = this.takesFocus = true;
    this.loader.read(content);
  };

  private receive(records: SgfNode[]): void {
    this.open(records, 0);
    if (this.isBrought) emit(this, "go-change", { cause: "open", edits: [] } satisfies GoChangeDetail);
    else this.visit();
  }

  private visit(): void {
    const { move, node, line } = this;
    this.board.visit({ move, node, line });
  }

  private open(records: SgfNode[], index: number): void {
    this.records = records;
    this.opened = index;
    this.problem = undefined;
    this.board.open(undefined);
    if (!records[index]) return;
    let reviewed: ReviewedGame;
    try {
      reviewed = new ReviewedGame(records[index]);
    } catch (cause) {
      // Only this game is at fault, and the others of its collection stay at hand.
      return this.fail("unreadable", () => this.loaderLocalizer.text.unreadable(cause as Error), cause);
    }
    const { width, height } = reviewed.end.game.position;
    if (Math.min(width, height) < LINES.least || Math.max(width, height) > LINES.most) {
      return this.fail("size", (text) => text.problems.size(width, height));
    }
    this.board.open(reviewed);
  }

  private fail(code: string, problem: (text: ReviewText) => string, cause?: unknown): void {
    this.problem = problem;
    this.report(code, problem(this.localizer.text), cause);
  }

  private report(code: string, message: string, cause: unknown): void {
    emit(this, "go-error", { code, message, cause } satisfies GoErrorDetail);
  }

  private reportFailure(failure: Error): void {
    const { text } = this.localizer;
    const cause = causeOf(failure, this.board.reviewed!, text, this.viewerLocalizer.text);
    this.report("engine", text.problems.engine(cause), failure);
  }

  private present(review: Review): void {
    this.announcer.say(this.localizer.text.verdicts[this.board.reviewed!.listed(review).length]);
    emit(this, "go-reviewed", review);
    const { reviewed, color } = this.board;
    if (!reviewed || !color || !isCoaching(review) || isRough(review)) return;
    const puzzles = ownPuzzles(review, (move) => reviewed.end.toMove(move).game);
    emit(this, "go-puzzles", puzzles);
  }

  private tell(cursor: Cursor): void {
    const { mistake, practice } = this.board;
    if (practice) return;
    const said = mistake ? explain(mistake, this.localizer.text) : proseAt(cursor);
    if (said) this.announcer.say(said);
  }

  private focusSteps(): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    (find("[part=practice]") ?? find(".curve input") ?? find(".frame"))?.focus({ preventScroll: true });
  }

  private onKey(event: KeyboardEvent): void {
    const path = event.composedPath() as Partial<Element>[];
    const owners = path.includes(this) ? "dialog" : "dialog, input";
    if (!this.board.reviewed || path.some((each) => each.matches?.(owners))) return;
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return this.board.onKey(event);
    event.preventDefault();
    this.save();
  }

  private chooseGame(index: number): void {
    // The list keeps to the open game until the visitor has agreed.
    this.renderRoot.querySelector("select")!.selectedIndex = this.opened;
    this.askToLeave(() => this.open(this.records, index));
  }

  private renderActions(): TemplateResult {
    const { text } = this.localizer;
    const offersAnother = this.standalone || !(this.src || this.sgf);
    const close = (): void => this.askToLeave(() => this.loader.attempt(() => this.open([], 0)));
    return html`<button aria-disabled=${!this.canSave} @click=${() => this.save()}>${text.save}</button>
      ${offersAnother ? html`<button @click=${close}>${text.another}</button>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { board, records, opened, problem } = this;
    const { reviewed } = board;
    const { text } = this.localizer;
    const viewerText = this.viewerLocalizer.text;
    // Every report of the engine renders again, and a list that is built anew cannot be scrolled or chosen from.
    const games = guard([records, opened, viewerText], () =>
      renderGames(records, opened, viewerText, (index) => this.chooseGame(index)),
    );
    // Hidden and not removed, so that pasted text which is refused is still there.
    const waiting = renderIntake(text, this.read, this.loader.loading);
    return html`<div class="frame stack" tabindex="-1">
      ${games} ${this.loader.render(records[opened])}
      ${problem ? html`<p class="message error" part="message" role="alert">${problem(text)}</p>` : nothing}
      ${this.loader.loading ? html`<p class="muted">${text.loading}</p>` : nothing}
      ${reviewed ? renderReview({ board, reviewed, text, viewerText, practice: this.practice.render() }, this.renderActions()) : waiting}
      ${this.dialog.render()}${this.announcer.region}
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
