import { expect, test } from "vitest";
import { readEntry, writeEntry } from "./entry.js";
import { Likenesses } from "./likeness.js";
import { readSketch } from "./sketch.js";

test.each([0, 1, 2, 3])("a puzzle that was published in mirror image %i is not taken again", (mirror) => {
  const sketch = "...XO/XXXXO/OOOOO";
  const taken = new Likenesses();
  taken.add(readEntry(writeEntry({ sketch, goal: "live" }, mirror)));
  expect(taken.has(readSketch(sketch))).toBe(true);
  expect(taken.has(readSketch("....XO/XXXXXO/OOOOOO"))).toBe(false);
});

test("no shipped puzzle repeats another", async () => {
  const levels = await Promise.all(
    [1, 2, 3, 4, 5].map((level) => import(`../src/puzzles/levels/level-${level}.ts`)),
  );
  const taken = new Likenesses();
  const repeats = levels
    .flatMap((level) => level.default)
    .filter((entry) => {
      const isRepeat = taken.has(readEntry(entry));
      taken.add(readEntry(entry));
      return isRepeat;
    });
  expect(repeats).toEqual([]);
});
