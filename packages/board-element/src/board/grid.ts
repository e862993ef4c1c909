import type { BoardText } from "../language/en/board.js";
import type { Layout } from "../paint/layout.js";
import { findSpot, type Scene, type Spot } from "../paint/scene.js";
import { describeSpot } from "./speech.js";

function withRole(role: string): HTMLElement {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  return element;
}

/**
 * The board as assistive technology and pointers meet it: an invisible cell over each point, of which one,
 * the cursor, is in the tab order. It is built by hand, as a page may have thousands of cells.
 */
export class AriaGrid {
  readonly element = withRole("grid");
  private cells: HTMLElement[] = [];
  private scene: Scene | undefined;
  private text: BoardText | undefined;
  private cursorIndex = 0;

  get cursor(): Spot | undefined {
    return this.scene?.spots[this.cursorIndex];
  }

  /** Leaves no cells, until the next `show`. */
  clear(): void {
    this.element.replaceChildren();
    this.scene = undefined;
  }

  /** Returns the spots that differ from the last scene's. */
  show(scene: Scene, layout: Layout, text: BoardText): Spot[] {
    const isSameShape = scene.shape === this.scene?.shape;
    const before = isSameShape && text === this.text ? this.scene!.spots : undefined;
    this.scene = scene;
    if (!isSameShape) this.build(scene);
    this.text = text;
    const sides = [layout.height, layout.width];
    this.element.style.inset = layout.margins
      .map((margin, side) => `${((margin - 0.5) / sides[side % 2]!) * 100}%`)
      .join(" ");
    return scene.spots.filter((spot, index) => {
      if (before && isSame(spot, before[index]!)) return false;
      this.cells[index]!.setAttribute("aria-label", describeSpot(spot, text));
      return true;
    });
  }

  cell(point: unknown): HTMLElement | undefined {
    const { scene } = this;
    return scene && this.cells[scene.spots.indexOf(findSpot(scene, point)!)];
  }

  spotOf(target: EventTarget | null): Spot | undefined {
    return this.scene?.spots[this.cells.indexOf(target as HTMLElement)];
  }

  moveCursor(spot: Spot | undefined, focus?: boolean): void {
    const cell = this.cell(spot?.point);
    if (!cell) return;
    const left = this.cells[this.cursorIndex];
    this.cursorIndex = this.cells.indexOf(cell);
    cell.tabIndex = 0;
    if (focus) cell.focus();
    // A cell that has the focus must keep a tabindex, or the focus would fall to the page.
    if (left && left !== cell) left.tabIndex = -1;
  }

  private build(scene: Scene): void {
    const hadFocus = this.element.matches(":focus-within");
    const [columns, rows] = [scene.right - scene.left + 1, scene.bottom - scene.top + 1];
    const row = withRole("row");
    for (let x = 0; x < columns; x++) row.append(withRole("gridcell"));
    this.element.replaceChildren(...Array.from({ length: rows }, () => row.cloneNode(true)));
    this.cells = [...this.element.querySelectorAll<HTMLElement>("[role=gridcell]")];
    this.cursorIndex = (rows >> 1) * columns + (columns >> 1);
    this.moveCursor(this.cursor, hadFocus);
  }
}

function isSame(one: Spot, other: Spot): boolean {
  if (one.hasFeatures || other.hasFeatures) return JSON.stringify(one) === JSON.stringify(other);
  return one.stone === other.stone;
}
