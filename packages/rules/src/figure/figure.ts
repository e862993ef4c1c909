// What a figure shows, before anything is drawn.
import type { Color } from "../color.js";
import type { Game } from "../game.js";
import { formatPoint, isPoint, parsePoint, type Point, type Size } from "../point.js";
import type { Position } from "../position.js";
import type { Cursor } from "../record/cursor.js";
import type { RecordNode } from "../record/record.js";
import { marksOf, type Mark } from "../sgf/markup.js";
import { fromSgfPoint, pointsOf } from "../sgf/points.js";

export interface FigureStone {
  readonly point: Point;
  readonly color: Color;
  readonly number?: number;
}

/** A move that has no stone of its own in the figure. */
export interface FigureNote {
  readonly number: number;
  readonly kind: "at" | "pass" | "elsewhere";
  /** For "at": the number or the label on the stone that stands there, or else the point. */
  readonly place?: string;
}

export interface Figure {
  readonly size: Size;
  /** The part of the board to show is the rectangle around these points. None means all of it. */
  readonly view: readonly Point[];
  readonly stones: readonly FigureStone[];
  readonly notes: readonly FigureNote[];
  readonly marks: readonly Mark[];
  readonly lines: readonly { from: Point; to: Point; arrow: boolean }[];
  readonly dimmed: readonly Point[];
  readonly territory: readonly FigureStone[];
  /** The first and the last move, by the record's own numbers. A position has none. */
  readonly moves?: readonly [first: number, last: number];
  /** In a position: the stone that was just played. */
  readonly lastMove?: Point;
  /** Counts the figures of one line from 1, if there are several. */
  readonly ordinal?: number;
  /** These three are what the record's `FG` asks for. */
  readonly name?: string;
  readonly coordinates?: boolean;
  readonly starPoints?: boolean;
}

