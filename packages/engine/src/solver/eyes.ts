import { TARGET } from "./arena.js";
import { count, isSingle, lowest } from "./bits.js";
import { isNakade } from "./nakade.js";
import type { Survey } from "./survey.js";

// What is certain without reading, and the cells that it rests on.

/** Whether there is room for neither two eyes nor a seki, even if the defender wins every ko. */
export function isHopeless(survey: Survey): boolean {
  const { arena, attackers, chain, reach } = survey;
  let { space } = survey;
  if (reach & arena.exits) return false;
  const shared = space & arena.around(space);
  if (count(shared) > 2 && !isNakade(arena, shared, attackers, arena.around(chain))) return false;
  // An eye is false if it is the only one of some stones beside it. Filling it may make another false in turn.
  for (let again = true; again;) {
    if (!(space & ~shared) || isSingle(space)) return true;
    again = false;
    for (let rest = space & ~shared; rest; rest &= rest - 1) {
      const eye = rest & -rest;
      const body = reach & ~space;
      if (arena.neighbors[lowest(eye)]! & ~arena.flood(arena.around(space ^ eye) & body, body)) {
        space ^= eye;
        again = true;
      }
    }
  }
  return false;
}

/** What makes a position hopeless: the attacker's safe stones, a nakade, and the target's stones that matter. */
export function hopelessZone({ arena, attackers, chain, reach, space }: Survey): number {
  const shared = space & arena.around(space);
  const nakade = count(shared) > 2 ? shared : 0;
  const exposed = (arena.anchors | arena.around(arena.all & ~reach)) & ~TARGET & ~arena.around(nakade);
  let needed = chain;
  for (let rest = chain & exposed; rest; rest &= rest - 1) {
    const connected = arena.flood(TARGET, needed & ~(rest & -rest));
    if (!(chain & ~exposed & ~connected)) needed = connected;
  }
  return needed | nakade | (attackers & ~reach);
}

const regions = new Int32Array(32);

/** Benson's test: the stones and eyes by which the target stands even if the defender never moves again, or 0. */
export function passAliveZone({ arena, attackers, defenders }: Survey): number {
  const others = arena.all & ~defenders;
  let enclosed = others & ~arena.flood(arena.anchors & others, others);
  let total = 0;
  for (; enclosed; total++) enclosed ^= regions[total] = arena.flood(enclosed & -enclosed, enclosed);
  if (total < 2 && !arena.exits) return 0;

  let standing = defenders;
  let zone = 0;
  for (let rest = TARGET; rest;) {
    const chain = arena.flood(rest & -rest, standing);
    const beside = arena.around(chain);
    let missing = chain & arena.exits ? 0 : 2;
    zone |= chain;
    rest &= ~chain;
    for (let index = 0; missing && index < total; index++) {
      const region = regions[index]!;
      if (!(region & beside) || region & ~attackers & ~beside) continue;
      missing--;
      zone |= region;
      rest |= arena.around(region) & defenders & ~zone;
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
