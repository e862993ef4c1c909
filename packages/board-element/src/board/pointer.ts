import type { Point } from "@hinoki-go/rules";
import { clamp } from "../paint/noise.js";
import type { AriaGrid } from "./grid.js";
import { findSpot, spotAt, type Scene, type Spot } from "../paint/scene.js";

export interface PointerTarget {
  scene(): Scene;
  /** Changes with the position, the side to play, and what a choice would mean. */
  moment(): number;
  /** Whether a touch only previews, and a second tap plays. */
  needsSecondTap(): boolean;
  /** The point that a finger has previewed, if the preview still stands. */
  aimed(): Point | undefined;
  aim(point: Point | undefined): void;
  hover(point: Point | undefined): void;
  magnify(finger?: PointerEvent): void;
  choose(point: Point): void;
}

/** A finger that came down on the preview may roll this far from it, in distances between lines. */
const ROLL_DISTANCE = 0.7;
/** A finger this far beyond the outermost line has left the board. */
const LEAVE_DISTANCE = 1.6;

/** Hovering and clicks; and for fingers, the preview that can be dragged and the second tap. */
export function listenToPointers(grid: AriaGrid, target: PointerTarget): void {
  const { element } = grid;
  let touch: { id: number; confirms: boolean } | undefined;
  let touchHandled = false;
  let press: { moment: number; isTouch: boolean } | undefined;

  function spotUnder({ clientX, clientY }: PointerEvent, sticky?: Spot): Spot | undefined {
    const scene = target.scene();
    const box = element.getBoundingClientRect();
    const step = box.width / (scene.right - scene.left + 1);
    const x = scene.left + (clientX - box.left) / step - 0.5;
    const y = scene.top + (clientY - box.top) / step - 0.5;
    if (sticky && Math.hypot(x - sticky.x, y - sticky.y) < ROLL_DISTANCE) return sticky;
    const [column, row] = [clamp(x, scene.left, scene.right), clamp(y, scene.top, scene.bottom)];
    const isNear = Math.hypot(x - column, y - row) < LEAVE_DISTANCE;
    return isNear ? spotAt(scene, Math.round(column), Math.round(row)) : undefined;
  }

  function follow(event: PointerEvent): void {
    const aimed = findSpot(target.scene(), target.aimed());
    const spot = spotUnder(event, touch!.confirms && event.type === "pointermove" ? aimed : undefined);
    touch!.confirms &&= !!spot && spot === aimed;
    target.aim(spot?.point);
    target.magnify(spot && event);
  }

  function release(): void {
    touch = undefined;
    target.magnify();
  }

  element.addEventListener("pointerdown", (event) => {
    press = { moment: target.moment(), isTouch: event.pointerType === "touch" };
    touchHandled = press.isTouch && target.needsSecondTap();
    if (!touchHandled) return;
    if (event.isPrimary) {
      touch = { id: event.pointerId, confirms: true };
      follow(event);
    } else {
      // A second finger is a pinch.
      release();
      target.aim(undefined);
    }
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId === touch?.id) follow(event);
    else if (event.pointerType !== "touch") target.hover(grid.spotOf(event.target)?.point);
  });
  element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== touch?.id) return;
    const point = touch.confirms && target.aimed();
    release();
    if (point) target.choose(point);
  });
  element.addEventListener("pointercancel", () => {
    release();
    target.aim(undefined);
  });
  element.addEventListener("pointerleave", () => target.hover(undefined));
  for (const type of ["touchend", "contextmenu"]) {
    // Otherwise the browser follows the touch with a click, or a long one with a menu.
    element.addEventListener(type, (event) => touchHandled && event.cancelable && event.preventDefault());
  }
  element.addEventListener("click", (event) => {
    const spot = grid.spotOf(event.target);
    // A click without `detail` comes from assistive technology, which has already chosen its point.
    const began = event.detail ? press : undefined;
    press = undefined;
    if (!spot || (began && touchHandled)) return;
    if (!began || began.moment === target.moment()) return target.choose(spot.point);
    // The press began before the board changed, so it plays nothing. A finger gets its preview.
    if (began.isTouch && target.needsSecondTap()) target.aim(spot.point);
  });
}
