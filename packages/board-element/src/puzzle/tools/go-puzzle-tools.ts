import { movesEdit, type Cursor } from "@hinoki-go/rules/record";
import { SgfError, writeSgf } from "@hinoki-go/rules/sgf";
import { html, nothing, type CSSResultGroup, type ReactiveController, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { GoBoard } from "../../board/go-board.js";
import { EngineAccess } from "../../context/engine-context.js";
import { GoContainer } from "../../element/go-container.js";
import { authorText, type AuthorText } from "../../language/en/author.js";
import { Localizer } from "../../language/localizer.js";
import { icon } from "../../theme/icon.js";
import type { Theme } from "../../theme/theme.js";
import { NoPuzzleError, problemAround, readLines, type AuthorLine } from "../author/lines.js";
import type { AuthorVerdict } from "../author/verdicts.js";
import { findingView, summaryOf } from "./check-view.js";
import { checkProblem, type Check, type Finding } from "./check.js";
import { markLine, pathTo } from "./marking.js";
import { puzzleToolsStyles } from "./styles.js";

const ICONS = { right: "M5 13l4 4 10-10", wrong: "M6 6l12 12M18 6 6 18", open: "M8 12h8" };
const MOST_LISTED = 100;
/** The solver's time for the start, and for each later position. */
const [START_MS, LATER_MS] = [10_000, 3000];
/** What happens in the trial is not the editor's business, nor its host's. */
const TRIAL_EVENTS = ["keydown", "go-move", "go-error", "go-solved", "go-failed", "go-revealed"];

type Fault = keyof AuthorText["faults"];

function endsOf(line: AuthorLine): AuthorLine[] {
  return line.next.flatMap((next) => (next.next.length ? endsOf(next) : next));
}

/**
 * Tools for the author of a puzzle, as a child of `<go-board editable>`: they mark lines as right or wrong, have the
 * solver check them, and try the record as a puzzle.
 *
 * @tag go-puzzle-tools
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the board's.
 * @slot - Your own buttons, such as one that publishes the puzzle.
 * @csspart verdicts - The buttons that mark a line.
 * @csspart line - A line, with what the puzzle makes of it.
 * @csspart check - The button that starts the solver.
 * @csspart try - The button that tries the puzzle.
 * @csspart message - The solver's result, or why something cannot be done.
 * @csspart finding - A move on which solver and author disagree.
 */
export class GoPuzzleTools extends GoContainer {
  static override styles: CSSResultGroup = [GoContainer.styles, puzzleToolsStyles];

  /** Whether the tools are unfolded. */
  @property({ type: Boolean, reflect: true }) open = false;

  protected override readonly coordinatesByDefault = true;

  @state() private checking: AbortController | undefined;
  @state() private checked: { check: Check; root: AuthorLine } | undefined;
  /** It is shown for as long as the cursor stays. */
  @state() private refused: { fault: Fault; at: Cursor | undefined } | undefined;
  @state() private trial: string | undefined;

  private readonly localizer = new Localizer(this, authorText);
  private readonly engine = new EngineAccess(this);
  private board: GoBoard | undefined;
  private problem: { first: Cursor; lines: AuthorLine | Fault } | undefined;
  private readonly follower: ReactiveController = { hostUpdated: () => this.requestUpdate() };
  private readonly forget = ({ detail }: Event & { detail?: { cause?: string } }): void => {
    if (detail?.cause !== "open") return;
    this.checking?.abort();
    this.checking = this.checked = undefined;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.slot ||= "editor";
    const parent = this.parentElement;
    if (!parent?.localName.includes("-")) return;
    void customElements.whenDefined(parent.localName).then(() => {
      if (parent !== this.parentElement || !this.isConnected || !("markSaved" in parent)) return;
      this.board = parent as GoBoard;
      this.board.addController(this.follower);
      parent.addEventListener("go-change", this.forget);
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.board?.removeController(this.follower);
    this.board?.removeEventListener("go-change", this.forget);
    this.checking?.abort();
    this.board = this.checking = this.trial = undefined;
  }

  protected override get activeTheme(): Theme {
    return (!this.theme && (this.board?.dataset["theme"] as Theme | undefined)) || super.activeTheme;
  }

  /** The problem at the cursor, as `<go-puzzle>` reads it. */
  private linesAt(cursor: Cursor): AuthorLine | Fault {
    const first = problemAround(cursor);
    const known = this.problem?.first;
    if (known?.record === first.record && known.node.id === first.node.id) return this.problem!.lines;
    let lines: AuthorLine | Fault;
    try {
      lines = readLines(first).root;
    } catch (error) {
      if (!(error instanceof NoPuzzleError || error instanceof SgfError)) throw error;
      lines = error instanceof SgfError ? "bad-point" : "too-large";
    }
    this.problem = { first, lines };
    return lines;
  }

  protected override render(): TemplateResult {
    const { text } = this.localizer;
    const cursor = this.board?.cursor;
    const lines = this.open && cursor && this.linesAt(cursor);
    const onToggle = ({ target }: Event): boolean => (this.open = (target as HTMLDetailsElement).open);
    return html`<details .open=${this.open} @toggle=${onToggle}>
        <summary>${text.title}</summary>
        ${typeof lines === "string" ? this.renderFault(lines) : lines ? this.renderTools(lines, cursor) : nothing}
      </details>
      <dialog aria-label=${text.try} @close=${() => (this.trial = undefined)}>
        ${
          this.trial &&
          html`<button class="quiet" @click=${() => this.dialog.close()}>${text.back}</button>
            <go-puzzle .sgf=${this.trial}></go-puzzle>`
        }
      </dialog>`;
  }

  protected override firstUpdated(): void {
    for (const type of TRIAL_EVENTS) this.dialog.addEventListener(type, (event) => event.stopPropagation());
  }

  private get dialog(): HTMLDialogElement {
    return this.shadowRoot!.querySelector("dialog")!;
  }

  private renderFault(fault: Fault): TemplateResult {
    return html`<p class="message error" part="message" role="alert">
      ${this.localizer.text.faults[fault]}
    </p>`;
  }

  private renderTools(root: AuthorLine, cursor: Cursor): TemplateResult {
    const { text } = this.localizer;
    const { checking, refused } = this;
    const here = pathTo(root, cursor)?.at(-1)!.verdict;
    const verdictButton = (verdict: AuthorVerdict): TemplateResult =>
      html`<button
        class=${verdict}
        aria-pressed=${here === verdict}
        @click=${() => this.mark(root, cursor, here === verdict ? undefined : verdict)}
      >
        ${icon(ICONS[verdict])}${text.mark[verdict]}
      </button>`;
    return html`<div class="stack">
      <div class="row" part="verdicts" role="group" aria-label=${text.markTitle}>
        ${verdictButton("right")}${verdictButton("wrong")}
      </div>
      ${refused?.at === cursor ? this.renderFault(refused.fault) : nothing}
      ${root.stated === "right" ? nothing : html`<p class="muted">${text.help}</p>`}
      ${this.renderLines(root, cursor)}
      <div class="row">
        <button part="check" @click=${() => this.check(root)}>${checking ? text.stop : text.check}</button>
        <button part="try" @click=${() => this.try(cursor)}>${text.try}</button>
        <slot></slot>
      </div>
      ${checking ? html`<progress aria-label=${text.checking}></progress>` : nothing}
      ${this.renderCheck(root, cursor)}
    </div>`;
  }

  private renderLines(root: AuthorLine, cursor: Cursor): unknown {
    const { text } = this.localizer;
    const ends = endsOf(root);
    const item = ({ cursor: end, isRight, stated }: AuthorLine): TemplateResult => {
      const standing = isRight ? "right" : (stated ?? "open");
      const moves = end.game.moves.slice(root.cursor.game.moves.length);
      return html`<li>
        <button
          class="quiet ${standing}"
          part="line"
          aria-current=${end.node.id === cursor.line.at(-1)}
          @click=${() => (this.board!.cursor = cursor.to(end.node.id))}
        >
          ${icon(ICONS[standing])}${moves.map(({ point }) => (point === "pass" ? text.pass : point)).join(" – ")}
          <small class="muted">${text.standings[isRight && !stated ? "presumed" : standing]}</small>
        </button>
      </li>`;
    };
    if (!ends.length) return nothing;
    return html`<ul role="list" aria-label=${text.lines}>
        ${ends.slice(0, MOST_LISTED).map(item)}
      </ul>
      ${ends.length > MOST_LISTED ? html`<p class="muted">${text.moreLines(ends.length - MOST_LISTED)}</p>` : nothing}`;
  }

  private renderCheck(root: AuthorLine, cursor: Cursor): unknown {
    const { text } = this.localizer;
    const { checked } = this;
    // Findings outlast edits of the lines, so that they can be worked through, but not a change of the position.
    const [then, now] = [checked?.root.cursor, root.cursor];
    const isSame = then?.game.position.equals(now.game.position) && then.game.toPlay === now.game.toPlay;
    const check = isSame ? checked!.check : undefined;
    const findings = check?.findings.filter(({ node }) => cursor.record.node(node)) ?? [];
    const hasChanged = then?.record !== now.record;
    return html`<div role="status" class=${check ? "" : "visually-hidden"}>
        ${check ? html`<p class="message" part="message">${summaryOf(check, text)} ${hasChanged ? html`<b>${text.changed}</b>` : nothing}</p>` : nothing}
      </div>
      ${
        findings.length
          ? html`<ul class="findings" role="list" aria-label=${text.findingsTitle}>
              ${findings.map((finding) => findingView(finding, text, () => this.visit(finding)))}
            </ul>`
          : nothing
      }
      ${check ? html`<p class="muted">${text.otherGroup}</p>` : nothing}`;
  }

  private refuse(fault: Fault): void {
    this.refused = { fault, at: this.board?.cursor };
  }

  private mark(root: AuthorLine, cursor: Cursor, verdict: AuthorVerdict | undefined): void {
    const edits = markLine(root, cursor, verdict);
    if (typeof edits === "string") this.refuse(edits);
    else this.board!.edit(edits);
  }

  /** Starts the check, or stops it. */
  private async check(root: AuthorLine): Promise<void> {
    const running = this.checking;
    running?.abort();
    this.checking = this.checked = this.refused = undefined;
    if (running) return;
    const { game: start } = root.cursor;
    const { position } = start;
    if (!position.stones("black").length || !position.stones("white").length) return this.refuse("no-group");
    const { signal } = (this.checking = new AbortController());
    try {
      const engine = await this.engine.get();
      const check = await checkProblem(root, (game, target) =>
        engine.solve(game, { target, signal, timeMs: game === start ? START_MS : LATER_MS }),
      );
      if (!signal.aborted) this.checked = { check, root };
    } catch (error) {
      if (!signal.aborted) this.refuse((error as { code?: string }).code === "size" ? "size" : "no-solver");
    }
    if (!signal.aborted) this.checking = undefined;
  }

  /** A move that the record lacks is added to it. */
  private visit({ kind, node, moves }: Finding): void {
    const board = this.board!;
    const { edit, end } = movesEdit(board.cursor!.to(node), kind === "missing" ? moves : []);
    if (edit.nodes.length) board.edit([edit]);
    board.cursor = board.cursor!.to(end);
    board.shadowRoot!.querySelector("[part=board]")!.scrollIntoView({ block: "nearest" });
  }

  private async try(cursor: Cursor): Promise<void> {
    if (!(await import("../define.js").catch(() => undefined))) return this.refuse("no-trial");
    const { record, node, depth } = problemAround(cursor);
    this.trial = writeSgf(depth ? { properties: record.root.properties, children: [node] } : node);
    await this.updateComplete;
    this.dialog.showModal();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-puzzle-tools": GoPuzzleTools;
  }
}
