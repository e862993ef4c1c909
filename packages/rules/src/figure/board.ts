// One board as SVG elements.
import type { Color } from "../color.js";
import { starPoints } from "../handicap.js";
import { formatPoint, parsePoint, type Point } from "../point.js";
import type { Mark } from "../sgf/markup.js";
import { shorten } from "./caption.js";
import { boundsOf, pointsIn, type Figure } from "./figure.js";
import { CELL, type Look } from "./looks.js";

export interface Drawing {
  width: number;
  height: number;
  body: string;
}

const LONGEST_LABEL = 12;

/** Each starts at the middle of its point. */
const SHAPES: Record<Exclude<Mark["type"], "label">, string> = {
  circle: "m-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0",
  square: "m-9-9h18v18h-18z",
  triangle: "m0-12l10.4 18h-20.8z",
  cross: "m-8-8l16 16m0-16l-16 16",
  selected: "m0-11l11 11l-11 11l-11-11z",
};

/** Text as XML takes it. Control characters and halves of pairs would make the whole file unreadable. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Roughly, in ems, and rather too much: the reader's font is not known. */
export function textWidth(text: string): number {
  const widthOf = (character: string): number =>
    character > "\u2e7f" || /[MW@mw]/.test(character) ? 1 : /[ .,·il]/.test(character) ? 0.3 : 0.6;
  return [...text].reduce((sum, character) => sum + widthOf(character), 0);
}

const round = (value: number): number => Math.round(value * 10) / 10;

/** Collects elements under their shared attributes, which keeps the file small. */
class Groups {
  private readonly groups = new Map<string, string>();

  add(attributes: string, element: string): void {
    this.groups.set(attributes, (this.groups.get(attributes) ?? "") + element);
  }

  toString(): string {
    return [...this.groups].map(([attributes, elements]) => `<g ${attributes}>${elements}</g>`).join("");
  }
}

