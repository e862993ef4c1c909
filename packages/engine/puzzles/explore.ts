import type { Random } from "../src/board/index.js";
import { alter, isSound, unsettle } from "./alter.js";
import { grade, type DraftPuzzle } from "./grade.js";
import { isPrintable } from "./looks.js";
import { ATTACKER, DEFENDER, writeSketch, type Sketch, readSketch } from "./sketch.js";

const FIRST_TRIES = 3;
/** A puzzle this hard earns its neighbours more tries, as hard puzzles lie close together. */
const PROMISING = 9;
const MOST_TRIES = 24;

/** Puzzles that lie a few stones away from a group of a real game. */
export function explore(group: Sketch, random: Random, mostEffort: number): DraftPuzzle[] {
  const found: DraftPuzzle[] = [];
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

const MOST_CHANGES = 3;

/** A puzzle of the same theme, a few stones away from this one, if a try finds one that is not `tried` yet. */
export function vary(
  model: DraftPuzzle,
  tried: Set<string>,
  random: Random,
  mostEffort: number,
): DraftPuzzle | undefined {
  let sketch: Sketch = readSketch(model.sketch);
  for (let changes = random.below(MOST_CHANGES); changes >= 0; changes--)
    sketch = alter(sketch, random.below(2) ? ATTACKER : DEFENDER, random);
  const text = writeSketch(sketch);
  if (tried.has(text)) return undefined;
  tried.add(text);
  const candidate =
    isSound(sketch) && isPrintable(sketch) ? grade(sketch, model.goal, mostEffort) : undefined;
  return candidate?.theme === model.theme ? candidate : undefined;
}
