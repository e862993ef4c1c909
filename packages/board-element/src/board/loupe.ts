import { css, type ReactiveElement } from "lit";
import { addStyles } from "../element/go-element.js";
import type { Layout } from "../paint/layout.js";
import { clamp } from "../paint/noise.js";
import { Painter } from "../paint/painter.js";
import type { Palette } from "../paint/palette.js";
import type { Scene, Spot } from "../paint/scene.js";
import { grain, GRAIN_HEIGHT } from "../paint/wood.js";

const DIAMETER = 144;
const LINES_ACROSS = 4;
/** From the finger to the loupe's centre, and from the loupe to the screen's edge, in CSS pixels. */
const DISTANCE = 116;
const GAP = 6;

const loupeStyles = css`
  .loupe {
    position: fixed;
    inset: auto;
    z-index: 9;
    outline: 2px solid transparent;
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: var(--go-wood);
    box-shadow:
      0 0 0 3px var(--go-surface),
      0 6px 18px 3px #0008;
    translate: -50% -50%;
    pointer-events: none;
  }
`;

interface Screen {
  offsetLeft: number;
  offsetTop: number;
  width: number;
  height: number;
}

/** The loupe's centre: above the finger, and swinging round to its side where the screen ends. */
function placeLoupe(x: number, y: number, screen: Screen, scale = 1): [number, number] {
  const inset = (DIAMETER / 2 + GAP) / scale;
  const distance = DISTANCE / scale;
  const top = Math.max(y - distance, screen.offsetTop + inset);
  const aside = Math.sqrt(Math.max(0, distance ** 2 - Math.max(0, y - top) ** 2));
  const left = x + (x > screen.offsetLeft + screen.width / 2 ? -aside : aside);
  return [clamp(left, screen.offsetLeft + inset, screen.offsetLeft + screen.width - inset), top];
}

/** A round magnifier. As a popover it is above everything, and no ancestor can clip it. */
export class Loupe {
  readonly element = Object.assign(document.createElement("canvas"), {
    className: "loupe",
    popover: "manual",
    hidden: true,
  });

  constructor(host: ReactiveElement) {
    addStyles(host, loupeStyles);
    this.element.setAttribute("part", "loupe");
  }

  /** Follows a finger, or hides without one. */
  follow(finger?: PointerEvent): void {
    const { element } = this;
    if (element.hidden === !!finger && element.isConnected) element.togglePopover?.(!!finger);
    element.hidden = !finger;
    if (!finger) return;
    const { scale } = visualViewport!;
    const [left, top] = placeLoupe(finger.clientX, finger.clientY, visualViewport!, scale);
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${DIAMETER / scale}px` });
  }

  paint(scene: Scene, layout: Layout, palette: Palette, { x, y, point }: Spot): void {
    const side = Math.round(DIAMETER * devicePixelRatio);
    const context = Object.assign(this.element, { width: side, height: side }).getContext("2d")!;
    const step = side / LINES_ACROSS;
    const painter = new Painter(context, scene, layout, palette, step);
    context.save();
    context.translate(Math.round(side / 2 - painter.x(x)), Math.round(side / 2 - painter.y(y)));
    painter.paint(scene.spots.filter((spot) => Math.hypot(spot.x - x, spot.y - y) < 3));
    context.globalCompositeOperation = "destination-over";
    if (!palette.flat)
      context.drawImage(
        grain(palette.theme),
        0,
        0,
        700,
        GRAIN_HEIGHT,
        -side,
        -side,
        layout.width * step + 2 * side,
        layout.height * step + 2 * side,
      );
    context.restore();

    context.scale(step / 100, step / 100);
    context.strokeStyle = palette.lastMove;
    context.lineWidth = 6;
    context.beginPath();
    context.arc(200, 200, 53, 0, 7);
    context.stroke();
    context.fillStyle = "#000b";
    context.fillRect(0, 0, 400, 62);
    context.fillStyle = "#fff";
    context.font = `600 38px ${palette.font}`;
    context.textAlign = "center";
    context.fillText(point, 200, 48);
  }
}
