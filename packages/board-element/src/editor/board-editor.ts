import type { Game, Point } from "@hinoki-go/rules";
import type { Cursor, RecordEdit } from "@hinoki-go/rules/record";
import { gameToRecord, writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, type ReactiveElement } from "lit";
import type { Announcer } from "../element/announcer.js";
import { emit, type GoChangeDetail } from "../element/emit.js";
import { addStyles } from "../element/go-element.js";
import { listenForRecords } from "../record-files/drop-and-paste.js";
import { saveSgf } from "../record-files/save-sgf.js";
import { boardEditorStyles } from "./board-styles.js";
import { RecordEditor } from "./editor.js";
import { FileDialog } from "./file-dialog.js";
import { EditHistory } from "./history.js";
import { dialogStyles, editorStyles } from "./styles.js";

export interface EditableBoard extends ReactiveElement {
  src: string | undefined;
  sgf: string | undefined;
  size: number | string | undefined;
  editable: boolean;
  readonly shownGame: Game;
  notify(message: string): void;
}

/** The board's viewer, which reads its records and shows a place in one of them. */
export interface EditedViewer {
  readonly records: SgfNode[];
  opened: number;
  cursor: Cursor | undefined;
  load(records: SgfNode[]): void;
  show(to: Cursor): void;
}

/** The editor of `<go-board editable>`: a panel beside the board, and the ways in and out for files. */
export class BoardEditor extends RecordEditor {
  private readonly dialog: FileDialog;
  /** For each game of a collection that has been opened. */
  private histories: (EditHistory | undefined)[] = [];
  /** What the board and its viewer had when they were last looked at. */
  private seen: Partial<Pick<EditableBoard, "sgf" | "size"> & Pick<EditedViewer, "records" | "opened">>;
  private written: { sgf: string; version: object | undefined } | undefined;
  private listening: AbortController | undefined;

  constructor(
    private readonly board: EditableBoard,
    private readonly viewer: EditedViewer,
    private readonly announcer: Announcer,
  ) {
    super(board, { notify: (message) => board.notify(message), moved: (to) => viewer.show(to) });
    this.seen = { size: board.size };
    this.dialog = new FileDialog(board, this);
    addStyles(board, editorStyles, dialogStyles, boardEditorStyles);
    board.addController({
      hostConnected: () => this.listen(),
      hostDisconnected: () => this.listening?.abort(),
      hostUpdate: () => this.follow(),
    });
    board.addEventListener("keydown", (event) => this.onFileKey(event));
    board.requestUpdate();
  }

  override get unsaved(): boolean {
    return this.histories.some((history) => history?.unsaved);
  }

  override markSaved(): void {
    for (const history of this.histories) history?.markSaved();
  }

  override edit(edits: readonly RecordEdit[]): boolean {
    this.follow();
    return !!this.cursor && super.edit(edits);
  }

  /** Uses any tool but the one for playing, whose moves the board reports first. */
  takes(point: Point): boolean {
    if (this.tool === "play") return false;
    this.choose(point);
    void this.board.updateComplete.then(() => {
      const cell = this.board.shadowRoot!.querySelector("[role=gridcell]:focus");
      if (cell) this.announcer.say(cell.getAttribute("aria-label")!);
    });
    return true;
  }

  toSgf(): string {
    this.follow();
    this.written = { sgf: writeSgf(this.roots), version: this.history?.version };
    return this.written.sgf;
  }

  download(): void {
    if (!this.cursor) return;
    saveSgf(this.roots);
    this.markSaved();
  }

  /** Puts records that the visitor has chosen in place of the present ones. */
  replace(records: SgfNode[]): void {
    const { viewer, board } = this;
    viewer.load(records);
    viewer.show(viewer.cursor!.step(-Infinity));
    this.follow();
    this.tool = "play";
    this.announcer.say(this.text.opened);
    emit(board, "go-change", { cause: "open", edits: [] } satisfies GoChangeDetail);
  }

