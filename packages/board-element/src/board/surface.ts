import type { Point } from "@hinoki-go/rules";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Layout } from "../paint/layout.js";
import { clamp } from "../paint/noise.js";
import { Painter } from "../paint/painter.js";
import { readPalette, type Palette } from "../paint/palette.js";
import { findSpot, spotAt, type Scene, type Spot } from "../paint/scene.js";
import { grain, GRAIN_HEIGHT, GRAIN_WIDTH } from "../paint/wood.js";
import { prefersReducedMotion } from "../theme/host-styles.js";
import type { Theme } from "../theme/theme.js";

const MAX_CANVAS_SIDE = 4096;
const MAX_PATCHES = 12;
/** How far a landing stone and its shadow reach from their point, in distances between lines. */
const PATCH_REACH = 0.9;
const AROUND = [-1, 0, 1];
const SETTLE_MS = 170;

function canvas(className: string, part: string): HTMLCanvasElement {
  const element = Object.assign(document.createElement("canvas"), { className, width: 0, height: 0 });
  element.setAttribute("part", part);
  return element;
}

/** Keeps the board's two canvases as sharp as the screen, and paints again only around points that changed. */
export class Surface implements ReactiveController {
  readonly wood = canvas("grain", "grain");
  readonly stones = canvas("painted", "stones");
  palette: Palette | undefined;
  private painter: Painter | undefined;
  private shown: { scene: Scene; layout: Layout; theme: Theme; key: string } | undefined;
  private landing: { point: Point; since: number } | undefined;
  private box: ResizeObserverEntry | undefined;
  private observer: ResizeObserver | undefined;
  private zoom = 1;
  private zoomTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
    for (const type of ["transitionend", "contextrestored"])
      this.stones.addEventListener(type, () => this.refresh());
  }

  hostConnected(): void {
    this.observer = new ResizeObserver(([box]) => {
      this.box = box;
      this.refresh(true);
    });
    try {
      this.observer.observe(this.stones, { box: "device-pixel-content-box" });
    } catch {
      // Safari knows only CSS pixels.
      this.observer.observe(this.stones);
    }
    visualViewport?.addEventListener("resize", this.onZoom);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    visualViewport?.removeEventListener("resize", this.onZoom);
  }

  /** `changed` are the spots that differ from the last scene's. A stone on `landed` settles. */
  show(scene: Scene, layout: Layout, theme: Theme, changed: Spot[], landed?: Point): void {
    const key = JSON.stringify([scene.shape, scene.lines, scene.hasRegion, layout.margins]);
    const before = this.shown;
    this.shown = { scene, layout, theme, key };
    const unsettled = findSpot(scene, this.landing?.point);
    if (landed && !prefersReducedMotion()) {
      if (!this.landing) requestAnimationFrame(this.settle);
      this.landing = { point: landed, since: performance.now() };
    }
    if (theme !== before?.theme) this.refresh();
    else if (key !== before.key || changed.length > MAX_PATCHES) this.paintAll();
    else for (const spot of new Set([...changed, unsettled])) this.paintAround(spot);
  }

  /** Pinching does not resize anything, so it is watched apart. Only boards in sight take the memory. */
  private readonly onZoom = (): void => {
    clearTimeout(this.zoomTimer);
    this.zoomTimer = setTimeout(() => {
      const { top, bottom } = this.stones.getBoundingClientRect();
      this.zoom = bottom > 0 && top < innerHeight ? clamp(visualViewport!.scale, 1, 4) : 1;
      this.refresh(true);
    }, 150);
  };

  private readonly settle = (): void => {
    const { landing, shown } = this;
    const spot = findSpot(shown!.scene, landing?.point);
    if (landing && performance.now() - landing.since < SETTLE_MS) requestAnimationFrame(this.settle);
    else this.landing = undefined;
    this.paintAround(spot);
  };

  private refresh(onlyIfResized = false): void {
    const { box, shown, stones, wood } = this;
    // A hidden canvas is not told of a new colour, so it reads them all again when it comes back.
    if (!box?.contentRect.width || !shown || !stones.isConnected) return (this.palette = undefined);
    const { width, height } = box.contentRect;
    const exact = box.devicePixelContentBoxSize?.[0];
    // Emulated screens report CSS pixels here.
    const isExact = exact && Math.abs(exact.inlineSize - width * devicePixelRatio) < 2;
    const sides = isExact
      ? [exact.inlineSize, exact.blockSize]
      : [width, height].map((side) => side * devicePixelRatio);
    const scale = Math.min(this.zoom, MAX_CANVAS_SIDE / Math.max(...sides));
    const [across, down] = sides.map((side) => Math.ceil(side * scale - 0.5) || 1) as [number, number];
    if (
      onlyIfResized &&
      this.palette?.theme === shown.theme &&
      stones.width === across &&
      stones.height === down
    )
      return;
    this.palette = readPalette(stones, shown.theme);
    Object.assign(stones, { width: across, height: down });

    // A small board shows a narrower plank, or its grain would be too fine to see.
    const plank = clamp(width * 2, 600, GRAIN_WIDTH);
    Object.assign(wood, { width: Math.min(across, plank), height: GRAIN_HEIGHT });
    wood
      .getContext("2d")!
      .drawImage(grain(shown.theme), 0, 0, plank, GRAIN_HEIGHT, 0, 0, wood.width, GRAIN_HEIGHT);
    this.paintAll();
  }

  private paintAll(): void {
    const { shown, palette, stones } = this;
    if (!shown || !palette) return;
    const { scene, layout } = shown;
    this.painter = new Painter(stones.getContext("2d")!, scene, layout, palette, stones.width / layout.width);
    this.paintArea(scene.spots, 0, 0, stones.width, stones.height);
  }

  private paintAround(spot: Spot | undefined): void {
    const { painter, shown } = this;
    if (!painter || !spot) return;
    const near = AROUND.flatMap((down) =>
      AROUND.flatMap((across) => spotAt(shown!.scene, spot.x + across, spot.y + down) ?? []),
    );
    const reach = Math.ceil(painter.step * PATCH_REACH);
    const [left, top] = [Math.round(painter.x(spot.x)) - reach, Math.round(painter.y(spot.y)) - reach];
    this.paintArea(near, left, top, reach * 2, reach * 2);
  }

  private paintArea(spots: Spot[], ...area: [number, number, number, number]): void {
    const { painter, shown, stones, landing } = this;
    const context = stones.getContext("2d")!;
    const height = landing ? Math.max(0, 1 - (performance.now() - landing.since) / SETTLE_MS) ** 2 : 0;
    context.save();
    context.beginPath();
    context.rect(...area);
    context.clip();
    context.clearRect(...area);
    painter!.paint(spots, findSpot(shown!.scene, landing?.point), height);
    context.restore();
  }
}
