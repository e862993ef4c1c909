import { Game } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { Random } from "../../board/index.js";
import { bruteForce } from "../testing/brute-force.js";
import { finish, randomProblem } from "../testing/problems.js";
import { koPoint, Prover } from "./prover.js";

// HINOKI_SOAK=20 makes these tests twenty times as long.
const SOAK = Number(process.env.HINOKI_SOAK ?? 1);
const LONG = { timeout: SOAK * 300_000 };

/** A problem in which the first move matters, as most random ones are settled. */
function unsettled(random, cells, toPlay, wantsKo) {
  for (let tries = 0; ; tries++) {
    const problem = randomProblem(random, cells);
    const game = Game.start({ setup: problem.position, toPlay });
    const prover = new Prover(problem);
    const fates = new Set([game, game.play("pass")].map((each) => finish(prover.fate(each))));
    if (wantsKo && tries < 40 ? fates.has("ko") : fates.size > 1) return { problem, game };
  }
}

test("a brute force agrees on every first move of seeded small problems", LONG, () => {
  const fates = { lives: 0, dies: 0, ko: 0 };
  for (let seed = 1; seed <= 24 * SOAK; seed++) {
    const cells = seed % 12 ? 5 + (seed % 2) : 7;
    const { problem, game } = unsettled(
      new Random(seed),
      cells,
      seed % 4 < 2 ? "black" : "white",
      seed % 3 === 0,
    );
    const convention = seed % 5 ? "endless" : "finite";
    const prover = new Prover(problem, convention);
    const expected = bruteForce(problem, game.toPlay, convention);
    expected.delete("pass");
    const found = new Map(
      prover.legalMoves(game).map((move) => [move, finish(prover.fate(game.play(move)))]),
    );
    expect(found, `seed ${seed}, ${game.toPlay} to play\n${problem.position}`).toEqual(expected);
    for (const fate of found.values()) fates[fate]++;
  }
  expect(Math.min(...Object.values(fates))).toBeGreaterThan(2);
});

test("the brute force also agrees where the defender has a way out", LONG, () => {
  const fates = new Set();
  for (let seed = 1; seed <= 12 * SOAK; seed++) {
    const random = new Random(seed + 1000);
    const walled = randomProblem(random, 6);
    const empty = walled.region.filter((point) => !walled.position.at(point));
    const problem = { ...walled, exits: empty.slice(-1) };
    const game = Game.start({ setup: problem.position, toPlay: seed % 3 ? "white" : "black" });
    const prover = new Prover(problem);
    const expected = bruteForce(problem, game.toPlay);
    for (const move of prover.legalMoves(game)) {
      const fate = finish(prover.fate(game.play(move)));
      expect(fate, `seed ${seed}, ${move}\n${problem.position}`).toBe(expected.get(move));
      fates.add(fate);
    }
  }
  expect([...fates]).toEqual(expect.arrayContaining(["lives", "dies"]));
});

test("in larger problems, a fresh proof equals the best of the moves' own proofs", LONG, () => {
  const order = ["dies", "ko", "lives"];
  for (let seed = 1; seed <= 25 * SOAK; seed++) {
    const random = new Random(-seed);
    const problem = randomProblem(random, 9 + (seed % 3));
    const shared = new Prover(problem);
    let game = Game.start({
      setup: problem.position,
      toPlay: seed % 2 ? "black" : "white",
      rules: { ko: "simple" },
    });
    while (game.moveNumber < 6 && game.position.at(problem.target) && shared.legalMoves(game).length) {
      const moves = shared.legalMoves(game);
      const options = game.toPlay === "black" ? [...moves, "pass"] : moves;
      const values = options.map((move) => order.indexOf(finish(shared.fate(game.play(move)))));
      const value = order.indexOf(finish(new Prover(problem).fate(game)));
      const where = `seed ${seed}, ${game.toPlay} to play\n${game.position}`;
      // The attacker can also wait, and the side with the threats can also retake.
      if (game.toPlay === "white") expect(value, where).toBeLessThanOrEqual(Math.min(...values));
      if (game.toPlay === "white" && value === 2) expect(Math.min(...values), where).toBe(2);
      if (game.toPlay === "black" && !koPoint(game)) expect(value, where).toBe(Math.max(...values));
      game = game.play(moves[random.below(moves.length)]);
    }
  }
});
