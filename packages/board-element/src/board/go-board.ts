import { Game, type Color, type Move, type Point } from "@hinoki-go/rules";
import type { Cursor, RecordEdit } from "@hinoki-go/rules/record";
import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { Announcer } from "../element/announcer.js";
import { emit, type GoChangeDetail, type GoErrorDetail } from "../element/emit.js";
import { boardText } from "../language/en/board.js";
import { Localizer } from "../language/localizer.js";
import type { LiveViewer } from "../live/live-viewer.js";
import { layOut, type Layout } from "../paint/layout.js";
import { paletteStyles } from "../paint/palette.js";
import { buildScene, findSpot, type Diagram, type Scene } from "../paint/scene.js";
import type { Viewer } from "../viewer/viewer.js";
import { BoardProperties } from "./board-properties.js";
import { diagramOf, startGame } from "./diagram.js";
import { AriaGrid } from "./grid.js";
import { listenToKeys } from "./keyboard.js";
import type { Loupe } from "./loupe.js";
import { listenToPointers } from "./pointer.js";
import { describeChain, describeMove } from "./speech.js";
import { boardStyles } from "./styles.js";
import { Surface } from "./surface.js";

const NOTICE_MS = 3500;
/** The most lines on which a fingertip is exact enough for one tap. */
const ONE_TAP_LINES = 9;

let viewerModule: Promise<typeof import("../viewer/viewer.js")> | undefined;

/** Only a board with a record loads the viewer. All wait for one promise, and so appear in the same frame. */
function loadViewer(): NonNullable<typeof viewerModule> {
  viewerModule ??= import("../viewer/viewer.js");
  viewerModule.catch(() => (viewerModule = undefined));
  return viewerModule;
}

/**
 * A Go board. Alone it is an empty board to play on; with `src` or `sgf`, a viewer for a record; with `live`,
 * a window on a study; and with `game` or `position`, a display that reports the visitor's moves to its owner.
 *
 * @tag go-board
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the page's language.
 * @attr {boolean} standalone - For an editable board that has its page to itself: keys and dropped files reach it from anywhere.
 * @fires {CustomEvent<Move>} go-move - The visitor chose a point. Cancel it to keep the board from playing there.
 * @fires {CustomEvent<GoNavigateDetail>} go-navigate - The board shows another node of its record.
 * @fires {CustomEvent<GoChangeDetail>} go-change - The record of an editable board has changed.
 * @fires {CustomEvent<GoErrorDetail>} go-error - The record, the study or the size cannot be shown.
 * @slot editor - More tools in the panel of an editable board, such as `<go-puzzle-tools>`.
 * @csspart board - The wood, with all that is on it.
 * @csspart grain - The grain over the wood's colour.
 * @csspart stones - Lines, stones and marks.
 * @csspart figure - A figure with its caption.
 * @csspart caption - What stands beneath a figure.
 * @csspart loupe - The magnifier above a finger.
 * @csspart notice - Why a move was refused.
 * @csspart message - An error, or a warning about the record.
 * @csspart live - Whether a study is being followed, and the way back to it.
 * @csspart controls - The buttons that step through a record.
 * @csspart variations - The buttons that choose a variation.
 * @csspart comment - The comment on a move.
 * @csspart info - The players and the game's details.
 * @csspart editor - The panel of an editable board.
 * @csspart tools - The editor's tools.
 * @csspart actions - Side to play, pass, promote and delete.
 * @csspart tree - The tree of variations.
 * @csspart files - New, open and download.
 * @cssprop --go-editor-height - The most height that the wood of a square, editable board takes.
 * @cssprop --go-wood - The colour of the wood.
 * @cssprop --go-line - The colour of lines and coordinates.
 * @cssprop --go-black-stone - The colour of Black's stones.
 * @cssprop --go-white-stone - The colour of White's stones.
 * @cssprop --go-last-move - The colour of the last move's dot, and of arrows.
 * @cssprop --go-board-radius - The rounding of the wood's corners.
 * @cssprop --go-board-shadow - The `box-shadow` under the wood.
 */
export class GoBoard extends BoardProperties {
  static override styles: CSSResultGroup = [BoardProperties.styles, paletteStyles, boardStyles];

