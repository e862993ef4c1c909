import { formatPoint, isPoint, parsePoint } from "@hinoki-go/rules";
import type { Color, Coordinates, Move, Point, Position, Size } from "@hinoki-go/rules";
import type { Palette } from "./palette.js";
import type { Context } from "./picture.js";

/** A sign on a point. `good` and `bad` are a green and a red disc; `label` shows only its `text`. */
export interface Mark {
  point: Point;
  type: "circle" | "square" | "triangle" | "cross" | "selected" | "label" | "good" | "bad";
  text?: string | undefined;
}

/** A sign that paints itself, so that only its owner downloads how. */
export interface OwnSign {
  point: Point;
  /** For screen readers. The sign is painted again when this changes. */
  text: string;
  paint(context: Context, palette: Palette): void;
}

/** A line or an arrow that paints itself, with the board's first point at the origin. */
export interface OwnLine {
  /** The board is painted again when this changes. */
  key: string;
  paint(context: Context, palette: Palette): void;
}

/** All that a board can show. Points that are not on the board are ignored. */
export interface Diagram {
  position: Position;
  lastMove?: Move | undefined;
  barred?: readonly Point[] | undefined;
  marks?: readonly Mark[] | undefined;
  signs?: readonly OwnSign[] | undefined;
  lines?: readonly OwnLine[] | undefined;
  dead?: readonly Point[] | undefined;
  dimmed?: readonly Point[] | undefined;
  ownership?: Readonly<Record<Point, number>> | undefined;
  region?: readonly Point[] | undefined;
  view?: readonly Point[] | undefined;
  variation?: readonly Move[] | undefined;
  pending?: Move | undefined;
}

/** What is on one point. */
export interface Spot extends Coordinates {
  point: Point;
  stone: Color | undefined;
  /** Whether any of the features below is set. Most spots have none, and are then quick to compare. */
  hasFeatures: boolean;
  /** A stone that is only proposed: a preview, or part of a variation. */
  ghost?: Color;
  mark?: Mark["type"];
  paint?: OwnSign["paint"];
  text?: string | undefined;
  /** From 1 for surely Black's to -1 for surely White's. */
  owner?: number;
  last?: boolean;
  barred?: boolean;
  dead?: boolean;
  dimmed?: boolean;
  inRegion?: boolean;
}

/** The part of the board that is shown, as the first and last column and row. */
interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A diagram sorted by point, for painting and for naming the grid's cells. */
export interface Scene extends Size, Bounds {
  /** The same for scenes that show the same points. */
  shape: string;
  /** The points in view, row by row. */
  spots: Spot[];
  lines: readonly OwnLine[];
  hasRegion: boolean;
}

export function spotAt({ spots, left, top, right, bottom }: Scene, x: number, y: number): Spot | undefined {
  const inView = x >= left && x <= right && y >= top && y <= bottom;
  return inView ? spots[(y - top) * (right - left + 1) + x - left] : undefined;
}

export function findSpot(scene: Scene, point: unknown): Spot | undefined {
  if (!isPoint(point, scene)) return undefined;
  const { x, y } = parsePoint(point, scene);
  return spotAt(scene, x, y);
}

function boundsOf(size: Size, view: readonly Point[] = []): Bounds {
  const corners = view.filter((point) => isPoint(point, size)).map((point) => parsePoint(point, size));
  if (!corners.length) corners.push({ x: 0, y: 0 }, { x: size.width - 1, y: size.height - 1 });
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** `preview` is the stone under a pointer or a finger. */
export function buildScene(diagram: Diagram, preview?: Move): Scene {
  const { position, lastMove, pending } = diagram;
  const { width, height } = position;
  const { left, top, right, bottom } = boundsOf(position, diagram.view ?? []);
  const scene: Scene = {
    width,
    height,
    left,
    top,
    right,
    bottom,
    shape: [width, height, left, top, right, bottom].join(),
    spots: [],
    lines: diagram.lines ?? [],
    hasRegion: !!diagram.region?.length,
  };
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const point = formatPoint(x, y, position);
      scene.spots.push({ x, y, point, stone: position.at(point), hasFeatures: false });
    }
  }

  const put = (point: Point | undefined, features: Partial<Spot>): void => {
    Object.assign(findSpot(scene, point) ?? {}, features, { hasFeatures: true });
  };
  put(lastMove?.point, { last: true });
  diagram.barred?.forEach((point) => put(point, { barred: true }));
  diagram.dead?.forEach((point) => put(point, { dead: true }));
  diagram.dimmed?.forEach((point) => put(point, { dimmed: true }));
  diagram.region?.forEach((point) => put(point, { inRegion: true }));
  diagram.marks?.forEach(({ point, type, text }) => {
    if (type !== "label") put(point, { mark: type });
    if (text) put(point, { text });
  });
  diagram.signs?.forEach((sign) => put(sign.point, sign));
  for (const [point, owner] of Object.entries(diagram.ownership ?? {})) {
    if (Math.abs(owner) >= 0.1) put(point, { owner: Math.round(owner * 20) / 20 });
  }
  // Backwards, so that a point played twice shows its first move, as in a book.
  [...(diagram.variation ?? [])].reverse().forEach(({ point, color }, fromEnd, all) => {
    put(point, { ghost: color, text: `${all.length - fromEnd}` });
  });
  for (const move of [pending, preview]) {
    const spot = findSpot(scene, move?.point);
    if (move && spot && !spot.stone && !spot.barred && !spot.ghost) put(move.point, { ghost: move.color });
  }
  return scene;
}
