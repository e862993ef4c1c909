import { Game } from "@hinoki-go/rules";
import { AROUND, columnOf, EMPTY, rowOf, type Random } from "../src/board/index.js";
import { Prover } from "../src/solver/search/prover.js";
import {
  ATTACKER,
  beside,
  cellsWith,
  chainsOf,
  DEFENDER,
  intruders,
  OUTSIDE,
  problemOf,
  type Sketch,
} from "./sketch.js";

/** With the fringe, this leaves the solver's 31 points some to spare. */
const MAX_REGION = 28;
/** The network's log-odds beyond which a group is taken to be settled, without reading. */
const SETTLED = 2.5;

/** Whether it could be a problem at all: a group that is not in atari, and no stone without a liberty. */
export function isSound(sketch: Sketch): boolean {
  const defenders = chainsOf(sketch, DEFENDER);
  const target = defenders[0];
  return (
    target !== undefined &&
    target.stones.length >= 2 &&
    target.liberties.length >= 2 &&
    [...defenders, ...chainsOf(sketch, ATTACKER)].every(({ liberties }) => liberties.length) &&
    cellsWith(sketch, EMPTY, DEFENDER).length + intruders(sketch).length - target.stones.length <= MAX_REGION
  );
}

/** One small change inside the wall that tends to help `side`: a stone of its own more, or an opposing one less. */
export function alter(sketch: Sketch, side: number, random: Random): Sketch {
  const altered = sketch.slice();
  const opposing = side === DEFENDER ? intruders(sketch) : cellsWith(sketch, DEFENDER);
  const removed = random.below(5) < 2 ? pick(opposing, random) : undefined;
  if (removed) {
    altered[removed] = EMPTY;
    return altered;
  }
  const isNatural = (cell: number): boolean =>
    beside(cell).every((next) => sketch[next] !== OUTSIDE || side === ATTACKER) &&
    AROUND.some((step) => sketch[cell + step] === DEFENDER) &&
    (rowOf(cell) * columnOf(cell) > 0 || random.below(2) === 0);
  const added = pick(cellsWith(sketch, EMPTY).filter(isNatural), random);
  if (added) altered[added] = side;
  return altered;
}

/** At a glance, the side that needs help before the first move matters; nothing if it seems to matter already. */
export function underdog(sketch: Sketch): number | undefined {
  const problem = problemOf(sketch);
  const prover = new Prover(problem);
  if (prover.impression(Game.start({ setup: problem.position, toPlay: "white" })) < -SETTLED) return ATTACKER;
  if (prover.impression(Game.start({ setup: problem.position, toPlay: "black" })) < -SETTLED) return DEFENDER;
  return undefined;
}

/** Alters a group, at most so many times, until its life seems to hang on the next move. */
export function unsettle(sketch: Sketch, changes: number, random: Random): Sketch | undefined {
  for (let left = changes; isSound(sketch); left--) {
    const side = underdog(sketch);
    if (!side) return sketch;
    if (!left) break;
    sketch = alter(sketch, side, random);
  }
  return undefined;
}

export function pick<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items[random.below(items.length)];
}
