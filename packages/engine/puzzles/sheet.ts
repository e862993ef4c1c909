import { parsePoint } from "@hinoki-go/rules";
import { columnOf, EMPTY, rowOf } from "../src/board/index.js";
import type { DraftPuzzle } from "./grade.js";
import { ATTACKER, cellsWith, chainsOf, DEFENDER, readSketch } from "./sketch.js";

const STEP = 15;
const [COLUMNS, WIDTH, HEIGHT] = [8, 14 * STEP, 9 * STEP];

function diagram({ sketch: text, goal, line, theme, difficulty }: DraftPuzzle, title: string): string {
  const sketch = readSketch(text);
  const cells = cellsWith(sketch, EMPTY, DEFENDER, ATTACKER);
  const left = Math.max(0, Math.min(...cells.map(columnOf)) - 1);
  const [right, bottom] = [columnOf, rowOf].map((axis) => Math.max(...cells.map(axis)) + 1) as [
    number,
    number,
  ];
  const at = (x: number, y: number): [number, number] => [(x - left + 1) * STEP, (y + 1.6) * STEP];
  const stroke = (from: number[], to: number[]): string => `<path d="M${from}L${to}" stroke="#654"/>`;
  const disc = ([x, y]: number[], radius: number, fill: string): string =>
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="#222" stroke-width="0.6"/>`;
  const parts = [
    `<text x="8" y="12" font-size="10">${title} ${goal} ${difficulty} ${theme} (${line.length})</text>`,
  ];
  for (let x = left; x <= right; x++) parts.push(stroke(at(x, 0), at(x, bottom + 0.4)));
  for (let y = 0; y <= bottom; y++) parts.push(stroke(at(left ? left - 0.4 : 0, y), at(right + 0.4, y)));
  for (const cell of cellsWith(sketch, DEFENDER, ATTACKER)) {
    const isBlack = (sketch[cell] === DEFENDER) === (goal === "live");
    parts.push(disc(at(columnOf(cell), rowOf(cell)), 7, isBlack ? "#222" : "#fff"));
  }
  for (const cell of chainsOf(sketch, DEFENDER)[0]!.stones)
    parts.push(disc(at(columnOf(cell), rowOf(cell)), 2, "#888"));
  const { x, y } = parsePoint(line[0]!, { width: 19, height: 19 });
  return parts.join("") + disc(at(x, y), 3.5, "#e22");
}

/** A contact sheet in SVG, with each first move in red. */
export function drawSheet(puzzles: readonly DraftPuzzle[]): string {
  const diagrams = puzzles.map((puzzle, index) => {
    const place = [(index % COLUMNS) * WIDTH, Math.floor(index / COLUMNS) * HEIGHT];
    return `<g transform="translate(${place})">${diagram(puzzle, `${index + 1}`)}</g>`;
  });
  const size = `width="${COLUMNS * WIDTH}" height="${Math.ceil(puzzles.length / COLUMNS) * HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#ecd29a"/>${diagrams.join("\n")}</svg>\n`;
}
