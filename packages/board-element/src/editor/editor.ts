import type { Color, Move, Point } from "@hinoki-go/rules";
import type { Cursor, RecordEdit } from "@hinoki-go/rules/record";
import type { ReactiveController, ReactiveElement } from "lit";
import { emit, type GoChangeDetail } from "../element/emit.js";
import { boardText, type BoardText } from "../language/en/board.js";
import { editorText, type EditorText } from "../language/en/editor.js";
import { viewerText, type ViewerText } from "../language/en/viewer.js";
import { Localizer } from "../language/localizer.js";
import { emitNavigation, stepByKey } from "../navigation/steps.js";
import { playLine, promote, removeBranch, TOOLS, useTool, type Change, type Tool } from "./changes.js";
import { EditHistory, type Editing } from "./history.js";
import { VariationTree } from "./tree.js";
import {
  renderActions,
  renderComment,
  renderDetails,
  renderSteps,
  renderTools,
  renderUndo,
  type EditorScene,
} from "./views.js";

export interface EditorListener {
  /** Shows and speaks a short message, such as why an edit was refused. */
  notify(message: string): void;
  /** The cursor is another, by a step or by an edit. */
  moved?(to: Cursor, from: Cursor): void;
}

/**
 * Edits a record for its host: the tools, undo and redo, the keys, and views that the host lays out as it likes.
 * The host needs `editorStyles`, and fires `go-navigate` and `go-change`.
 */
export class RecordEditor implements ReactiveController {
  history: Editing | undefined;
  tool: Tool = "play";
  /** What the label tool writes, in place of the next letter. */
  label = "";
  private readonly words: [Localizer<EditorText>, Localizer<ViewerText>, Localizer<BoardText>];
  private readonly tree = new VariationTree((id) => this.go(this.cursor!.to(id)));

  constructor(
    private readonly host: ReactiveElement,
    private readonly listener: EditorListener,
  ) {
    this.words = [
      new Localizer(host, editorText),
      new Localizer(host, viewerText),
      new Localizer(host, boardText),
    ];
    host.addController(this);
  }

  get text(): EditorText {
    return this.words[0].text;
  }

  get cursor(): Cursor | undefined {
    return this.history?.cursor;
  }

  get unsaved(): boolean {
    return !!this.history?.unsaved;
  }

  /** The color of the stone that the tool places. */
  get side(): Color | undefined {
    return this.tool === "black" || this.tool === "white" ? this.tool : this.cursor?.game.toPlay;
  }

  /** Whether the tool places no stone. */
  get marking(): boolean {
    return !["play", "black", "white"].includes(this.tool);
  }

  hostConnected(): void {
    addEventListener("beforeunload", this.askBeforeClosing);
  }

  hostDisconnected(): void {
    removeEventListener("beforeunload", this.askBeforeClosing);
  }

  /** Starts on another record, with nothing to undo. */
  open(cursor: Cursor | undefined): void {
    this.history = cursor && new EditHistory(cursor);
    this.host.requestUpdate();
  }

  markSaved(): void {
    this.history?.markSaved();
  }

  readonly go = (to: Cursor): void => {
    const from = this.cursor!;
    this.history!.go(to);
    this.report(from);
  };

  /** Uses the tool on a point. */
  choose(point: Point): void {
    this.change(useTool(this.cursor!, this.tool, point, this.label));
  }

  play(moves: readonly Move[]): void {
    this.change(playLine(this.cursor!, moves));
  }

  edit(edits: readonly RecordEdit[]): boolean {
    return this.change({ edits });
  }

  undo(): void {
    this.travel("undo");
  }

  redo(): void {
    this.travel("redo");
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const { cursor } = this;
    const target = event.composedPath()[0] as Element;
    // A field has its own use for every key, undo too.
    if (
      !cursor ||
      event.defaultPrevented ||
      target.closest("input:not([type=range]), textarea, select, dialog")
    )
      return;
    const to = stepByKey(event, cursor);
    if (to) return this.go(to);
    const { key, shiftKey, altKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    const tool = /^\d$/.test(key) && TOOLS.at(Number(key) - 1);
    if (isCommand && /^[zy]$/i.test(key)) this.travel(shiftKey || /y/i.test(key) ? "redo" : "undo");
    else if (isCommand) return;
    else if (altKey && key === "ArrowUp") this.promote();
    else if (altKey) return;
    else if (key === "Delete" || key === "Backspace") {
      // A key that is held would eat its way back to the start.
      if (!event.repeat) this.remove();
    } else if (tool) {
      this.pick(tool);
      this.listener.notify(this.text.toolNames[tool]);
    } else return;
    event.preventDefault();
  };

  renderTools(): unknown {
    return this.view(renderTools);
  }

  renderSteps(): unknown {
    return this.view(renderSteps);
  }

  renderUndo(): unknown {
    return this.view(renderUndo);
  }

  renderActions(): unknown {
    return this.view(renderActions);
  }

  renderComment(): unknown {
    return this.view(renderComment);
  }

  renderDetails(): unknown {
    return this.view(renderDetails);
  }

  renderTree(): unknown {
    return this.view(({ history, text }) => this.tree.show(history.cursor, history.shape, text));
  }

  private view(render: (scene: EditorScene) => unknown): unknown {
    const { history, text, tool, label, go, change, travel, pick, promote, remove } = this;
    const stepText = this.words[1].text;
    return (
      history && render({ history, text, stepText, tool, label, go, change, travel, pick, promote, remove })
    );
  }

  private readonly pick = (tool: Tool, label = this.label): void => {
    this.tool = tool;
    this.label = label;
    this.host.requestUpdate();
  };

  private readonly promote = (): void => {
    if (this.change(promote(this.cursor!))) this.listener.notify(this.text.promoted);
  };

  private readonly remove = (): void => {
    if (this.change(removeBranch(this.cursor!))) this.listener.notify(this.text.removed);
  };

  /** Makes the change, or says why not. */
  readonly change = (change: Change, field?: string): boolean => {
    const from = this.cursor!;
    if (typeof change !== "string" && !change.edits.length) {
      if (change.to !== undefined) this.go(from.to(change.to));
      return true;
    }
    const refusal = typeof change === "string" ? change : this.history!.apply(change.edits, change.to, field);
    if (refusal === "explained") return false;
    if (refusal) this.listener.notify({ ...this.words[2].text.refusals, ...this.text.refusals }[refusal]);
    else this.report(from, { cause: "edit", edits: (change as Exclude<Change, string>).edits });
    return !refusal;
  };

  private readonly travel = (way: "undo" | "redo"): void => {
    const from = this.cursor!;
    const edits = this.history!.travel(way);
    if (edits) this.report(from, { cause: way, edits });
  };

  private report(from: Cursor, change?: GoChangeDetail): void {
    const { host } = this;
    const to = this.cursor!;
    this.listener.moved?.(to, from);
    host.requestUpdate();
    if (change) emit(host, "go-change", change);
    emitNavigation(host, to);
  }

  private readonly askBeforeClosing = (event: Event): void => {
    if (this.unsaved) event.preventDefault();
  };
}
