import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { capturePuzzleIds, loadCapturePuzzle } from "./capturing.js";
import entries from "./levels/level-0.js";

const puzzles = await Promise.all(capturePuzzleIds().map(loadCapturePuzzle));

test("every id has a puzzle of its own, and no other id has one", async () => {
  expect(entries).toHaveLength(capturePuzzleIds().length);
  expect(new Set(puzzles.map(({ game }) => `${game.position}`)).size).toBe(250);
  for (const id of ["0-251", "0-0", "0-01", "1-1"]) expect(await loadCapturePuzzle(id)).toBeUndefined();
});

test("each of the six ideas has its share, and the ataris come before the ladders and nets", () => {
  const ideas = puzzles.map(({ idea }) => idea);
  const counts = [...new Set(ideas)].map((idea) => ideas.filter((each) => each === idea).length);
  expect(counts).toHaveLength(6);
  expect(Math.min(...counts)).toBeGreaterThan(30);
  expect(ideas.slice(0, 50).filter((idea) => !idea.includes("atari"))).toEqual([]);
  expect(ideas.slice(-100).filter((idea) => idea.includes("atari"))).toEqual([]);
});

test("a released id keeps its puzzle", () => {
  const released = entries.slice(0, 250).join();
  expect(createHash("sha256").update(released).digest("hex").slice(0, 16)).toBe("d210c3ee063519c6");
});
