// The materials of each style, as SVG. There are no style sheets, filters or pictures in it, so that it looks the same
// in every program and under every content security policy.
import type { Color } from "../color.js";

export const FIGURE_STYLES = ["teahouse", "moon-garden", "print"] as const;

export type FigureStyle = (typeof FIGURE_STYLES)[number];

/** From line to line. */
export const CELL = 40;

export interface Look {
  paper: string;
  text: string;
  muted: string;
  line: string;
  lastMove?: string;
  /** What `board` and `stone` refer to. */
  definitions: string;
  board(width: number, height: number): string;
  stone(color: Color, x: number, y: number): string;
}

type Stops = [offset: number, color: string, opacity?: number][];

interface Materials extends Pick<Look, "paper" | "text" | "muted" | "line"> {
  wood: string;
  grain: string;
  shadow: string;
  light: Stops;
  black: Stops;
  white: Stops;
}

function gradient(id: string, [x, y, radius]: number[], stops: Stops): string {
  const written = stops.map(
    ([offset, color, opacity = 1]) =>
      `<stop offset="${offset}" stop-color="${color}"${opacity < 1 ? ` stop-opacity="${opacity}"` : ""}/>`,
  );
  return `<radialGradient id="${id}" cx="${x}" cy="${y}" r="${radius}">${written.join("")}</radialGradient>`;
}

/** Quarter-sawn grain: lines that sway together, and crowd and spread as good years follow lean ones. */
function grainPaths(width: number, height: number, isPlain: boolean): string {
  const strokes = ["", "", ""];
  const sway = (x: number, phase: number): number => Math.round(5 * Math.sin(x / 90 + phase));
  for (let x = 8, year = 0; x < width - 8; year++) {
    const curve = `${sway(x, 0)} ${height >> 2} ${sway(x, 2.5)} ${height >> 1} ${sway(x, 4) >> 1} ${height}`;
    strokes[((year * year) % 7) % 3] += `M${x} 0c${curve}`;
    x += Math.round(11 + 4 * Math.sin(year / 5) + 3 * Math.sin(year * 2.4));
  }
  const pens = [`"5" stroke-opacity=".05"`, `"1.1" stroke-opacity=".12"`, `"2.2" stroke-opacity=".08"`];
  return strokes
    .map((path, pen) => (path && (pen || !isPlain) ? `<path stroke-width=${pens[pen]} d="${path}"/>` : ""))
    .join("");
}

/** Ids begin with the style's letter, so that figures of several styles can stand in one document. */
function wooden(
  id: string,
  { wood, grain, shadow, light, black, white, ...inks }: Materials,
  isPlain: boolean,
): Look {
  // The shadow falls to the lower right, where the stones that are drawn later cover it.
  const shadowShape = isPlain
    ? `<circle cx="1.5" cy="2.5" r="19.3" fill="${shadow}" fill-opacity=".3"/>`
    : `<circle cx="2" cy="3" r="22" fill="url(#go-${id}s)"/>`;
  const stone = (name: string, stops: Stops): string =>
    `${gradient(`go-${id}${name}`, [0.36, 0.3, 0.75], stops)}<g id="${id}${name}">` +
    `${shadowShape}<circle r="19.3" fill="url(#go-${id}${name})"/></g>`;
  const shade: Stops = [
    [0.68, shadow, 0.55],
    [0.86, shadow, 0.2],
    [1, shadow, 0],
  ];
  return {
    ...inks,
    lastMove: "#e0502e",
    definitions:
      `<defs>${gradient(`go-${id}l`, [0.25, 0.1, 1.3], light)}${gradient(`go-${id}s`, [0.5, 0.5, 0.5], shade)}` +
      `${stone("b", black)}${stone("w", white)}</defs>`,
    board(width, height) {
      const slab = `width="${width}" height="${height}" rx="6"`;
      return (
        `<rect class="wood" ${slab} fill="${wood}"/><g fill="none" stroke="${grain}">${grainPaths(width, height, isPlain)}</g>` +
        (isPlain ? "" : `<rect ${slab} fill="url(#go-${id}l)"/>`)
      );
    },
    stone: (color, x, y) => `<use href="#${id}${color[0]}" x="${x}" y="${y}"/>`,
  };
}

const WOODS: Record<Exclude<FigureStyle, "print">, Materials> = {
  teahouse: {
    paper: "#f6f0e4",
    text: "#2b2219",
    muted: "#685a48",
    line: "#33200c",
    wood: "#e3b566",
    grain: "#964e0e",
    shadow: "#341802",
    light: [
      [0, "#fff4d2", 0.3],
      [0.5, "#fff4d2", 0.04],
      [1, "#6b3000", 0.15],
    ],
    black: [
      [0, "#55575d"],
      [0.45, "#26272b"],
      [1, "#0c0c0e"],
    ],
    white: [
      [0, "#fff"],
      [0.6, "#f6f2e9"],
      [1, "#c9c0ae"],
    ],
  },
  "moon-garden": {
    paper: "#11162a",
    text: "#e9ebf4",
    muted: "#a9b1cc",
    line: "#262838",
    wood: "#dcc8a6",
    grain: "#926242",
    shadow: "#141228",
    light: [
      [0, "#f4f8ff", 0.32],
      [0.45, "#d4defa", 0.08],
      [1, "#1f2866", 0.19],
    ],
    black: [
      [0, "#50525c"],
      [0.5, "#26262c"],
      [1, "#0d0d12"],
    ],
    white: [
      [0, "#fff"],
      [0.55, "#eef3fc"],
      [1, "#b3bfd8"],
    ],
  },
};

const PRINT: Look = {
  paper: "#fff",
  text: "#000",
  muted: "#000",
  line: "#000",
  definitions: "",
  board: (width, height) => `<rect width="${width}" height="${height}" fill="#fff"/>`,
  stone: (color, x, y) => `<circle cx="${x}" cy="${y}" r="19.2"${color === "white" ? ` fill="#fff"` : ""}/>`,
};

export function lookOf(style: FigureStyle, isPlain: boolean): Look {
  return style === "print" ? PRINT : wooden(style[0]!, WOODS[style], isPlain);
}
