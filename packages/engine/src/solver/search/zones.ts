import { isSingle } from "../cells/bits.js";
import { TARGET, type SolverGrid } from "../cells/grid.js";
import type { CellMove } from "../cells/move.js";

/*
 * A proof's zone is the set of cells that it depends on: it also holds in every position that differs only
 * elsewhere. So once a move fails for reasons that lie away from it, every move outside that zone fails too.
 * Every zone keeps one promise: each stone in it has a liberty in it, by way of stones in it, or is safe.
 * Then nothing that happens outside can capture inside.
 */

/** Widens a zone until it keeps that promise for these stones. */
function breathe(grid: SolverGrid, zone: number, stones: number, empty: number, safe: number): number {
  for (;;) {
    const inside = stones & zone;
    const short = inside & ~grid.flood(inside & (safe | grid.around(empty & zone)), inside);
    if (!short) return zone;
    const beside = grid.around(grid.flood(short & -short, short)) & ~zone;
    const more = beside & stones & safe || beside & empty;
    if (!more && !(beside & stones)) return grid.all;
    zone |= more & -more || beside & stones;
  }
}

export function completeZone(grid: SolverGrid, zone: number, attackers: number, defenders: number): number {
  const empty = grid.all & ~attackers & ~defenders;
  return breathe(grid, breathe(grid, zone, defenders, empty, grid.exits), attackers, empty, grid.anchors);
}

/** What must hold before a move so that the zone after it comes about. */
export function zoneBefore(grid: SolverGrid, zone: number, cell: number, after: CellMove): number {
  const { captured } = after;
  if (!(captured & zone)) return zone;
  // Whether one stone is taken in a ko depends on all that touches the stone that takes it.
  if (isSingle(captured) && !(captured & TARGET)) {
    zone = completeZone(grid, zone | grid.neighbors[cell]! | (1 << cell), after.attackers, after.defenders);
  }
  return zone | captured | grid.around(captured);
}

/** What keeps a move illegal: its chain is shut in, by stones that it does not capture. */
export function refusalZone(grid: SolverGrid, cell: number, { attackers, defenders }: CellMove): number {
  const attacking = attackers & (1 << cell);
  const chain = grid.flood(1 << cell, attacking ? attackers : defenders);
  const empty = grid.all & ~attackers & ~defenders;
  const zone = chain | grid.around(chain);
  return breathe(grid, zone, attacking ? defenders : attackers, empty, attacking ? grid.exits : grid.anchors);
}
