import { TARGET, type Arena } from "./arena.js";
import { isSingle } from "./bits.js";
import type { Placement } from "./placement.js";

/*
 * A proof's zone is the set of cells that it depends on: it also holds in every position that differs only
 * elsewhere. So once a move fails for reasons that lie away from it, every move outside that zone fails too.
 * Every zone keeps one promise: each stone in it has a liberty in it, by way of stones in it, or is safe.
 * Then nothing that happens outside can capture inside.
 */

/** Widens a zone until it keeps that promise for these stones. */
function breathe(arena: Arena, zone: number, stones: number, empty: number, safe: number): number {
  for (;;) {
    const inside = stones & zone;
    const short = inside & ~arena.flood(inside & (safe | arena.around(empty & zone)), inside);
    if (!short) return zone;
    const beside = arena.around(arena.flood(short & -short, short)) & ~zone;
    const more = beside & stones & safe || beside & empty;
    if (!more && !(beside & stones)) return arena.all;
    zone |= more & -more || beside & stones;
  }
}

export function completeZone(arena: Arena, zone: number, attackers: number, defenders: number): number {
  const empty = arena.all & ~attackers & ~defenders;
  return breathe(arena, breathe(arena, zone, defenders, empty, arena.exits), attackers, empty, arena.anchors);
}

/** What must hold before a move so that the zone after it comes about. */
export function zoneBefore(arena: Arena, zone: number, cell: number, after: Placement): number {
  const { captured } = after;
  if (!(captured & zone)) return zone;
  // Whether one stone is taken in a ko depends on all that touches the stone that takes it.
  if (isSingle(captured) && !(captured & TARGET)) {
    zone = completeZone(arena, zone | arena.neighbors[cell]! | (1 << cell), after.attackers, after.defenders);
  }
  return zone | captured | arena.around(captured);
}

/** What keeps a move illegal: its chain is shut in, by stones that it does not capture. */
export function refusalZone(arena: Arena, cell: number, { attackers, defenders }: Placement): number {
  const attacking = attackers & (1 << cell);
  const chain = arena.flood(1 << cell, attacking ? attackers : defenders);
  const empty = arena.all & ~attackers & ~defenders;
  const zone = chain | arena.around(chain);
  return breathe(
    arena,
    zone,
    attacking ? defenders : attackers,
    empty,
    attacking ? arena.exits : arena.anchors,
  );
}
