import { AROUND, cellAt, columnOf, EDGE, EMPTY, other, rowOf, type Board } from "../src/board/index.js";
import { ATTACKER, beside, blankSketch, chainAt, DEFENDER, type Sketch } from "./sketch.js";
import { secureWall } from "./wall.js";

const MAX_POINTS = 32;
const MIN_POINTS = 9;

/** Lifts the group at `first` out of a game, with the wall around it, if it is shut in at an edge. */
export function liftEnclosure(board: Board, first: number): Sketch | undefined {
  const { stones } = board;
  const attacker = other(stones[first]!);
  const isWall = (cell: number): boolean =>
    stones[cell] === attacker && board.chainSize(cell) + touching(cell) > 2;
  const touching = (cell: number): number => {
    let total = 0;
    for (let index = 4; index < 8; index++)
      if (stones[cell + AROUND[index]!] === attacker) total += board.chainSize(cell + AROUND[index]!);
    return total;
  };
  const closes = (a: number, b: number): boolean =>
    (stones[a] === EDGE || isWall(a)) && (stones[b] === EDGE || isWall(b));
  const zone = [first];
  const plugs: number[] = [];
  for (const cell of zone) {
    if (zone.length > MAX_POINTS) return undefined;
    const around = beside(cell);
    // The way out under a wall on the second line, or through a gap in it, ends here.
    const narrow =
      stones[cell] === EMPTY && (closes(around[0]!, around[2]!) || closes(around[1]!, around[3]!));
    const exits = around.filter((next) => stones[next] !== EDGE && !zone.includes(next) && !isWall(next));
    if (!narrow) zone.push(...exits);
    else if (exits.length && around.every((next) => stones[next] !== EDGE)) plugs.push(cell);
  }
  if (zone.length < MIN_POINTS) return undefined;
  const place = placement(zone, board);
  if (!place) return undefined;
  const sketch = blankSketch();
  for (const cell of zone) {
    for (const step of AROUND) if (stones[cell + step] === attacker) sketch[place(cell + step)] = ATTACKER;
  }
  for (const cell of zone) {
    sketch[place(cell)] = stones[cell] === attacker ? ATTACKER : stones[cell] ? DEFENDER : EMPTY;
  }
  for (const cell of plugs) {
    if (beside(cell).some((next) => !zone.includes(next) && stones[next] !== attacker))
      sketch[place(cell)] = ATTACKER;
  }
  // Stones that touch the wall only at a corner, and have all their liberties inside, stay as intruders.
  const breathes = zone.every(
    (cell) => !sketch[place(cell)] || chainAt(sketch, place(cell)).liberties.length,
  );
  return breathes && secureWall(sketch) ? sketch : undefined;
}

/** The symmetry that lays the zone along the top edge, from the left corner or from the fifth line. */
function placement(zone: number[], { width, height }: Board): ((cell: number) => number) | undefined {
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    const turn = (cell: number): [number, number] => {
      const x = symmetry & 1 ? width - 1 - columnOf(cell) : columnOf(cell);
      const y = symmetry & 2 ? height - 1 - rowOf(cell) : rowOf(cell);
      return symmetry & 4 ? [y, x] : [x, y];
    };
    const columns = zone.map((cell) => turn(cell)[0]);
    const rows = zone.map((cell) => turn(cell)[1]);
    const [left, right, bottom] = [Math.min(...columns), Math.max(...columns), Math.max(...rows)];
    const alongTop = rows.filter((row) => row === 0).length >= 3;
    if (!alongTop || right >= width - 1 || right - left > 9 || bottom > Math.min(4, right - left)) continue;
    const shift = left ? 5 - left : 0;
    return (cell) => cellAt(turn(cell)[0] + shift, turn(cell)[1]);
  }
  return undefined;
}
