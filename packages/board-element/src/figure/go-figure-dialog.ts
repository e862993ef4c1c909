import { isPoint, type Point } from "@hinoki-go/rules";
import {
  FIGURE_STYLES,
  FigureError,
  figuresOf,
  figureSvg,
  positionFigure,
  type FigureStyle,
} from "@hinoki-go/rules/figure";
import { applyEdits, type Cursor } from "@hinoki-go/rules/record";
import { sgfFileName } from "@hinoki-go/rules/sgf";
import { html, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { GoElement } from "../element/go-element.js";
import { figureText } from "../language/en/figure.js";
import { Localizer } from "../language/localizer.js";
import { saveFile } from "../record-files/save-sgf.js";
import { controlStyles } from "../theme/control-styles.js";
import { figureDialogStyles } from "./dialog-styles.js";
import { svgToPng } from "./to-png.js";

const EXTENTS = ["position", "stretch", "all"] as const;
/** The stretch that is offered first has so many moves, and ends at the cursor. */
const STRETCH = 50;

interface FigureChoice {
  extent: (typeof EXTENTS)[number];
  from: string;
  to: string;
  /** Whether a stretch is numbered from 1, as a book's variations are. */
  restarts: boolean;
  /** Corners, as in "A1-H6". */
  view: string;
  style: FigureStyle;
  coordinates: boolean;
}

/** The number of the first move of the variation that the cursor is in, if it is in one. */
function variationStart(cursor: Cursor): number | undefined {
  let fork: number | undefined;
  for (let { node } = cursor, parent; (parent = node.parent); node = parent)
    if (parent.children[0]!.id !== node.id) fork = parent.id;
  return fork === undefined ? undefined : cursor.to(fork).game.moveNumber + 1;
}

/** The same place, in a record that gives this move the number 1. */
function numberedFrom(cursor: Cursor, move: number): Cursor {
  const { id } = cursor.toMove(move).node;
  return cursor.in(applyEdits(cursor.record, [{ type: "set", id, name: "MN", values: ["1"] }]).record!);
}

/**
 * A dialog that saves a position, a stretch of moves or a whole game as SVG or PNG.
 *
 * @tag go-figure-dialog
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the page's language.
 * @csspart dialog - The dialog.
 */
export class GoFigureDialog extends GoElement {
  static override styles: CSSResultGroup = [GoElement.styles, controlStyles, figureDialogStyles];

  @state() private cursor: Cursor | undefined;
  @state() private choice!: FigureChoice;
  @state() private hasFailed = false;

  private readonly localizer = new Localizer(this, figureText);

  /**
   * Opens on a place in a record, such as a board's `cursor`. Moves are those of the line that it follows.
   * It begins with the `figure` and the `view` that are given, which are as a board's.
   */
  async open(
    cursor: Cursor,
    { figure, view = [] }: { figure?: string | undefined; view?: readonly Point[] | undefined } = {},
  ): Promise<void> {
    const [, first, dash, last = ""] = /^(\d+)(?:(-)(\d+)?)?$/.exec(figure ?? "") ?? [];
    if (first && !dash) cursor = cursor.toMove(Number(first));
    const to = cursor.game.moveNumber || Math.min(STRETCH, cursor.step(Infinity).game.moveNumber);
    const start = dash ? undefined : variationStart(cursor);
    const { style = this.activeTheme, coordinates = this.showsCoordinates } = this.choice ?? {};
    this.cursor = cursor;
    this.choose({
      extent: dash ? "stretch" : figure === "" || figure === "all" ? "all" : "position",
      from: dash ? first! : `${Math.max(1, start ?? to - STRETCH + 1)}`,
      to: dash ? last : `${to}`,
      restarts: !!start,
      view: view.join("-"),
      style,
      coordinates,
    });
    await this.updateComplete;
    if (!this.dialog.open) this.dialog.showModal();
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector("dialog")!;
  }

  private get moves(): string {
    const { extent, from, to } = this.choice;
    return { position: `${this.cursor!.game.moveNumber}`, stretch: `${from || 1}-${to}`, all: "all" }[extent];
  }

  protected override render(): TemplateResult {
    const { text } = this.localizer;
    return html`<dialog part="dialog" aria-labelledby="title">
      <h2 id="title">${text.title}</h2>
      ${this.cursor ? this.renderContent(this.cursor) : nothing}
    </dialog>`;
  }

  private draw(cursor: Cursor): { svg?: string; count?: number; fault?: string } {
    const { words, faults, badView } = this.localizer.text;
    const { extent, from, restarts, style, coordinates } = this.choice;
    const view = this.choice.view.toUpperCase().match(/\w+/g) ?? [];
    if (view.length === 1 || !view.every((point) => isPoint(point, cursor.game.position)))
      return { fault: badView };
    try {
      const numbered = extent === "stretch" && restarts ? numberedFrom(cursor, Number(from) || 1) : cursor;
      const figures =
        extent === "position" ? [positionFigure(cursor, view)] : figuresOf(numbered, this.moves, view);
      return { svg: figureSvg(figures, { style, coordinates, words }), count: figures.length };
    } catch (error) {
      if (error instanceof FigureError) return { fault: faults[error.code](error.detail) };
      throw error;
    }
  }

  private renderContent(cursor: Cursor): TemplateResult {
    const { text } = this.localizer;
    const { choice } = this;
    const { svg, count, fault } = this.draw(cursor);
    const take =
      (name: keyof FigureChoice) =>
      ({ target }: Event): void => {
        const { type, checked, value } = target as HTMLInputElement;
        this.choose({ ...choice, [name]: type === "checkbox" ? checked : value });
      };
    const options = <Value extends string>(
      values: readonly Value[],
      names: Record<Value, string>,
      chosen: Value,
    ): unknown =>
      values.map(
        (value) => html`<option value=${value} .selected=${value === chosen}>${names[value]}</option>`,
      );
    const bound = (name: "from" | "to"): TemplateResult =>
      html`<label class="half"
        >${text[name]}<input name=${name} type="number" min="1" .value=${choice[name]} @input=${take(name)}
      /></label>`;
    const toggle = (name: "restarts" | "coordinates"): TemplateResult =>
      html`<label class="switch ${choice.extent === "stretch" ? "half" : ""}"
        ><input
          name=${name}
          type="checkbox"
          .checked=${choice[name]}
          @change=${take(name)}
        />${text[name]}</label
      >`;
    const saveButton = (format: "svg" | "png"): TemplateResult =>
      html`<button
        class="primary half"
        name=${format}
        ?disabled=${!svg}
        @click=${() => this.save(svg!, format)}
      >
        ${text.save[format]}
      </button>`;
    return html`<div
        class="preview ${count === 1 ? "single" : ""}"
        role="group"
        aria-label=${text.preview}
        tabindex="0"
      >
        ${svg ? unsafeHTML(svg) : html`<p class="message error" role="alert">${fault}</p>`}
      </div>
      <div class="choices">
        <label
          >${text.show}<select name="extent" autofocus @change=${take("extent")}>
            ${options(EXTENTS, text.extents, choice.extent)}
          </select></label
        >
        ${choice.extent === "stretch" ? [bound("from"), bound("to")] : nothing}
        <label class="half"
          >${text.view}<input
            name="view"
            maxlength="20"
            placeholder="A1-H6"
            .value=${choice.view}
            @input=${take("view")}
        /></label>
        <label class="half"
          >${text.style}<select name="style" @change=${take("style")}>
            ${options(FIGURE_STYLES, text.styles, choice.style)}
          </select></label
        >
        ${choice.extent === "stretch" ? toggle("restarts") : nothing}${toggle("coordinates")}${saveButton("svg")}${saveButton("png")}
        ${this.hasFailed ? html`<p class="message error" role="alert">${text.notSaved}</p>` : nothing}
        <button class="quiet" @click=${() => this.dialog.close()}>${text.close}</button>
      </div>`;
  }

  private choose(choice: FigureChoice): void {
    this.choice = choice;
    this.hasFailed = false;
  }

  private async save(svg: string, format: "svg" | "png"): Promise<void> {
    const name = sgfFileName(this.cursor!.record.root, this.moves).replace(/sgf$/, format);
    try {
      saveFile(format === "svg" ? new Blob([svg], { type: "image/svg+xml" }) : await svgToPng(svg), name);
    } catch {
      this.hasFailed = true;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-figure-dialog": GoFigureDialog;
  }
}
