import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { loadShippedPuzzle, puzzleIds } from "./index.js";

const entries = (await Promise.all([1, 2, 3, 4, 5].map((level) => import(`./levels/level-${level}.ts`)))).map(
  (level) => level.default,
);

test("every id has its puzzle, about half to kill, and no other id has one", async () => {
  expect(entries.map(({ length }) => length)).toEqual(puzzleIds().map(({ length }) => length));
  for (const level of entries) {
    expect(level.filter((entry) => entry.includes("@")).length / level.length).toBeCloseTo(0.5, 0.7);
  }
  for (const id of ["1-151", "6-1", "0-1", "1-0", "1-01", "", "daily"])
    expect(await loadShippedPuzzle(id)).toBeUndefined();
});

test("a released id keeps its puzzle", () => {
  const released = entries.flatMap((level) => level.slice(0, 150)).join();
  expect(createHash("sha256").update(released).digest("hex").slice(0, 16)).toBe("9f5644b66fced406");
});
