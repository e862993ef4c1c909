import type { Color } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { commentText, setComment } from "../editor/changes.js";
import { editorStyles } from "../editor/styles.js";
import { Announcer } from "../element/announcer.js";
import { GoContainer } from "../element/go-container.js";
import { WakeLock } from "../game/controllers/wake-lock.js";
import { reviewText } from "../language/en/review.js";
import { studyText, type StudyText } from "../language/en/study.js";
import { viewerText } from "../language/en/viewer.js";
import { Localizer } from "../language/localizer.js";
import { emitNavigation } from "../navigation/steps.js";
import { analysisStyles } from "../review/analysis-styles.js";
import { reviewStyles } from "../review/styles.js";
import { proseAt } from "../viewer/panel.js";
import { keepText } from "./kept-text.js";
import type { Study, StudyProblem } from "./shared-history.js";
import { StudyBoard } from "./study-board.js";
import { studyStyles } from "./styles.js";
import { renderStudy } from "./view.js";

/**
 * The board of a study's page: the editor and the analysis board, on a record that others see and edit too. It takes
 * keys from anywhere on the page. Other pages show a study with `<go-board live>`.
 */
export class GoStudy extends GoContainer {
  static override styles: CSSResultGroup = [
    GoContainer.styles,
    editorStyles,
    reviewStyles,
    analysisStyles,
    studyStyles,
  ];

  /** It changes in place, so setting it again renders again. */
  @property({ attribute: false, hasChanged: () => true }) study: Study | undefined;

  /** Where a link leads, away from the presenter: a move of the main line, or a node by its id. */
  @property() move: number | string | undefined;
  @property() node: number | string | undefined;

  /** The engine is each viewer's own, and rests until they ask. */
  @state() unaided = true;
  /** Whose moves the review of the whole game is about, if not both sides'. */
  @state() color: Color | undefined;
  @state() private problem: StudyProblem | undefined;
  @state() private kept: string[] = [];

  protected override readonly coordinatesByDefault = true;

  private readonly localizer = new Localizer(this, studyText);
  private readonly reviewLocalizer = new Localizer(this, reviewText);
  private readonly viewerLocalizer = new Localizer(this, viewerText);
  private readonly announcer = new Announcer();
  private readonly wakeLock = new WakeLock(this);
  private readonly board = new StudyBoard(this, {
    reviewed: () => undefined,
    failed: () => undefined,
    arrived: (cursor) => this.arrive(cursor),
  });
  private pointer: string | undefined;

  get text(): StudyText {
    return this.localizer.text;
  }

  get cursor(): Cursor | undefined {
    return this.board.reviewed?.cursor;
  }

  /** The node that a link to what is shown names. Moves that were tried privately have none. */
  get linkedNode(): number | undefined {
    return this.board.reviewed && this.board.history.sharedNode;
  }

  /** Says why something was not done, and keeps the text that came with it. */
  report(problem: StudyProblem, text: string): void {
    this.problem = problem;
    this.kept = keepText(this.kept, text);
    // What is typed next must not go into the comment of another move.
    if (problem === "no-such-node" && text)
      this.renderRoot.querySelector<HTMLElement>("[part=comment]:focus")?.blur();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("keydown", this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.onKey);
  }

  protected override willUpdate(): void {
    const { study, board } = this;
    if (!study?.record) return;
    if (study !== board.study) this.join(study);
    board.catchUp();
    board.refresh();
    // Beside a real board, minutes pass between two moves.
    this.wakeLock.want(study.isPresenting && this.isConnected);
    const { pointer } = study.focus;
    if (pointer && pointer !== this.pointer && board.history.whereabouts === "following")
      this.announcer.say(this.text.pointsAt(pointer));
    this.pointer = pointer;
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = this.shadowRoot?.activeElement;
    super.update(changed);
    // Most buttons here go away when they are pressed, and must not take the focus with them.
    if (hadFocus && !hadFocus.isConnected)
      this.renderRoot.querySelector<HTMLElement>(".frame")!.focus({ preventScroll: true });
  }

  protected override updated(): void {
    if (this.cursor) emitNavigation(this, this.cursor);
  }

  private join(study: Study): void {
    const { board, move, node } = this;
    board.join(study);
    if ((move ?? node) === undefined) return;
    const { from } = board.reviewed!.find({ move, node });
    if (from.node.id === study.focus.node) return;
    board.history.whereabouts = "wandering";
    board.history.go(from);
  }

  private arrive(cursor: Cursor): void {
    const prose = proseAt(cursor);
    if (prose) this.announcer.say(prose);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const path = event.composedPath() as Partial<Element>[];
    const owners = path.includes(this.renderRoot as Element) ? "dialog" : "dialog, input";
    if (!path.some((each) => each.matches?.(owners))) this.board.onKey(event);
  };

  private dismiss(): void {
    this.problem = undefined;
    this.kept = [];
  }

  private useKept(): void {
    const { editor, history } = this.board;
    const comment = [commentText(history.cursor.node), ...this.kept].filter(Boolean).join("\n\n");
    const { kept } = this;
    if (editor.change(setComment(history.cursor, comment))) this.dismiss();
    else this.kept = kept;
  }

  private renderNotice(): unknown {
    const { problem, kept, text } = this;
    if (!problem) return nothing;
    const hasText = kept.length > 0;
    return html`<div class="notice" part="notice">
      <p role="alert">${(text.problems as Partial<Record<StudyProblem, string>>)[problem] ?? text.failed}</p>
      ${
        hasText
          ? html`<label
              >${text.kept}<textarea
                class="comment-field"
                readonly
                rows="3"
                dir="auto"
                .value=${kept.join("\n\n")}
              ></textarea>
            </label>`
          : nothing
      }
      <div class="row">
        ${hasText && this.study!.mayEdit ? html`<button @click=${this.useKept}>${text.useKept}</button>` : nothing}
        <button @click=${this.dismiss}>${text.dismiss}</button>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { board, text: studyText } = this;
    const { reviewed } = board;
    const texts = { studyText, text: this.reviewLocalizer.text, viewerText: this.viewerLocalizer.text };
    return html`<div
      class="frame stack"
      tabindex="-1"
      @focusout=${() => reviewed && board.history.stopTyping()}
    >
      ${reviewed ? renderStudy({ board, reviewed, ...texts }, this.renderNotice()) : nothing}${this.announcer.region}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-study": GoStudy;
  }
}
