import { EMPTY, type Random } from "../src/board/index.js";
import { breaches } from "../src/solver/breaches.js";
import { ProblemError, type Problem } from "../src/solver/problem.js";
import { closedFrame } from "../src/solver/regions.js";
import { pick } from "./pick.js";
import { ATTACKER, cellsWith, chainsOf, DEFENDER, problemOf, type Sketch } from "./sketch.js";

/** Takes a few stones out of the wall and the group, and gives one of the regions that the solver would then read. */
export function loosen(sketch: Sketch, random: Random): Problem | undefined {
  const loose = sketch.slice();
  for (let left = random.below(3); left >= 0; left--)
    loose[pick(cellsWith(loose, ATTACKER), random)!] = EMPTY;
  for (let left = random.below(3); left; left--) loose[pick(cellsWith(loose, DEFENDER), random)!] = EMPTY;
  if (!chainsOf(loose, DEFENDER).length) return undefined;
  const { position, target } = problemOf(loose);
  try {
    const closed = closedFrame(position, target).problems;
    return pick(random.below(2) ? closed : [closed[0]!, ...breaches(closed[0]!)], random);
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}
