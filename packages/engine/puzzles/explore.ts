import type { Random } from "../src/board/index.js";
import { alter, isSound, unsettle } from "./alter.js";
import { grade, type Candidate } from "./grade.js";
import { isPrintable } from "./looks.js";
import { ATTACKER, DEFENDER, writeSketch, type Sketch } from "./sketch.js";

const FIRST_TRIES = 3;
/** A puzzle this hard earns its neighbours more tries, as hard puzzles lie close together. */
const PROMISING = 9;
const MOST_TRIES = 24;

/** Puzzles that lie a few stones away from a group of a real game. */
export function explore(group: Sketch, random: Random, mostEffort: number): Candidate[] {
  const found: Candidate[] = [];
  const tried = new Set<string>();
  let base = group;
  let hardest = 0;
  for (let tries = 0, allowed = FIRST_TRIES; tries < allowed; tries++) {
    const nudged = tries ? alter(base, random.below(2) ? ATTACKER : DEFENDER, random) : base;
    const sketch = isSound(nudged) ? unsettle(nudged, base === group ? 4 : 1, random) : undefined;
    if (!sketch || !isPrintable(sketch) || tried.has(writeSketch(sketch))) continue;
    tried.add(writeSketch(sketch));
    for (const goal of ["kill", "live"] as const) {
      const candidate = grade(sketch, goal, mostEffort);
      if (!candidate) continue;
      found.push(candidate);
      if (candidate.difficulty <= Math.min(hardest, PROMISING)) continue;
      [base, hardest] = [sketch, candidate.difficulty];
      if (hardest >= PROMISING) allowed = Math.min(MOST_TRIES, tries + 8);
    }
  }
  return found;
}
