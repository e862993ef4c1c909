import type { Cursor, NodeId } from "@hinoki-go/rules/record";
import { fromSgfPoint } from "@hinoki-go/rules/sgf";
import { html, nothing, render, svg, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { EditorText } from "../language/en/editor.js";
import { layOutTree, type TreeLayout, type TreePlace } from "./tree-layout.js";

/** The distance between nodes in pixels, under a mouse and under a finger. */
const [FINE_PITCH, COARSE_PITCH] = [32, 44];
/** So many nodes are drawn beyond each edge, so that scrolling shows no gap. */
const OVERSCAN = 3;

/** The variations as a tree that grows to the right. Only the nodes in view are drawn, so its size does not matter. */
export class VariationTree {
  readonly element = document.createElement("div");
  private readonly pitch = matchMedia("(pointer: coarse)").matches ? COARSE_PITCH : FINE_PITCH;
  /** Kept from events, as asking the element would force a layout at every step. */
  private readonly view = { left: 0, top: 0, width: 0, height: 0 };
  private shown: { cursor: Cursor; shape: object; text: EditorText; layout: TreeLayout } | undefined;

  constructor(private readonly go: (id: NodeId) => void) {
    const { element, view } = this;
    const attributes = {
      class: "tree",
      part: "tree",
      role: "tree",
      tabindex: "0",
      "aria-orientation": "horizontal",
    };
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    const measure = (): void => {
      Object.assign(view, {
        left: element.scrollLeft,
        top: element.scrollTop,
        width: element.clientWidth,
        height: element.clientHeight,
      });
    };
    element.addEventListener("scroll", () => (measure(), this.draw()));
    new ResizeObserver(() => (measure(), this.draw(true))).observe(element);
  }

  /** The tree is laid out anew only when `shape` is another. */
  show(cursor: Cursor, shape: object, text: EditorText): HTMLElement {
    const { shown, element } = this;
    if (shown?.cursor === cursor && shown.shape === shape && shown.text === text) return element;
    const isSameShape = shown?.shape === shape;
    this.shown = { cursor, shape, text, layout: isSameShape ? shown.layout : layOutTree(cursor.record.root) };
    element.setAttribute("aria-label", text.tree);
    element.setAttribute("aria-description", text.treeKeys);
    this.draw(!isSameShape || shown.cursor.node.id !== cursor.node.id);
    return element;
  }

  /** With `follows`, it also scrolls the cursor's node into view. */
  private draw(follows = false): void {
    if (!this.shown) return;
    const { element, pitch, view } = this;
    const { cursor, layout } = this.shown;
    const { columns, rows } = layout;
    const current = columns[cursor.depth]!.find(({ id }) => id === cursor.node.id)!;
    const near = (start: number, length: number, index: number, count: number): number => {
      const margin = Math.max(0, Math.min(1.5 * pitch, (length - pitch) / 2));
      const [least, most] = [(index + 1) * pitch + margin - length, index * pitch - margin];
      return Math.max(0, Math.min(Math.max(start, least), most, (count + 0.5) * pitch - length));
    };
    const left = follows ? near(view.left, view.width, cursor.depth, columns.length) : view.left;
    const top = follows ? near(view.top, view.height, current.row, rows) : view.top;
    const span = (start: number, length: number): [first: number, last: number] => [
      Math.max(0, Math.floor(start / pitch) - OVERSCAN),
      Math.floor((start + length) / pitch) + OVERSCAN,
    ];
    const [[firstColumn, lastColumn], [firstRow, lastRow]] = [span(left, view.width), span(top, view.height)];
    const nodes = new Map<TreePlace, number>();
    let [others, followed] = ["", ""];
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (const place of columns[column] ?? []) {
        const { id, row, parent } = place;
        if (row < firstRow) continue;
        const [x, y] = [(column - 0.5) * pitch, (row + 0.5) * pitch];
        const bend = parent?.row === row ? "" : `V${y - pitch}`;
        const edge = parent ? `M${x} ${(parent.row + 0.5) * pitch}${bend}L${x + pitch} ${y}` : "";
        if (cursor.line[column] === id) followed += edge;
        else others += edge;
        // The first node below the view may still have a line through it.
        if (row > lastRow) break;
        nodes.set(place, column);
      }
    }
    // A screen reader is at this node, wherever the tree has been scrolled to.
    nodes.set(current, cursor.depth);
    // Keyed, so that scrolling by a column does not rewrite every node.
    render(
      html`<svg role="none" width=${columns.length * pitch} height=${rows * pitch}>
        <path d=${others} />
        <path class="followed" d=${followed} />
        ${repeat(
          nodes,
          ([{ id }]) => id,
          ([place, column]) => this.renderNode(place, column),
        )}
      </svg>`,
      element,
    );
    element.setAttribute("aria-activedescendant", `node-${current.id}`);
    if (left !== view.left || top !== view.top) element.scrollTo((view.left = left), (view.top = top));
  }

  private renderNode({ id, row, index, siblings, moveNumber }: TreePlace, column: number): TemplateResult {
    const { pitch } = this;
    const { cursor, text } = this.shown!;
    const { B, W, C, AB, AW, AE, PL } = cursor.record.node(id)!.properties;
    const move = B ?? W;
    const color = B ? "black" : "white";
    const point = move && fromSgfPoint(move[0] ?? "", cursor.game.position);
    const name = [
      move ? text.move(moveNumber, text.tools[color], point ?? text.pass) : column ? "" : text.start,
      (AB ?? AW ?? AE ?? PL) ? text.setUp : move || !column ? "" : text.noMove,
      C?.[0] ? text.comment : "",
    ];
    return svg`<g
      id="node-${id}"
      class=${move ? color : "other"}
      role="treeitem"
      aria-label=${name.filter(Boolean).join(", ")}
      aria-level=${column + 1}
      aria-posinset=${index + 1}
      aria-setsize=${siblings}
      aria-selected=${id === cursor.node.id}
      transform="translate(${(column + 0.5) * pitch} ${(row + 0.5) * pitch}) scale(${pitch / FINE_PITCH})"
      @click=${() => this.go(id)}
    >
      <rect x="-16" y="-16" width="32" height="32" rx="8" />
      ${move ? svg`<circle r="11.5" />` : svg`<path d="M0-8 8 0 0 8-8 0z" />`}
      <text y="3.6" font-size=${moveNumber > 999 ? 7 : 10}>${point ? moveNumber : move && "–"}</text>
      ${C?.[0] ? svg`<circle class="noted" cx="10" cy="-10" r="3.5" />` : nothing}
    </g>`;
  }
}
