import { count, lowest, upToTwo } from "../cells/bits.js";
import type { SolverGrid } from "../cells/grid.js";
import { ATTACKER_HAS_THREATS, ATTACKER_TO_PLAY, KO_SHIFT } from "../cells/move.js";
import type { Surroundings } from "../cells/surroundings.js";

// Where each kind of feature starts in the numbering. Within a kind, the number spells a few small counts.
const EYE_POINT = 0;
const BORDER_POINT = EYE_POINT + 2 * 4 * 3 * 4 * 3;
const DEFENDING_CHAIN = BORDER_POINT + 3 * 3 * 2 * 2 * 2;
const INTRUDING_CHAIN = DEFENDING_CHAIN + 3 * 3 * 3 * 2;
const EYE_AREA = INTRUDING_CHAIN + 5 * 3 * 3;
const EYE_SHAPE = EYE_AREA + 8 * 4;
const LIBERTIES = EYE_SHAPE + 4 * 3 * 2 * 4;
const TURN = LIBERTIES + 7 * 4;
const ESCAPE = TURN + 8;
const CONTACT = ESCAPE + 5 * 2 * 3;
export const FEATURES = CONTACT + 2 * 3 * 3 * 3 * 2;
/** No position has more than three for each cell. */
export const MOST_FEATURES = 96;

function upTo(limit: number, cells: number): number {
  return Math.min(limit, count(cells));
}

/** How far the target is from an exit, whether two are that near, and how many it can reach at all. */
function escapeOf({ grid, defenders, chain, reach }: Surroundings, empty: number): number {
  let steps = 0;
  let front = chain;
  do front = grid.flood(front | (grid.around(front) & empty), defenders);
  while (!(front & grid.exits) && ++steps < 4);
  return (steps * 2 + (upToTwo(front & grid.exits) >> 1)) * 3 + upTo(3, reach & grid.exits) - 1;
}

/** How a chain stands in a fight: its liberties, those of its weakest foe, and what lies one step past its own. */
function contactOf(grid: SolverGrid, stones: number, friends: number, foes: number, empty: number): number {
  const beside = grid.around(stones);
  const own = beside & empty;
  let weakest = 3;
  for (let touched = beside & foes; touched;) {
    const foe = grid.flood(touched & -touched, foes);
    weakest = Math.min(weakest, count(grid.around(foe) & empty));
    touched &= ~foe;
  }
  const past = grid.around(own) & ~stones & ~own;
  const race = Math.max(0, upTo(3, own) - 1) * 3 + Math.max(0, weakest - 1);
  return (race * 3 + upToTwo(past & empty)) * 2 + (past & friends ? 1 : 0);
}

/** Describes a position by the features that it has, some more than once. Returns how many it wrote. */
export function listFeatures(surroundings: Surroundings, state: number, features: Int32Array): number {
  const { grid, attackers, defenders, chain, reach, space } = surroundings;
  const empty = grid.all & ~attackers & ~defenders;
  const intruders = attackers & reach;
  const border = empty & ~space;
  const room = space & ~defenders;
  let total = 0;

  for (let rest = room; rest; rest &= rest - 1) {
    const cell = lowest(rest);
    const sides = grid.neighbors[cell]!;
    const corners = grid.diagonals[cell]!;
    const slack = grid.slack[cell]! - upToTwo(corners & ~reach);
    const open = corners & reach & (border | intruders);
    const falseness = slack < 0 ? 3 : upToTwo(slack ? open & (open - 1) : open);
    const kind = ((intruders >>> cell) & 1) * 4 + falseness;
    const free = sides & empty & space;
    const gaps = (kind * 3 + upToTwo(sides & border)) * 4 + (free ? 1 + upToTwo(free & (free - 1)) : 0);
    features[total++] = EYE_POINT + gaps * 3 + upToTwo(sides & intruders);
  }
  for (let rest = border & reach; rest; rest &= rest - 1) {
    const cell = lowest(rest);
    const sides = grid.neighbors[cell]!;
    const open = upToTwo(sides & room) * 3 + upToTwo(sides & border);
    const stones =
      (sides & defenders ? 4 : 0) + (sides & intruders ? 2 : 0) + (grid.diagonals[cell]! & room ? 1 : 0);
    features[total++] = BORDER_POINT + open * 8 + stones;
  }
  const liberties = grid.around(chain) & empty;
  for (let rest = (defenders ^ chain) | intruders; rest;) {
    const defending = rest & -rest & defenders;
    const stones = grid.flood(rest & -rest, defending ? defenders : intruders);
    const own = grid.around(stones) & empty;
    const shape = (upTo(defending ? 3 : 5, stones) - 1) * 3 + Math.max(0, upTo(3, own) - 1);
    features[total++] = defending
      ? DEFENDING_CHAIN + (shape * 3 + upToTwo(own & liberties)) * 2 + (stones & ~space ? 1 : 0)
      : INTRUDING_CHAIN + shape * 3 + upToTwo(own & border);
    features[total++] = defending
      ? CONTACT + 54 + contactOf(grid, stones, defenders, intruders, empty)
      : CONTACT + contactOf(grid, stones, intruders, defenders, empty);
    rest ^= stones;
  }
  for (let rest = room; rest;) {
    const area = grid.flood(rest & -rest, room);
    features[total++] = EYE_AREA + (upTo(8, area) - 1) * 4 + upTo(3, grid.around(area) & border);
    rest ^= area;
    const size = count(area);
    if (size < 4 || size > 7) continue;
    let links = 0;
    let hub = 2;
    for (let cells = area; cells; cells &= cells - 1) {
      const arms = count(grid.neighbors[lowest(cells)]! & area);
      links += arms;
      hub = Math.max(hub, arms);
    }
    const shape = ((size - 4) * 3 + hub - 2) * 2 + (links >= 2 * size ? 1 : 0);
    features[total++] = EYE_SHAPE + shape * 4 + Math.max(0, upTo(4, area & empty) - 1);
  }
  if (reach & grid.exits) features[total++] = ESCAPE + escapeOf(surroundings, empty);
  features[total++] = LIBERTIES + upTo(6, liberties) * 4 + upTo(3, liberties & border);
  features[total++] =
    TURN + (state & ATTACKER_TO_PLAY) + (state & ATTACKER_HAS_THREATS ? 2 : 0) + (state >> KO_SHIFT ? 4 : 0);
  return total;
}
