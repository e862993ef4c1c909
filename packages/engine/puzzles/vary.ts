import type { Random } from "../src/board/index.js";
import { alter, isSound } from "./alter.js";
import { grade, type Candidate } from "./grade.js";
import { isPrintable } from "./looks.js";
import { ATTACKER, DEFENDER, readSketch, writeSketch, type Sketch } from "./sketch.js";

const MOST_CHANGES = 3;

/** A puzzle of the same theme, a few stones away from this one, if a try finds one that is not `tried` yet. */
export function vary(
  model: Candidate,
  tried: Set<string>,
  random: Random,
  mostEffort: number,
): Candidate | undefined {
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