  /** `above` is what the viewer has to say about the file and the node. */
  render(above: unknown): unknown {
    const { text, dialog } = this;
    return html`<div class="panel editor" part="editor">
        ${this.renderSteps()}${this.renderTools()}${this.renderActions()}<slot name="editor"></slot
        >${above}${this.renderComment()} ${this.renderTree()}
        <div class="folds">
          ${this.renderDetails()}
          <details class="shortcuts">
            <summary>${text.shortcutsTitle}</summary>
            <dl>
              ${Object.values(text.shortcuts).map(
                ({ keys, does }) =>
                  html`<dt>${keys}</dt>
                    <dd class="muted">${does}</dd>`,
              )}
            </dl>
          </details>
        </div>
        <div class="files" part="files">
          <button @click=${() => dialog.show("new")}>${text.new}</button>
          <button @click=${() => dialog.show("open")}>${text.open}</button>
          <button aria-disabled=${!this.cursor} @click=${() => this.download()}>${text.download}</button>
        </div>
      </div>
      ${dialog.render()}`;
  }

  private get roots(): SgfNode[] {
    const roots = this.viewer.records.slice();
    this.histories.forEach((history, index) => history && (roots[index] = history.cursor.record.root));
    return roots;
  }

  /** Takes up what has changed around the editor: another file, size, game of a collection, or place. */
  private follow(): void {
    const { board, viewer, seen, history, written } = this;
    const { sgf, src, size } = board;
    if (board.editable && !sgf && !src && (!viewer.records[0] || size !== seen.size)) {
      viewer.cursor = undefined;
      viewer.load([gameToRecord(board.shownGame)]);
    }
    // A framework may hand back what `toSgf()` has just given it, which is no reason to start again.
    const isEcho = sgf !== seen.sgf && sgf === written?.sgf && written?.version === history?.version;
    if (isEcho && history) {
      viewer.opened = seen.opened!;
      viewer.show(history.cursor);
    } else if (viewer.records !== seen.records) this.histories = [];
    const { records, opened, cursor } = viewer;
    let next = this.histories[opened];
    if (next && opened !== seen.opened) viewer.show(next.cursor);
    else if (!cursor || cursor.record !== next?.cursor.record) next = cursor && new EditHistory(cursor);
    else if (cursor !== next.cursor) next.go(cursor);
    this.history = this.histories[opened] = next;
    // The viewer reads a new `sgf` only at the next update.
    this.seen = { sgf: records === seen.records ? seen.sgf : sgf, size, records, opened };
  }

  private listen(): void {
    const { board } = this;
    const { signal } = (this.listening = new AbortController());
    const hasPage = (): boolean => board.editable && board.hasAttribute("standalone");
    // What is pasted goes to the page, whatever has the focus.
    const isOurs = (event: Event): boolean =>
      hasPage() ||
      (board.editable &&
        (event.type === "paste"
          ? board.matches(":focus-within") || !!document.activeElement?.contains(board)
          : event.composedPath().includes(board)));
    const isWanted = (text: string): boolean => board.matches(":focus-within") || /\(\s*;/.test(text);
    listenForRecords(document, signal, isWanted, (content) => void this.dialog.read(content), isOurs);
    const copy = (event: ClipboardEvent): void => {
      const focused = board.shadowRoot!.activeElement;
      if (!board.editable || !focused || focused.matches("input, textarea") || `${getSelection()}`) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", this.toSgf());
      board.notify(this.text.copied);
    };
    document.addEventListener("copy", copy, { signal });
    const onPageKey = (event: KeyboardEvent): void => {
      const isTaken = (each: EventTarget): boolean =>
        each === board || !!(each as Partial<Element>).matches?.("dialog, input, textarea, select");
      if (!hasPage() || event.composedPath().some(isTaken)) return;
      this.onFileKey(event);
      this.onKey(event);
    };
    document.addEventListener("keydown", onPageKey, { signal });
  }

  private onFileKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (!this.board.editable || !(ctrlKey || metaKey) || altKey || shiftKey || !/^[so]$/i.test(key)) return;
    event.preventDefault();
    if (/s/i.test(key)) this.download();
    else this.dialog.show("open");
  }
}