export function drawBoard(figure: Figure, look: Look, coordinates: boolean): Drawing {
  const { size } = figure;
  const bounds = boundsOf(figure);
  const { left, top, right, bottom } = bounds;
  const margin = coordinates ? 54 : 30;
  const [xOf, yOf] = [left, top].map((start) => (line: number) => margin + (line - start) * CELL) as [
    (x: number) => number,
    (y: number) => number,
  ];
  const [width, height] = [xOf(right) + margin, yOf(bottom) + margin];
  const place = (point: Point): [number, number] => {
    const { x, y } = parsePoint(point, size);
    return [xOf(x), yOf(y)];
  };
  const points = pointsIn(bounds, size);
  const inView = new Set(points);
  const stones = new Map(figure.stones.map((stone) => [stone.point, stone]));
  const marks = new Map(figure.marks.map((mark) => [mark.point, mark]));
  const isClear = (point: Point): boolean => marks.has(point) && !stones.has(point);

  // Lines run on a little where the board is cut off, and leave a gap for a mark.
  const grid = { inner: "", edge: "" };
  for (const isRow of [true, false]) {
    const [from, to, length] = isRow ? [left, right, size.width] : [top, bottom, size.height];
    const along = isRow ? xOf : yOf;
    for (let line = isRow ? top : left; line <= (isRow ? bottom : right); line++) {
      const ends = [along(from) - (from > 0 ? 22 : 0)];
      for (let at = from; at <= to; at++) {
        const point = isRow ? formatPoint(at, line, size) : formatPoint(line, at, size);
        if (isClear(point)) ends.push(along(at) - 16, along(at) + 16);
      }
      ends.push(along(to) + (to < length - 1 ? 22 : 0));
      const kind = line === 0 || line === (isRow ? size.height : size.width) - 1 ? "edge" : "inner";
      for (let at = 0; at < ends.length; at += 2) {
        const [start, end] = [ends[at]!, ends[at + 1]!];
        if (start < end)
          grid[kind] += isRow ? `M${start} ${yOf(line)}H${end}` : `M${xOf(line)} ${start}V${end}`;
      }
    }
  }
  const stars = (figure.starPoints === false ? [] : starPoints(size))
    .filter((point) => inView.has(point) && !isClear(point))
    .map((point) => `<circle cx="${place(point)[0]}" cy="${place(point)[1]}" r="3.8"/>`);

  const signs = new Groups();
  const write = (text: string, [x, y]: number[], fill: string, fontSize: number, weight = 600): void =>
    signs.add(
      `fill="${fill}" font-size="${fontSize}" font-weight="${weight}" transform="translate(0 ${round(fontSize * 0.33)})"`,
      `<text x="${x}" y="${y}">${escapeXml(text)}</text>`,
    );
  if (coordinates) {
    for (let x = left; x <= right; x++) {
      for (const y of [19, height - 19]) write(formatPoint(x, 0, size)[0]!, [xOf(x), y], look.line, 17, 400);
    }
    for (let y = top; y <= bottom; y++) {
      for (const x of [18, width - 18]) write(`${size.height - y}`, [x, yOf(y)], look.line, 17, 400);
    }
  }

  const inkOn = (color?: Color): string => (color === "black" ? "#fff" : color ? "#000" : look.line);
  const territory = new Map(figure.territory.map(({ point, color }) => [point, color]));
  const faint = new Set([...figure.dimmed, ...territory.keys()]);
  let solid = "";
  let faded = "";
  for (const point of points) {
    const [stone, mark, owner] = [stones.get(point), marks.get(point), territory.get(point)];
    const [x, y] = place(point);
    const ink = inkOn(faint.has(point) ? undefined : stone?.color);
    if (stone && faint.has(point)) faded += look.stone(stone.color, x, y);
    else if (stone) solid += look.stone(stone.color, x, y);
    const text = stone?.number?.toString() ?? (mark?.text && shorten(mark.text, LONGEST_LABEL));
    if (text) write(text, [x, y], ink, Math.min(stone ? 23 : 27, Math.floor(33 / textWidth(text))));
    else if (mark && mark.type !== "label")
      signs.add(
        `fill="none" stroke="${ink}" stroke-width="2.2"`,
        `<path d="M${x} ${y}${SHAPES[mark.type]}"/>`,
      );
    else if (owner)
      signs.add(
        `fill="${owner === "black" ? "#000" : "#fff"}" stroke="${look.line}"`,
        `<path d="M${x - 6} ${y - 6}h12v12h-12z"/>`,
      );
    else if (stone && point === figure.lastMove)
      signs.add(`fill="${look.lastMove ?? ink}"`, `<circle cx="${x}" cy="${y}" r="6"/>`);
  }

  for (const { from, to, arrow } of figure.lines) {
    if (!inView.has(from) || !inView.has(to)) continue;
    const [[x1, y1], [x2, y2]] = [place(from), place(to)];
    const barb = (turn: number): string => {
      const angle = Math.atan2(y1 - y2, x1 - x2) + turn;
      return `${round(x2 + 15 * Math.cos(angle))} ${round(y2 + 15 * Math.sin(angle))}`;
    };
    signs.add(
      `fill="none" stroke="${look.lastMove ?? "#777"}" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"`,
      `<path d="M${x1} ${y1}L${x2} ${y2}${arrow ? `M${barb(0.45)}L${x2} ${y2}L${barb(-0.45)}` : ""}"/>`,
    );
  }

  const outline = look.definitions ? "" : ` stroke="#000" stroke-width="1.5"`;
  const body =
    look.board(width, height) +
    `<g class="lines" fill="${look.line}" stroke="${look.line}" stroke-linecap="square">` +
    `<path stroke-width="1.1" d="${grid.inner}"/><path stroke-width="2.6" d="${grid.edge}"/>${stars.join("")}</g>` +
    `<g${outline}>${faded && `<g opacity=".4">${faded}</g>`}${solid}</g>${signs}`;
  return { width, height, body };
}
