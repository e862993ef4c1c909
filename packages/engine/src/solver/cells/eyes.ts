import { count, isSingle, lowest } from "./bits.js";
import { TARGET, type SolverGrid } from "./grid.js";
import type { Surroundings } from "./surroundings.js";

// What is certain without reading, and the cells that it rests on.

/** Whether there is room for neither two eyes nor a seki, even if the defender wins every ko. */
export function isHopeless(surroundings: Surroundings): boolean {
  const { grid, attackers, chain, reach } = surroundings;
  let { space } = surroundings;
  if (reach & grid.exits) return false;
  const shared = space & grid.around(space);
  if (count(shared) > 2 && !isNakade(grid, shared, attackers, grid.around(chain))) return false;
  // An eye is false if it is the only one of some stones beside it. Filling it may make another false in turn.
  for (let again = true; again;) {
    if (!(space & ~shared) || isSingle(space)) return true;
    again = false;
    for (let rest = space & ~shared; rest; rest &= rest - 1) {
      const eye = rest & -rest;
      const body = reach & ~space;
      if (grid.neighbors[lowest(eye)]! & ~grid.flood(grid.around(space ^ eye) & body, body)) {
        space ^= eye;
        again = true;
      }
    }
  }
  return false;
}

/** What makes a position hopeless: the attacker's safe stones, a nakade, and the target's stones that matter. */
export function hopelessZone({ grid, attackers, chain, reach, space }: Surroundings): number {
  const shared = space & grid.around(space);
  const nakade = count(shared) > 2 ? shared : 0;
  const exposed = (grid.anchors | grid.around(grid.all & ~reach)) & ~TARGET & ~grid.around(nakade);
  let needed = chain;
  for (let rest = chain & exposed; rest; rest &= rest - 1) {
    const connected = grid.flood(TARGET, needed & ~(rest & -rest));
    if (!(chain & ~exposed & ~connected)) needed = connected;
  }
  return needed | nakade | (attackers & ~reach);
}

const regions = new Int32Array(32);

/** Benson's test: the stones and eyes by which the target stands even if the defender never moves again, or 0. */
export function passAliveZone({ grid, attackers, defenders }: Surroundings): number {
  const others = grid.all & ~defenders;
  let enclosed = others & ~grid.flood(grid.anchors & others, others);
  let total = 0;
  for (; enclosed; total++) enclosed ^= regions[total] = grid.flood(enclosed & -enclosed, enclosed);
  if (total < 2 && !grid.exits) return 0;

  let standing = defenders;
  let zone = 0;
  for (let rest = TARGET; rest;) {
    const chain = grid.flood(rest & -rest, standing);
    const beside = grid.around(chain);
    let missing = chain & grid.exits ? 0 : 2;
    zone |= chain;
    rest &= ~chain;
    for (let index = 0; missing && index < total; index++) {
      const region = regions[index]!;
      if (!(region & beside) || region & ~attackers & ~beside) continue;
      missing--;
      zone |= region;
      rest |= grid.around(region) & defenders & ~zone;
    }
    if (!missing) continue;
    if (chain & TARGET) return 0;
    // This chain can be captured, so the regions beside it are no eyes. Start again without them.
    for (let index = 0; index < total; index++) if (regions[index]! & beside) regions[index] = 0;
    standing ^= chain;
    zone = 0;
    rest = TARGET;
  }
  return zone;
}

/**
 * Whether the attacker's stones in this eye space keep it to one eye, and can go on to fill it.
 * A defender's stone on a `lined` cell joins the target, so it cannot be given up for an eye; the shapes here
 * allow too few other cells for that to matter.
 */
export function isNakade(grid: SolverGrid, space: number, attackers: number, lined: number): boolean {
  const inside = space & attackers;
  const size = count(space);
  if (!inside || size > 5 || grid.flood(inside & -inside, inside) !== inside) return false;
  const unlined = space & ~lined;
  if (size <= 4 && count(unlined) <= 1 && !(space & ~inside & ~grid.around(inside))) return true;
  for (let rest = inside; rest; rest &= rest - 1) {
    const center = rest & -rest;
    const arms = grid.neighbors[lowest(center)]! & space;
    const far = space & ~arms & ~center;
    if (!far) return count(unlined & arms) <= 1;
    // The bulky five and the square four, as long as the stones inside can still grow into a dead shape.
    const square = grid.neighbors[lowest(far)]! & arms;
    if (!isSingle(far) || count(square) !== 2 || unlined & ~center) continue;
    if (!(inside & far) || !(inside & arms & ~square)) return true;
  }
  return false;
}
