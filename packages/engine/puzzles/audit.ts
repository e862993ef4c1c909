import { Game } from "@hinoki-go/rules";
import { outright, Prover } from "../src/solver/search/prover.js";
import { within, type DraftPuzzle } from "./grade.js";
import { chainsOf, DEFENDER, problemOf, readSketch } from "./sketch.js";

const MOST_EFFORT = 20_000;

/**
 * Whether a teacher could stand by every verdict: none rests on a convention (bent four, double ko), and none
 * hangs on which chain is marked, as when a "wrong" move gives up the marked stones and lives with the rest.
 */
export function isBeyondDispute({ sketch: text, goal, answers }: DraftPuzzle): boolean {
  const sketch = readSketch(text);
  const problem = problemOf(sketch);
  const game = Game.start({ setup: problem.position, toPlay: goal === "live" ? "black" : "white" });
  const [endless, finite] = [new Prover(problem), new Prover(problem, "finite")];
  const moves = endless.legalMoves(game);
  const fateBy = (prover: Prover, point: string): unknown =>
    within(MOST_EFFORT, prover, prover.fate(game.play(point)));
  if (!moves.every((point) => fateBy(endless, point) === (fateBy(finite, point) ?? "unknown"))) return false;

  return chainsOf(sketch, DEFENDER)
    .slice(1)
    .every(({ stones }) => {
      const prover = new Prover(problemOf(sketch, stones[0]));
      const mustDie = goal === "live" ? moves.filter((point) => !answers.includes(point)) : answers;
      return mustDie.every(
        (point) =>
          within(MOST_EFFORT, prover, prover.prove(game.play(point), outright(true)))?.holds === false,
      );
    });
}
