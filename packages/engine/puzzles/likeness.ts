import { AROUND, columnOf, EMPTY, rowOf } from "../src/board/index.js";
import {
  ATTACKER,
  beside,
  cellsWith,
  chainsOf,
  DEFENDER,
  intruders,
  OUTSIDE,
  type Sketch,
} from "./sketch.js";

/** Two groups that differ in fewer stones than this are variants of one puzzle. */
const DISTINCT_STONES = 3;

type SketchPoint = readonly [x: number, y: number, content: number];

/** The spots in all eight symmetries, each moved to the origin. */
function turnsOf(spots: readonly SketchPoint[]): string[][] {
  return Array.from({ length: 8 }, (_, symmetry) => {
    const turned = spots
      .map(([x, y, content]): SketchPoint => [symmetry & 1 ? -x : x, symmetry & 2 ? -y : y, content])
      .map(([x, y, content]): SketchPoint => (symmetry & 4 ? [y, x, content] : [x, y, content]));
    const [left, top] = [0, 1].map((axis) => Math.min(...turned.map((spot) => spot[axis]!)));
    return turned.map(([x, y, content]) => `${x - left!},${y - top!},${content}`).sort();
  });
}

/** What could become eyes, and all that touches it. Stones further out are idle, or only count as liberties. */
function essenceOf(sketch: Sketch): string {
  const inner = intruders(sketch);
  const target = chainsOf(sketch, DEFENDER)[0]!.stones;
  const isOuter = (cell: number): boolean =>
    sketch[cell] === OUTSIDE || (sketch[cell] === ATTACKER && !inner.includes(cell));
  const space = [...cellsWith(sketch, EMPTY, DEFENDER), ...inner].filter(
    (cell) => !target.includes(cell) && !beside(cell).some(isOuter),
  );
  const cells = new Set(space.flatMap((cell) => [cell, ...beside(cell)]));
  // A corner of the space matters only where it is not yet the defender's.
  const corners = space
    .flatMap((cell) => Array.from(AROUND, (step) => cell + step))
    .filter((cell) => sketch[cell] === ATTACKER);
  const spots = [
    ...new Set([
      ...cells,
      ...corners.filter((cell) => beside(cell).filter((next) => cells.has(next)).length > 1),
    ]),
  ];
  const spotOf = (cell: number): SketchPoint => [columnOf(cell + 1) - 1, rowOf(cell + 1), sketch[cell]!];
  return turnsOf(spots.map(spotOf))
    .map((turn) => turn.join(" "))
    .sort()[0]!;
}

function stonesOf(sketch: Sketch): string[][] {
  const stones = [...cellsWith(sketch, DEFENDER), ...intruders(sketch)];
  return turnsOf(stones.map((cell): SketchPoint => [columnOf(cell), rowOf(cell), sketch[cell]!]));
}

/** The sketches taken so far. It refuses one that repeats another up to symmetry, color or idle stones. */
export class Likenesses {
  private readonly essences = new Set<string>();
  private readonly shapes: Set<string>[] = [];

  has(sketch: Sketch): boolean {
    if (this.essences.has(essenceOf(sketch))) return true;
    const turns = stonesOf(sketch);
    // Small groups have few shapes, and differ by their walls and edges.
    const distinct = turns[0]!.length > 7 ? DISTINCT_STONES : 0;
    return this.shapes.some((shape) =>
      turns.some(
        (turn) => turn.length + shape.size - 2 * turn.filter((spot) => shape.has(spot)).length < distinct,
      ),
    );
  }

  add(sketch: Sketch): void {
    this.essences.add(essenceOf(sketch));
    this.shapes.push(new Set(stonesOf(sketch)[0]));
  }
}
