// The stones of a position, made cheap to copy: one number for each row and color, with bit `x` set where a
// stone stands. Row `y` is at 2y for Black (side 0) and at 2y + 1 for White (side 1). A plain array of small
// integers is copied several times faster than a typed array, which V8 allocates outside its heap.
// A cell is a point as one number: 32y + x.

export type Grid = number[];

export function sideAt(grid: Readonly<Grid>, cell: number): 0 | 1 | undefined {
  const row = (cell >> 5) * 2;
  const x = cell & 31;
  if ((grid[row]! >> x) & 1) return 0;
  return (grid[row + 1]! >> x) & 1 ? 1 : undefined;
}

export function setSide(grid: Grid, cell: number, side: number | undefined): void {
  const row = (cell >> 5) * 2;
  const bit = 1 << (cell & 31);
  grid[row]! &= ~bit;
  grid[row + 1]! &= ~bit;
  if (side !== undefined) grid[row + side]! |= bit;
}

/** Equal grids have equal hashes. The hash has 30 bits, so that it stays a small integer. */
export function hashGrid(grid: Readonly<Grid>): number {
  let hash = 0;
  for (let row = 0; row < grid.length; row++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ grid[row]!, 0x2c1b3c6d) + 1;
  return hash >> 2;
}

const STEPS = [-32, -1, 1, 32];
const chain: number[] = [];
const visits = /* @__PURE__ */ new Float64Array(32 * 32);
let visit = 0;

function isOnBoard(grid: Readonly<Grid>, width: number, cell: number): boolean {
  return cell >= 0 && cell < grid.length * 16 && (cell & 31) < width;
}

/** Takes the chain at `start` off the grid if it has no liberty, and adds its cells to `removed`. */
function removeIfSurrounded(grid: Grid, width: number, start: number, removed: number[]): void {
  const side = sideAt(grid, start);
  let length = 1;
  chain[0] = start;
  visits[start] = ++visit;
  for (let index = 0; index < length; index++) {
    for (let step = 0; step < 4; step++) {
      const next = chain[index]! + STEPS[step]!;
      if (!isOnBoard(grid, width, next) || visits[next] === visit) continue;
      const nextSide = sideAt(grid, next);
      if (nextSide === undefined) return;
      visits[next] = visit;
      if (nextSide === side) chain[length++] = next;
    }
  }
  for (let index = 0; index < length; index++) {
    setSide(grid, chain[index]!, undefined);
    removed.push(chain[index]!);
  }
}

/** Puts a stone down and returns the cells that this empties: the opponent's or, after a suicide, its own. */
export function placeStone(grid: Grid, width: number, cell: number, side: number): number[] {
  const removed: number[] = [];
  setSide(grid, cell, side);
  for (let step = 0; step < 4; step++) {
    const next = cell + STEPS[step]!;
    if (isOnBoard(grid, width, next) && sideAt(grid, next) === 1 - side) {
      removeIfSurrounded(grid, width, next, removed);
    }
  }
  if (removed.length === 0) removeIfSurrounded(grid, width, cell, removed);
  return removed;
}
