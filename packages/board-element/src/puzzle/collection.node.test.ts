import { expect, test } from "vitest";
import { loadPuzzle, puzzleIds } from "./index.js";
import { SolverJudge } from "./solver-judge.js";
import { finish } from "./testing/finish.js";

const IDS = puzzleIds().flat();
// `npm run test:puzzles` proves them all.
const PROVEN =
  process.env.npm_lifecycle_event === "test:puzzles" ? IDS : IDS.filter((_, index) => index % 30 === 7);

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
