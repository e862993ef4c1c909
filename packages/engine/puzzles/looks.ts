import { AROUND, columnOf, EMPTY, rowOf, STRIDE } from "../src/board/index.js";
import {
  ATTACKER,
  beside,
  cellsWith,
  chainsOf,
  DEFENDER,
  intruders,
  OUTSIDE,
  SKETCH_CELLS,
  type Sketch,
} from "./sketch.js";

/** How many 2×2 squares hold so many stones of a side, and otherwise nothing. */
function squares(sketch: Sketch, side: number, stones: number): number {
  return SKETCH_CELLS.filter((cell) => {
    const square = [0, 1, STRIDE, STRIDE + 1].map((step) => sketch[cell + step]);
    return (
      square.filter((content) => content === side).length === stones &&
      square.every((content) => content === side || content === EMPTY)
    );
  }).length;
}

/** What no book would print: lumps, a crowd on the first line, scattered stones, or a group too large to take in. */
export function isPrintable(sketch: Sketch): boolean {
  const defenders = cellsWith(sketch, DEFENDER);
  const chains = chainsOf(sketch, DEFENDER);
  const inner = intruders(sketch);
  const columns = cellsWith(sketch, EMPTY, DEFENDER, ATTACKER).map(columnOf);
  const isLow = (cell: number): boolean => rowOf(cell) === 0 || columnOf(cell) === 0;
  const isStray = (cell: number): boolean => AROUND.every((step) => sketch[cell + step] !== DEFENDER);
  return (
    defenders.length >= 4 &&
    defenders.length <= 13 &&
    chains.length <= 4 &&
    chains[0]!.stones.length >= Math.max(3, chains[1]?.stones.length ?? 0) &&
    inner.length <= 5 &&
    !inner.some(isStray) &&
    defenders.filter(isLow).length <= 4 &&
    defenders.every((cell) => beside(cell).every((next) => sketch[next] !== OUTSIDE)) &&
    cellsWith(sketch, EMPTY).length <= 17 &&
    Math.max(...columns) - Math.min(...columns) < 12 &&
    squares(sketch, DEFENDER, 4) === 0 &&
    squares(sketch, ATTACKER, 4) <= 1
  );
}

function shapeAt(sketch: Sketch, cell: number): string {
  const rows = [-1, 0, 1].map((y) => [-1, 0, 1].map((x) => sketch[cell + y * STRIDE + x]! % OUTSIDE));
  const turned = rows.map((_, y) => rows.map((row) => row[y]!));
  return [rows, turned]
    .flatMap((grid) => [grid, [...grid].reverse()])
    .flatMap((grid) => [grid, grid.map((row) => [...row].reverse())])
    .map((grid) => grid.flat().join(""))
    .sort()[0]!;
}

/** Learns from groups in real games how odd a sketch looks: rare 3×3 shapes, empty triangles, lumps and clutter. */
export function oddityAmong(groups: readonly Sketch[]): (sketch: Sketch) => number {
  const shapesOf = (sketch: Sketch): string[] =>
    cellsWith(sketch, DEFENDER, ATTACKER).map((cell) => shapeAt(sketch, cell));
  const counts = new Map<string, number>();
  for (const shape of groups.flatMap(shapesOf)) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return (sketch) => {
    const rarities = shapesOf(sketch).map((shape) =>
      Math.log(groups.length / (1 + (counts.get(shape) ?? 0))),
    );
    const rare = rarities.reduce((sum, rarity) => sum + Math.max(0, rarity - 4.5), 0);
    const inAtari = [DEFENDER, ATTACKER]
      .flatMap((side) => chainsOf(sketch, side))
      .filter(({ liberties }) => liberties.length === 1);
    return (
      0.5 * rare +
      0.6 * squares(sketch, DEFENDER, 3) +
      2 * squares(sketch, ATTACKER, 4) +
      inAtari.length +
      0.1 * rarities.length
    );
  };
}
