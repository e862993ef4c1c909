import { formatPoint, Position, type Point } from "@hinoki-go/rules";
import { BLACK, cellAt, CELLS, columnOf, EDGE, EMPTY, ORTHOGONAL, rowOf, WHITE } from "../src/board/index.js";
import type { Problem } from "../src/solver/problem.js";

/**
 * A puzzle in the making, on the engine's 19×19 grid, along the top edge or in the top left corner.
 * Black defends, and EMPTY is an empty point of the region.
 */
export type Sketch = Uint8Array;
export const DEFENDER = BLACK;
export const ATTACKER = WHITE;
export const OUTSIDE = 4;

const SIZE = { width: 19, height: 19 };
const SIGNS = ".XO -";
/** No sketch reaches below the tenth line. */
export const SKETCH_CELLS = Array.from({ length: 190 }, (_, index) =>
  cellAt(index % 19, Math.floor(index / 19)),
);

const BLANK = new Uint8Array(CELLS).fill(EDGE);
for (let index = 0; index < 361; index++) BLANK[cellAt(index % 19, Math.floor(index / 19))] = OUTSIDE;

export function blankSketch(): Sketch {
  return BLANK.slice();
}

export function beside(cell: number): number[] {
  return [cell + ORTHOGONAL[0]!, cell + 1, cell + ORTHOGONAL[2]!, cell - 1];
}

export function cellsWith(sketch: Sketch, ...contents: number[]): number[] {
  return SKETCH_CELLS.filter((cell) => contents.includes(sketch[cell]!));
}

export interface SketchChain {
  readonly stones: number[];
  readonly liberties: number[];
}

export function chainAt(grid: Uint8Array, first: number): SketchChain {
  const stones = [first];
  const liberties: number[] = [];
  for (const stone of stones) {
    for (const next of beside(stone)) {
      const list =
        grid[next] === grid[first]
          ? stones
          : grid[next] === EMPTY || grid[next] === OUTSIDE
            ? liberties
            : undefined;
      if (list && !list.includes(next)) list.push(next);
    }
  }
  return { stones, liberties };
}

/** A side's chains, the largest first. */
export function chainsOf(sketch: Sketch, side: number): SketchChain[] {
  const chains: SketchChain[] = [];
  for (const cell of cellsWith(sketch, side)) {
    if (!chains.some(({ stones }) => stones.includes(cell))) chains.push(chainAt(sketch, cell));
  }
  return chains.sort((a, b) => b.stones.length - a.stones.length || b.liberties.length - a.liberties.length);
}

/** The attacker's stones that are not part of the wall. */
export function intruders(sketch: Sketch): number[] {
  return chainsOf(sketch, ATTACKER)
    .filter(({ liberties }) => liberties.every((cell) => sketch[cell] === EMPTY))
    .flatMap(({ stones }) => stones);
}

export function pointAt(cell: number): Point {
  return formatPoint(columnOf(cell), rowOf(cell), SIZE);
}

export function problemOf(
  sketch: Sketch,
  target: number = chainsOf(sketch, DEFENDER)[0]!.stones[0]!,
): Problem {
  const [black, white] = [DEFENDER, ATTACKER].map((side) => cellsWith(sketch, side).map(pointAt));
  return {
    position: Position.empty(SIZE).edit({ black, white }),
    target: pointAt(target),
    region: [...cellsWith(sketch, EMPTY, DEFENDER), ...intruders(sketch)].map(pointAt),
  };
}

export function writeSketch(sketch: Sketch): string {
  const rows = Array.from({ length: 10 }, (_, y) =>
    Array.from({ length: 19 }, (_, x) => SIGNS[sketch[cellAt(x, y)]!])
      .join("")
      .replace(/-+$/, ""),
  );
  return rows.join("/").replace(/\/+$/, "");
}

export function readSketch(text: string): Sketch {
  const sketch = blankSketch();
  text
    .split("/")
    .forEach((row, y) => [...row].forEach((sign, x) => (sketch[cellAt(x, y)] = SIGNS.indexOf(sign))));
  return sketch;
}
