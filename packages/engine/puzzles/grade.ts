import { Game, type Point } from "@hinoki-go/rules";
import type { Work } from "../src/solver/problem.js";
import { outright, type Prover } from "../src/solver/search/prover.js";
import { Solver } from "../src/solver/solver.js";
import { problemOf, writeSketch, type Sketch } from "./sketch.js";
import { themeOf, type PuzzleTheme } from "../src/solver/themes.js";

const MOST_ANSWERS = 2;
/** The network's log-odds beyond which it is believed that passing wins, or that nothing does. */
const SURE_ODDS = 3;
const LONGEST_LINE = 11;
/** A wrong move tempts if its refutation has at least this many positions. */
const TEMPTING = 40;

export interface DraftPuzzle {
  readonly sketch: string;
  readonly goal: "kill" | "live";
  readonly answers: Point[];
  readonly line: Point[];
  readonly theme: PuzzleTheme;
  readonly difficulty: number;
}

/** Makes a puzzle of a sketch, if the side to play wins outright, by few moves, and fails if it passes. */
export function grade(
  sketch: Sketch,
  goal: DraftPuzzle["goal"],
  mostEffort: number,
): DraftPuzzle | undefined {
  const problem = problemOf(sketch);
  const solver = new Solver(problem);
  const { prover } = solver;
  const game = Game.start({ setup: problem.position, toPlay: goal === "live" ? "black" : "white" });
  const claim = outright(goal === "live");

  function* examine(): Work<DraftPuzzle | undefined> {
    const natural = prover.naturalMoves(game);
    const answers: Point[] = [];
    let tempting = 0;
    for (const point of natural) {
      const { holds, size } = yield* prover.prove(game.play(point), claim);
      if (holds && answers.push(point) > MOST_ANSWERS) return undefined;
      if (!holds && size >= TEMPTING) tempting++;
    }
    const { effort } = prover;
    if (!answers.every((point) => problem.region.includes(point))) return undefined;
    const line = yield* solver.line(game);
    if (line.length % 2 === 0 || line.length > LONGEST_LINE) return undefined;

    // How hidden each of the player's moves is: the number of moves that look better.
    let end = game;
    let surprise = 0;
    for (const [index, point] of line.entries()) {
      const rank = index % 2 ? 0 : prover.naturalMoves(end).indexOf(point);
      surprise += Math.log2(1 + rank) / (index ? 3 : 1);
      end = end.play(point);
    }
    const theme = themeOf(problem, game, line, goal === "live" && (yield* solver.isSeki(end)));
    const isTechnique = !["vital point", "eye space", "false eye"].includes(theme);
    const difficulty =
      Math.log(effort + 1) +
      0.3 * (line.length - 1) +
      0.7 * surprise +
      0.1 * tempting +
      (isTechnique ? 0.8 : 0);
    return {
      sketch: writeSketch(sketch),
      goal,
      answers,
      line,
      theme,
      difficulty: Number(difficulty.toFixed(2)),
    };
  }

  // Most sketches are no puzzle, so the cheapest doubts come first.
  const passed = game.play("pass");
  if (prover.impression(passed) < -SURE_ODDS || prover.impression(game) < -SURE_ODDS) return undefined;
  if (within(mostEffort / 8, prover, prover.prove(passed, claim))?.holds !== false) return undefined;
  if (!within(mostEffort / 2.5, prover, prover.prove(game, claim))?.holds) return undefined;
  return within(mostEffort, prover, examine());
}

/** Runs the work to its end, unless the prover's effort passes the limit first. */
export function within<Result>(limit: number, prover: Prover, work: Work<Result>): Result | undefined {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (prover.effort > limit) return undefined;
  }
}