/** The game just after a move, and the number that the record gives that move. */
export interface NumberedMove {
  readonly game: Game;
  readonly number: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const FG = { coordinates: 1, name: 2, notes: 4, removeCaptured: 0x100, starPoints: 0x200, ignore: 0x8000 };
const MOST_LINES = 1000;

export function boundsOf({ size, view }: Pick<Figure, "size" | "view">): Bounds {
  if (!view.length) return { left: 0, top: 0, right: size.width - 1, bottom: size.height - 1 };
  const places = view.map((point) => parsePoint(point, size));
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** Row by row. */
export function pointsIn({ left, top, right, bottom }: Bounds, size: Size): Point[] {
  const points = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) points.push(formatPoint(x, y, size));
  return points;
}

/** `VW`, `DD` and `PM` hold until a later node sets them again. */
function setter(node: RecordNode, name: string): RecordNode {
  for (let above; !node.properties[name] && (above = node.parent);) node = above;
  return node;
}

function stonesOf(position: Position): FigureStone[] {
  return (["black", "white"] as const).flatMap((color) =>
    position.stones(color).map((point) => ({ point, color })),
  );
}

/** `FG[flags:name]`. A bit that is set switches its thing off. A flag is `undefined` where the choice is ours. */
function readFg(nodes: readonly Cursor[]): { name?: string; flag(bit: number): boolean | undefined } {
  const value = nodes.find(({ node }) => node.properties.FG)?.node.properties.FG?.[0] ?? "";
  const [, flags, name] = /^(?:\s*(\d+)\s*(?::|$))?([^]*)/.exec(value)!;
  const flag = (bit: number): boolean | undefined =>
    flags === undefined || Number(flags) & FG.ignore ? undefined : !(Number(flags) & bit);
  return { name: flag(FG.name) === false ? undefined : name!.replace(/\s+/g, " ").trim() || undefined, flag };
}

/** The marks of all the nodes, at most one to a point. A label that a later node uses again stands only there. */
function gatherMarks(nodes: readonly Cursor[], size: Size): Map<Point, Mark> {
  const marks = new Map<Point, Mark>();
  for (const { node } of nodes) {
    const own = marksOf(node, size);
    if (!own.length) continue;
    const texts = new Set(own.map(({ text }) => text));
    for (const { point, text } of marks.values()) if (text && texts.has(text)) marks.delete(point);
    for (const mark of own) marks.set(mark.point, mark);
  }
  return marks;
}

/** The board at the cursor, without numbers, and with all that the record draws there. `view` wins over `VW`. */
export function positionFigure(cursor: Cursor, view: readonly Point[] = []): Figure {
  const { node, move } = cursor;
  const { position } = cursor.game;
  const size = { width: position.width, height: position.height };
  const { name, flag } = readFg([cursor]);
  const corners = view.filter((point) => isPoint(point, size));
  const owned = (property: string, color: Color): FigureStone[] =>
    pointsOf(node, property, size).flatMap((point) => (position.at(point) === color ? [] : { point, color }));
  return {
    size,
    view: corners.length ? corners : pointsOf(setter(node, "VW"), "VW", size),
    stones: stonesOf(position),
    notes: [],
    marks: [...gatherMarks([cursor], size).values()],
    lines: ["LN", "AR"].flatMap((property) =>
      (node.properties[property] ?? []).slice(0, MOST_LINES).flatMap((value) => {
        const [from, to] = value.split(":", 2).map((end) => fromSgfPoint(end, size));
        return from && to && from !== to ? { from, to, arrow: property === "AR" } : [];
      }),
    ),
    dimmed: pointsOf(setter(node, "DD"), "DD", size),
    territory: [...owned("TB", "black"), ...owned("TW", "white")],
    lastMove: move?.point === "pass" ? undefined : move?.point,
    name,
    coordinates: flag(FG.coordinates),
    starPoints: flag(FG.starPoints),
  };
}

/** Gives an unnumbered stone a letter to refer to it by, unless it has a label or a shape already. */
function labelAt(point: Point, marks: Map<Point, Mark>): string | undefined {
  if (marks.has(point)) return marks.get(point)!.text;
  const used = new Set([...marks.values()].map(({ text }) => text?.toLowerCase()));
  const text = [..."abcdefghjkmnpqrstuvwxyz"].find((letter) => !used.has(letter));
  if (text) marks.set(point, { point, type: "label", text });
  return text;
}

/**
 * A stretch of nodes and their moves. As in a book, captured stones stay and the first stone on a point is the one
 * that is shown, unless `FG` asks to remove them.
 */
export function movesFigure(
  nodes: readonly Cursor[],
  moves: readonly NumberedMove[],
  view?: readonly Point[],
): Figure {
  const end = nodes.at(-1)!;
  const base = positionFigure(end, view);
  const { size } = base;
  const { name, flag } = readFg(nodes);
  const asked = { name, coordinates: flag(FG.coordinates), starPoints: flag(FG.starPoints) };
  const marks = gatherMarks(nodes, size);
  const [first, last] = [moves[0], moves.at(-1)];
  if (!first || !last) return { ...base, ...asked, marks: [...marks.values()] };

  const mode = setter(end.node, "PM").properties.PM?.[0]?.trim();
  // PM[2] counts from the last full hundred, and PM[0] prints no numbers.
  const hundreds = mode === "2" ? Math.floor(Math.max(0, first.number - 1) / 100) * 100 : 0;
  const played = moves.map(({ game, number }) => ({
    ...game.lastMove!,
    number: mode === "0" ? undefined : number > hundreds ? number - hundreds : number,
  }));
  const removes = flag(FG.removeCaptured) ?? mode === "0";
  const { position } = removes ? last.game : first.game.previous!;
  const stones = new Map(stonesOf(position).map((stone) => [stone.point, stone]));
  for (const move of played) {
    const isShown = move.point !== "pass" && (removes ? stones.has(move.point) : !stones.has(move.point));
    if (isShown) stones.set(move.point, move);
  }
  for (const { point, number } of stones.values()) if (number !== undefined) marks.delete(point);

  const inView = new Set(pointsIn(boundsOf(base), size));
  const shownNumbers = [...stones.values()].map(({ number }) => number);
  const placeOf = (point: Point): string => {
    const { number } = stones.get(point) ?? {};
    if (number === undefined) return labelAt(point, marks) ?? point;
    // After an MN, two stones may have the same number.
    return shownNumbers.indexOf(number) === shownNumbers.lastIndexOf(number) ? `${number}` : point;
  };
  const notes = played.flatMap((move): FigureNote | [] => {
    const { point, number } = move;
    if (number === undefined || flag(FG.notes) === false) return [];
    if (!inView.has(point)) return { number, kind: point === "pass" ? "pass" : "elsewhere" };
    return stones.get(point) === move ? [] : { number, kind: "at", place: placeOf(point) };
  });
  return {
    ...base,
    ...asked,
    stones: [...stones.values()],
    notes,
    marks: [...marks.values()],
    territory: [],
    moves: [first.number, last.number],
    lastMove: undefined,
  };
}
