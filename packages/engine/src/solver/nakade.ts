import type { Arena } from "./arena.js";
import { count, isSingle, lowest } from "./bits.js";

/**
 * Whether the attacker's stones in this eye space keep it to one eye, and can go on to fill it.
 * A defender's stone on a `lined` cell joins the target, so it cannot be given up for an eye; the shapes here
 * allow too few other cells for that to matter.
 */
export function isNakade(arena: Arena, space: number, attackers: number, lined: number): boolean {
  const inside = space & attackers;
  const size = count(space);
  if (!inside || size > 5 || arena.flood(inside & -inside, inside) !== inside) return false;
  const unlined = space & ~lined;
  if (size <= 4 && count(unlined) <= 1 && !(space & ~inside & ~arena.around(inside))) return true;
  for (let rest = inside; rest; rest &= rest - 1) {
    const center = rest & -rest;
    const arms = arena.neighbors[lowest(center)]! & space;
    const far = space & ~arms & ~center;
    if (!far) return count(unlined & arms) <= 1;
    // The bulky five and the square four, as long as the stones inside can still grow into a dead shape.
    const square = arena.neighbors[lowest(far)]! & arms;
    if (!isSingle(far) || count(square) !== 2 || unlined & ~center) continue;
    if (!(inside & far) || !(inside & arms & ~square)) return true;
  }
  return false;
}
