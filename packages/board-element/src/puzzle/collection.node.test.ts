import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { loadPuzzle, puzzleIds } from "./collection.js";
import { SolverJudge } from "./solver-judge.js";
import { finish } from "./testing/finish.js";

const IDS = puzzleIds().flat();
// `npm run test:puzzles` proves them all.
const PROVEN =
  process.env.npm_lifecycle_event === "test:puzzles" ? IDS : IDS.filter((_, index) => index % 30 === 7);
const entries = (await Promise.all([1, 2, 3, 4, 5].map((level) => import(`./levels/level-${level}.ts`)))).map(
  (level) => level.default,
);

test("every id has its puzzle, about half to kill, and no other id has one", async () => {
  expect(entries.map(({ length }) => length)).toEqual(puzzleIds().map(({ length }) => length));
  for (const level of entries) {
    expect(level.filter((entry) => entry.includes("@")).length / level.length).toBeCloseTo(0.5, 0.7);
  }
  for (const id of ["1-151", "6-1", "0-1", "1-0", "1-01", "", "daily"])
    expect(await loadPuzzle(id)).toBeUndefined();
});

test("a released id keeps its puzzle", () => {
  const released = entries.flatMap((level) => level.slice(0, 150)).join();
  expect(createHash("sha256").update(released).digest("hex").slice(0, 16)).toBe("9f5644b66fced406");
});

test.each(PROVEN)(
  "puzzle %s is won outright, by one or two moves, and lost by a pass",
  { timeout: 120_000 },
  async (id) => {
    const puzzle = await loadPuzzle(id);
    const judge = new SolverJudge(puzzle);
    const { game } = puzzle;
    const fateAfter = (point) => finish(judge.solver.fate(game.play(point)));
    const open = judge.region.filter((point) => !game.refusal(point));
    const answers = open.filter((point) => fateAfter(point) === judge.aim);
    expect([1, 2]).toContain(answers.length);
    expect(fateAfter("pass")).not.toBe(judge.aim);

    // The real board must agree with the solver that the wall stands.
    const { position } = game;
    const wall = position
      .stones(puzzle.goal === "kill" ? "black" : "white")
      .filter((stone) => !puzzle.region.includes(stone));
    for (const stone of wall)
      expect(position.chain(stone).liberties.some((point) => !puzzle.region.includes(point))).toBe(true);

    let played = game;
    for (let verdict; verdict !== "solved";) {
      played = played.play(finish(judge.solver.bestMove(played)));
      const ruling = finish(judge.rule(played));
      expect(ruling.verdict).not.toBe("failed");
      expect(played.moveNumber).toBeLessThan(24);
      if (ruling.reply) played = played.play(ruling.reply);
      verdict = ruling.verdict;
    }
  },
);
