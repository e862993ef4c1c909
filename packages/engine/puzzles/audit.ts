import { Game } from "@hinoki-go/rules";
import { outright, Reader } from "../src/solver/reader.js";
import { within } from "./effort.js";
import type { Candidate } from "./grade.js";
import { chainsOf, DEFENDER, problemOf, readSketch } from "./sketch.js";

const MOST_EFFORT = 20_000;

/**
 * Whether a teacher could stand by every verdict: none rests on a convention (bent four, double ko), and none
 * hangs on which chain is marked, as when a "wrong" move gives up the marked stones and lives with the rest.
 */
export function isBeyondDispute({ sketch: text, goal, answers }: Candidate): boolean {
  const sketch = readSketch(text);
  const problem = problemOf(sketch);
  const game = Game.start({ setup: problem.position, toPlay: goal === "live" ? "black" : "white" });
  const [endless, finite] = [new Reader(problem), new Reader(problem, "finite")];
  const moves = endless.legalMoves(game);
  const fateBy = (reader: Reader, point: string): unknown =>
    within(MOST_EFFORT, reader, reader.fate(game.play(point)));
  if (!moves.every((point) => fateBy(endless, point) === (fateBy(finite, point) ?? "unknown"))) return false;

  return chainsOf(sketch, DEFENDER)
    .slice(1)
    .every(({ stones }) => {
      const reader = new Reader(problemOf(sketch, stones[0]));
      const mustDie = goal === "live" ? moves.filter((point) => !answers.includes(point)) : answers;
      return mustDie.every(
        (point) =>
          within(MOST_EFFORT, reader, reader.prove(game.play(point), outright(true)))?.holds === false,
      );
    });
}
