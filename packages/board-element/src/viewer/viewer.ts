import type { Move } from "@hinoki-go/rules";
import { Cursor, type playMoves } from "@hinoki-go/rules/record";
import type { SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type ReactiveController } from "lit";
import type { BoardEditor, EditableBoard } from "../editor/board-editor.js";
import type { Announcer } from "../element/announcer.js";
import { addStyles } from "../element/go-element.js";
import type { FigureHost, FigureView } from "../figure/figure-view.js";
import { viewerText, type ViewerText } from "../language/en/viewer.js";
import { Localizer } from "../language/localizer.js";
import { emitNavigation, stepByKey } from "../navigation/steps.js";
import type { Diagram } from "../paint/scene.js";
import { LoadFailure } from "../record-files/download.js";
import { RecordLoader } from "../record-files/record-loader.js";
import { controlStyles } from "../theme/control-styles.js";
import { markupAt } from "./markup.js";
import { proseAt, renderGames, renderPanel, renderWarnings } from "./panel.js";
import { viewerStyles } from "./styles.js";

/** What the viewer needs of the board that it stands under. */
interface ViewerHost extends EditableBoard, FigureHost {
  move: number | string | undefined;
  node: number | string | undefined;
  interactive: boolean;
  quiet: boolean;
}

/** Turns a board into a viewer for the record in its `src` or `sgf`. */
export class Viewer implements ReactiveController {
  cursor: Cursor | undefined;
  records: SgfNode[] = [];
  opened = 0;
  private readonly localizer: Localizer<ViewerText>;
  private readonly loader: RecordLoader;
  private loadedEditor: BoardEditor | undefined;
  private editorLoading: Promise<void> | undefined;
  private playMoves: typeof playMoves | undefined;
  figuresLoading: Promise<void> | undefined;
  private figures: FigureView | undefined;
  private gameList: { text: ViewerText; view: unknown } | undefined;
  /** The `move` that the page asked for, which holds for the next record too, and the one last written back. */
  private asked: ViewerHost["move"];
  private written: ViewerHost["move"];
  private askedNode: ViewerHost["node"];

  constructor(
    private readonly host: ViewerHost,
    private readonly announcer: Announcer,
  ) {
    this.localizer = new Localizer(host, viewerText);
    host.addController(this);
    this.loader = new RecordLoader(host, (records) => this.receive(records));
    addStyles(host, controlStyles, viewerStyles);
    host.requestUpdate();
  }

  private get showsFigures(): boolean {
    return !this.host.editable && (this.host.figure ?? null) !== null;
  }

  get editor(): BoardEditor | undefined {
    return this.host.editable ? this.loadedEditor : undefined;
  }

  get hasMoves(): boolean {
    return !!this.cursor?.line[1];
  }

  get keys(): string {
    return this.localizer.text.keys;
  }

  get markup(): Partial<Diagram> | undefined {
    return this.cursor && markupAt(this.cursor, this.editor?.marking);
  }

  hostUpdate(): void {
    if (this.showsFigures) {
      this.figuresLoading ??= import("../figure/figure-view.js").then(
        ({ FigureView }) => void (this.figures = new FigureView(this.host)),
        () => this.loader.fail(new LoadFailure("unreachable")),
      );
    }
    void this.loadEditing();
    const { move, node } = this.host;
    const hasNewMove = move !== this.written;
    const hasNewNode = node !== this.askedNode;
    if (hasNewMove) this.asked = this.written = move;
    this.askedNode = node;
    if (hasNewMove || hasNewNode) this.goToAsked(hasNewNode);
  }

  hostUpdated(): void {
    if (this.cursor) emitNavigation(this.host, this.cursor);
  }

  /** Only an editable board downloads the editor, and only an interactive one the edits. */
  loadEditing(): Promise<void> | undefined {
    const { editable, interactive } = this.host;
    if (!editable)
      return interactive && !this.playMoves ? this.loadEdits().catch(() => undefined) : undefined;
    return (this.editorLoading ??= import("../editor/board-editor.js").then(
      ({ BoardEditor }) => void (this.loadedEditor = new BoardEditor(this.host, this, this.announcer)),
      () => this.loader.fail(new LoadFailure("unreachable")),
    ));
  }

  load(records: SgfNode[]): void {
    this.loader.attempt(() => this.receive(records));
  }

  /** Returns false if there is no record to play in. */
  play(move: Move): boolean {
    const { cursor, playMoves } = this;
    if (!cursor) return false;
    if (this.editor) this.editor.play([move]);
    else if (playMoves) this.show(playMoves(cursor, [move]));
    else
      this.loadEdits().then(
        () => cursor === this.cursor && this.play(move),
        () => this.loader.fail(new LoadFailure("unreachable")),
      );
    return true;
  }

  readonly onKey = (event: KeyboardEvent): void => {
    if (this.editor) return this.editor.onKey(event);
    const to = this.hasMoves && stepByKey(event, this.cursor!);
    if (to) this.show(to);
  };

  render(): unknown {
    const { text } = this.localizer;
    if (this.gameList?.text !== text) {
      this.gameList = {
        text,
        view: renderGames(this.records, this.opened, text, (index) => this.choose(index)),
      };
    }
    if (this.showsFigures && this.cursor) {
      const figures = html`<div class="figures">${this.figures?.render(this.cursor)}</div>`;
      return [
        figures,
        this.loader.render(this.records[this.opened]),
        html`<div class="games">${this.gameList.view}</div>`,
      ];
    }
    const notes = this.loader.render(this.records[this.opened]);
    if (this.editor)
      return this.editor.render([
        notes,
        this.gameList.view,
        this.cursor && renderWarnings(this.cursor, text),
      ]);
    const parts = [this.gameList.view, ...(this.cursor ? renderPanel(this.cursor, text, this.show) : [])];
    const isEmpty = parts.every((part) => part === nothing);
    return [notes, isEmpty ? nothing : html`<div class="panel viewer">${parts}</div>`];
  }

  readonly show = (to: Cursor): void => {
    const { cursor: from, host } = this;
    const hadFocus = host.matches(":focus-within");
    this.cursor = to;
    host.move = this.written = to.game.moveNumber;
    host.requestUpdate();
    void host.updateComplete.then(() => {
      // The button of a variation is gone once it is taken.
      if (hadFocus && !host.matches(":focus-within")) host.focus({ preventScroll: true });
      const prose = proseAt(to) || (to.depth ? "" : this.localizer.text.start);
      if (prose && to.node.id !== from?.node.id && !host.quiet) this.announcer.say(prose);
    });
  };

  private async loadEdits(): Promise<void> {
    this.playMoves = (await import("./edits.js")).playMoves;
  }

  private receive(records: SgfNode[] = []): void {
    this.records = records;
    this.gameList = undefined;
    this.open(0);
  }

  private choose(index: number): void {
    this.loader.attempt(() => this.open(index));
  }

  private open(index: number): void {
    const root = this.records[(this.opened = index)];
    // A game that cannot be opened must not leave the last one standing.
    this.cursor = undefined;
    this.cursor = root && Cursor.open(root);
    this.goToAsked(true);
  }

  private goToAsked(nodeToo: boolean): void {
    this.cursor = this.cursor?.toMove(this.asked === "last" ? Infinity : Number(this.asked) || 0);
    if (nodeToo) this.cursor = this.cursor?.to(parseInt(`${this.askedNode}`));
    if (this.written !== this.asked) this.host.move = this.written = this.asked;
  }
}
