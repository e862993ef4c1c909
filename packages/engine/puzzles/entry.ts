import { formatPoint, parsePoint } from "@hinoki-go/rules";
import { cellAt, columnOf, EMPTY, rowOf } from "../src/board/index.js";
import type { DraftPuzzle } from "./grade.js";
import {
  ATTACKER,
  blankSketch,
  cellsWith,
  chainsOf,
  DEFENDER,
  OUTSIDE,
  readSketch,
  type Sketch,
} from "./sketch.js";

// The collection's format is described where it is read, in src/puzzles/index.ts.
const SIZE = { width: 19, height: 19 };

/** Black is always to play. Bit 1 of `mirror` swaps left and right, and bit 2 top and bottom. */
export function writeEntry({ sketch: text, goal }: DraftPuzzle, mirror: number): string {
  const sketch = readSketch(text);
  const cells = cellsWith(sketch, EMPTY, DEFENDER, ATTACKER);
  const [left, right] = [Math.min(...cells.map(columnOf)), Math.max(...cells.map(columnOf))];
  const bottom = Math.max(...cells.map(rowOf));
  const target = chainsOf(sketch, DEFENDER)[0]!.stones[0]!;
  const signs = goal === "live" ? ".XO#-" : ".OX@-";
  const rows = Array.from({ length: bottom + 1 }, (_, y) =>
    Array.from({ length: right - left + 1 }, (_, x) => {
      const cell = cellAt(mirror & 1 ? right - x : left + x, mirror & 2 ? bottom - y : y);
      return signs[cell === target ? 3 : sketch[cell]!];
    })
      .join("")
      .replace(/-+$/, ""),
  );
  return `${formatPoint(mirror & 1 ? 18 - right : left, mirror & 2 ? 18 - bottom : 0, SIZE)} ${rows.join("/")}`;
}

/** The sketch of a published puzzle, turned back to the top edge or the top left corner. */
export function readEntry(entry: string): Sketch {
  const [corner, diagram] = entry.split(" ") as [string, string];
  const { x: left, y: top } = parsePoint(corner, SIZE);
  const defending = diagram.includes("#") ? "X#" : "O@";
  const rows = diagram.split("/");
  const isRight = rows.some(({ length }) => left + length === 19);
  const sketch = blankSketch();
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      const content =
        sign === "." ? EMPTY : sign === "-" ? OUTSIDE : defending.includes(sign) ? DEFENDER : ATTACKER;
      sketch[cellAt(isRight ? 18 - left - x : left + x, top ? 18 - top - y : y)] = content;
    }
  }
  return sketch;
}