  /** @ignore On other elements `go-change` is typed as that of `<go-game>`. */
  declare addEventListener: ((
    type: "go-change",
    listener: (event: CustomEvent<GoChangeDetail>) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  @state() private own = Game.start();
  @state() private failure: "badSize" | "noViewer" | undefined;
  @state() private notice = "";
  @state() private hovered: Point | undefined;
  @state() private aimed: Point | undefined;
  @state() private finger: PointerEvent | undefined;

  private readonly localizer = new Localizer(this, boardText);
  private readonly announcer = new Announcer();
  private readonly surface = new Surface(this);
  private readonly grid = new AriaGrid();
  private loupe: Loupe | undefined;
  private loupeLoading: Promise<unknown> | undefined;
  private recordViewer: Viewer | undefined;
  private liveViewer: LiveViewer | undefined;
  private liveLoading: Promise<void> | undefined;
  private viewerLoading: Promise<void> | undefined;
  private noticeTimer: ReturnType<typeof setTimeout> | undefined;
  private diagram: Diagram | undefined;
  private scene!: Scene;
  private layout!: Layout;
  private knowsSecondTap = false;
  private landed: Point | undefined;
  /** What a point was chosen for when the board was last drawn, and how often that or the position has changed. */
  private purpose = "";
  private moment = 0;

  constructor() {
    super();
    const shared = { scene: () => this.scene, choose: (point: Point) => this.choose(point) };
    listenToKeys(this.grid, {
      ...shared,
      leaves: ({ shiftKey }, clicked) =>
        !shiftKey && (this.viewer?.hasMoves ? clicked || !this.isPlayable : this.stepping && clicked),
      tellLiberties: (point) =>
        this.notify(describeChain(point, this.diagram!.position, this.localizer.text)),
      showTyped: (text, refused) =>
        refused ? this.notify(this.localizer.text.noSuchPoint(text)) : this.showNotice(text),
    });
    listenToPointers(this.grid, {
      ...shared,
      moment: () => this.moment,
      needsSecondTap: () => this.needsSecondTap,
      aimed: () => this.aimed,
      aim: (point) => (this.aimed = point),
      hover: (point) => (this.hovered = this.isPlayable ? point : undefined),
      magnify: (finger) => {
        this.finger = finger;
        if (!this.knowsSecondTap) this.showNotice(!finger && this.aimed ? this.localizer.text.tapAgain : "");
      },
    });
  }

  /** The game on the board: the `game` that was set, the record's at this move, or the visitor's own. */
  get shownGame(): Game {
    return this.game ?? this.viewer?.cursor?.game ?? this.own;
  }

  /** The place in the record. Set it to go elsewhere: `board.cursor = board.cursor.step(1)`. */
  get cursor(): Cursor | undefined {
    return this.viewer?.cursor;
  }

  set cursor(to: Cursor | undefined) {
    if (to) this.viewer?.show(to);
  }

  /** The record with all its edits. A board that is not editable gives its `sgf`. */
  toSgf(): string {
    return this.viewer?.editor?.toSgf() ?? this.sgf ?? "";
  }

  /** Makes edits on an editable board, as one step that the visitor can undo. False if they were refused. */
  edit(edits: readonly RecordEdit[]): boolean {
    return !!this.viewer?.editor?.edit(edits);
  }

  /** Tells an editable board that its record is safe, so that it need not ask before the record goes. */
  markSaved(): void {
    this.viewer?.editor?.markSaved();
  }

  /** Shows a short message over the board for a moment, and speaks it. */
  notify(message: string): void {
    this.showNotice(message);
    this.announcer.say(message);
  }

  /** Where a point's stone is on the screen, if the point is in view. */
  pointRect(point: Point): DOMRect | undefined {
    return this.grid.cell(point)?.getBoundingClientRect();
  }

  /** Puts the keyboard's focus on the board's cursor. */
  override focus(options?: FocusOptions): void {
    this.grid.cell(this.grid.cursor?.point)?.focus(options);
  }

  private get viewer(): (Partial<Viewer> & Pick<Viewer, "show" | "play" | "render" | "keys">) | undefined {
    return this.live ? this.liveViewer : this.recordViewer;
  }

  private get side(): Color {
    return this.viewer?.editor?.side ?? this.toPlay ?? this.shownGame.toPlay;
  }

  private get isPlayable(): boolean {
    return this.interactive || !!this.viewer?.editor;
  }

  private get placesStones(): boolean {
    return this.isPlayable && !this.marking && !this.viewer?.editor?.marking;
  }

  /** A record that is on its way, or a failure, leaves the wood bare. */
  private get isBlank(): boolean {
    return (
      !(this.game ?? this.position ?? this.viewer?.cursor) &&
      !!(this.src || this.sgf || this.live || this.failure)
    );
  }

  private get needsSecondTap(): boolean {
    const { left, top, right, bottom } = this.scene;
    return this.placesStones && Math.max(right - left, bottom - top) >= ONE_TAP_LINES;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.viewerLoading;
    await this.liveLoading;
    await super.getUpdateComplete();
    await this.viewer?.figuresLoading;
    await this.recordViewer?.loadEditing();
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("size") && (this.size || this.hasUpdated)) {
      const game = startGame(this.size);
      this.own = game ?? Game.start();
      this.failure = undefined;
      if (!game) this.fail("badSize", "bad-size");
    }
    if (this.live) {
      this.liveLoading ??= import("../live/live-viewer.js").then(
        ({ LiveViewer }) => void (this.liveViewer = new LiveViewer(this, this.announcer)),
        () => this.fail("noViewer", "unreachable"),
      );
    } else if (this.src || this.sgf || this.editable) {
      this.viewerLoading ??= loadViewer().then(
        ({ Viewer }) => void (this.recordViewer = new Viewer(this, this.announcer)),
        () => this.fail("noViewer", "unreachable"),
      );
    }
  }

  protected override update(changed: PropertyValues): void {
    const before = this.diagram;
    const diagram = diagramOf(this, this.shownGame, this.markup ?? this.viewer?.markup);
    // A record that arrives is not a move, and is neither announced nor sounded.
    this.diagram = this.isBlank ? undefined : diagram;
    const hasChanged = before && !before.position.equals(diagram.position);
    if (hasChanged && !changed.has("notice")) this.notice = "";
    const purpose = [this.side, this.shownGame.moveNumber, this.isPlayable, this.placesStones].join();
    if (hasChanged || purpose !== this.purpose) this.moment++;
    if (hasChanged || purpose !== this.purpose || !this.placesStones) this.aimed = undefined;
    this.purpose = purpose;
    const point = this.placesStones && (this.aimed ?? this.hovered);
    this.scene = buildScene(diagram, point ? { color: this.side, point } : undefined);
    this.layout = layOut(this.scene, this.showsCoordinates);
    const { previous, captured } = this.shownGame;
    const move = diagram.lastMove;
    const wasPlayed = move && hasChanged && previous?.position.equals(before.position);
    this.landed = wasPlayed ? move.point : undefined;
    const isOtherMove = move?.point !== before?.lastMove?.point || move?.color !== before?.lastMove?.color;
    if (before && move && (hasChanged || isOtherMove))
      this.tell(move, wasPlayed ? captured.length : undefined);
    super.update(changed);
  }

  protected override render(): TemplateResult {
    const { text } = this.localizer;
    const mode = this.isBlank
      ? "blank"
      : this.needsSecondTap
        ? "playable aiming"
        : this.isPlayable
          ? "playable"
          : "";
    return html`<div class="frame" @keydown=${this.viewer?.onKey}>
      <div class="board ${mode}" part="board">
        ${this.surface.wood} ${this.surface.stones}${this.grid.element}${this.loupe?.element}
        ${this.notice ? this.renderNotice() : nothing}
      </div>
      ${this.failure ? html`<p class="message error" part="message" role="alert">${text[this.failure]}</p>` : nothing}
      ${this.viewer?.render()}${this.announcer.region}
    </div>`;
  }

  /** The notice keeps to the half of the board that the visitor is not looking at. */
  private renderNotice(): TemplateResult {
    const { y } = findSpot(this.scene, this.aimed) ?? this.grid.cursor ?? { y: 0 };
    const half = y * 2 < this.scene.top + this.scene.bottom ? "low" : "";
    return html`<p class="notice ${half}" part="notice" aria-hidden="true">${this.notice}</p>`;
  }

  protected override updated(): void {
    const { scene, layout, grid, surface } = this;
    const { text } = this.localizer;
    grid.element.parentElement!.style.aspectRatio = `${layout.width}/${layout.height}`;
    grid.element.setAttribute("aria-label", text.board(`${scene.width}×${scene.height}`));
    grid.element.setAttribute(
      "aria-description",
      this.viewer?.hasMoves && !this.isPlayable ? this.viewer.keys : text.keys,
    );
    grid.element.setAttribute("aria-readonly", `${!this.isPlayable}`);
    if (this.isBlank) return grid.clear();
    surface.show(scene, layout, this.activeTheme, grid.show(scene, layout, text), this.landed);
    this.magnify();
  }

  /** The loupe is loaded only where there are fingers. Aiming works without it. */
  private magnify(): void {
    const { loupe, finger, scene, surface } = this;
    if (this.needsSecondTap && (finger || navigator.maxTouchPoints)) {
      this.loupeLoading ??= import("./loupe.js").then(
        ({ Loupe }) => {
          this.loupe = new Loupe(this);
          this.requestUpdate();
        },
        () => undefined,
      );
    }
    const aimed = finger && findSpot(scene, this.aimed);
    loupe?.follow(aimed && finger);
    if (aimed && surface.palette) loupe?.paint(scene, this.layout, surface.palette, aimed);
  }

  private choose(point: Point): void {
    this.knowsSecondTap ||= !!this.aimed;
    this.aimed = undefined;
    this.notice = "";
    if (!this.isPlayable || this.viewer?.editor?.takes(point)) return;
    const move: Move = { color: this.side, point };
    if (this.game ?? this.position) return void emit(this, "go-move", move);
    const game = this.shownGame;
    const refusal = game.refusal(point, move.color);
    if (refusal) return this.notify(this.localizer.text.refusals[refusal]);
    if (emit(this, "go-move", move, true) && !this.viewer?.play(move))
      this.own = game.play(point, move.color);
  }

  /** `captures` is known only for a move that has just been played, as against one that was stepped back to. */
  private tell(move: Move, captures: number | undefined): void {
    if (this.quiet) return;
    this.announcer.say(describeMove(move, this.shownGame.position, captures ?? 0, this.localizer.text));
    if (captures !== undefined) this.sounds?.play("stone");
    if (captures) this.sounds?.play("capture", captures);
  }

  private showNotice(message: string): void {
    this.notice = message;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => (this.notice = ""), NOTICE_MS);
  }

  private fail(failure: "badSize" | "noViewer", code: string): void {
    this.failure = failure;
    emit(this, "go-error", { code, message: this.localizer.text[failure] } satisfies GoErrorDetail);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-board": GoBoard;
  }
}
