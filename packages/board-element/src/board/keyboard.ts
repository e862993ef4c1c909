import type { Point } from "@hinoki-go/rules";
import { clamp } from "../paint/noise.js";
import type { AriaGrid } from "./grid.js";
import { findSpot, spotAt, type Scene } from "../paint/scene.js";

export interface KeyboardTarget {
  scene(): Scene;
  /** Whether a key is meant for stepping through the game, and so not for the cursor. */
  leaves(event: KeyboardEvent, focusedByPointer: boolean): boolean;
  choose(point: Point): void;
  tellLiberties(point: Point): void;
  /** `refused` is set once Enter was pressed on something that is no point. */
  showTyped(text: string, refused?: boolean): void;
}

const FAR = 99;
const MOVES: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
};

/** Arrows move the cursor, typing "d4" jumps there, Enter plays, and "?" asks for liberties. */
export function listenToKeys(grid: AriaGrid, target: KeyboardTarget): void {
  let typed = "";
  let focusedByPointer = false;
  const type = (text: string): void => {
    if (text !== typed) target.showTyped((typed = text));
  };

  function handle(event: KeyboardEvent): boolean {
    const { key } = event;
    const scene = target.scene();
    const { x, y, point } = grid.cursor!;
    const move = MOVES[key];
    if (move) {
      if (target.leaves(event, focusedByPointer)) return false;
      const [column, row] = [
        clamp(x + move[0], scene.left, scene.right),
        clamp(y + move[1], scene.top, scene.bottom),
      ];
      grid.moveCursor(spotAt(scene, column, row), true);
      type("");
    } else if (key === "Enter" || key === " ") {
      const asked = typed;
      type("");
      // "D25" on a small board has taken the cursor to D2 on the way, which is not what was meant.
      if (asked && !findSpot(scene, asked)) target.showTyped(asked, true);
      else if (!event.repeat) target.choose(point);
    } else if (key === "?") {
      type("");
      target.tellLiberties(point);
    } else if (typed && key === "Escape") type("");
    else if (/^[a-z]$/i.test(key) || (typed && /^(\d|Backspace)$/.test(key))) {
      type(
        key === "Backspace" ? typed.slice(0, -1) : key > "9" ? key.toUpperCase() : (typed + key).slice(0, 4),
      );
      grid.moveCursor(findSpot(scene, typed), true);
    } else return false;
    return true;
  }

  const { element } = grid;
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !handle(event)) return;
    focusedByPointer = false;
    event.preventDefault();
    event.stopPropagation();
  });
  element.addEventListener("pointerdown", (event) => {
    focusedByPointer = true;
    type("");
    grid.moveCursor(grid.spotOf(event.target));
  });
  element.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") focusedByPointer = false;
  });
  element.addEventListener("focusin", (event) => grid.moveCursor(grid.spotOf(event.target)));
  element.addEventListener("focusout", (event) => {
    if (!grid.spotOf(event.relatedTarget)) type("");
  });
}
