import { Game } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { Random } from "../board/index.js";
import { Reader } from "./reader.js";
import { bruteForce } from "./testing/brute-force.js";
import { finish, randomProblem } from "./testing/problems.js";

// HINOKI_BRUTE_FORCE=2000 makes this a long soak.
const PROBLEMS = Number(process.env.HINOKI_BRUTE_FORCE ?? 120);

test("a brute force agrees on every first move of seeded small problems", { timeout: 3_600_000 }, () => {
  const fates = { lives: 0, dies: 0, ko: 0 };
  for (let seed = 1; seed <= PROBLEMS; seed++) {
    const problem = randomProblem(new Random(seed), seed % 20 ? 4 + (seed % 3) : 7);
    const convention = seed % 5 ? "endless" : "finite";
    const game = Game.start({ setup: problem.position, toPlay: seed % 2 ? "black" : "white" });
    const reader = new Reader(problem, convention);
    const expected = bruteForce(problem, game.toPlay, convention);
    expected.delete("pass");
    const moves = [...expected.keys()];
    const found = new Map(moves.map((move) => [move, finish(reader.fate(game.force(move)))]));
    expect(found, `seed ${seed}, ${game.toPlay} to play\n${problem.position}`).toEqual(expected);
    for (const fate of found.values()) fates[fate]++;
  }
  expect(Math.min(...Object.values(fates))).toBeGreaterThan(5);
});
