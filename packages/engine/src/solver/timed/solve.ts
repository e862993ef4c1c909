import type { Game, Point } from "@hinoki-go/rules";
import { closedFrame } from "../framing/regions.js";
import { ProblemError, type Work } from "../problem.js";
import { Prover } from "../search/prover.js";
import type { Solution } from "../solution.js";
import { readLoose } from "./loose-wall.js";
import { read, type TimeSpent } from "./one-region.js";

/** How many chains are tried when it is not known which one the problem is about. */
const MOST_TARGETS = 3;

function* solveFor(
  game: Game,
  target: Point,
  clock: TimeSpent,
  region?: Point[],
): Work<Solution & { settled?: boolean }> {
  const { position, toPlay } = game;
  const goal = position.at(target) === toPlay ? "live" : "kill";
  const unknown: Solution = {
    result: "unknown",
    moves: [],
    complete: false,
    target,
    toPlay,
    goal,
    region: [],
    exits: [],
    loose: !region,
  };
  try {
    const { enclosed, problems } = region
      ? { enclosed: true, problems: [{ position, target, region }] }
      : closedFrame(position, target);
    const reading = yield* enclosed
      ? read(new Prover(problems[0]!), game, clock)
      : readLoose(problems, game, clock);
    return { ...unknown, loose: !enclosed, ...(reading ?? { reason: "time" }) };
  } catch (error) {
    if (!(error instanceof ProblemError) || error.code !== "too-large") throw error;
    return { ...unknown, reason: "too-large" };
  }
}

/** Solves for the first of the `targets` whose fate the move decides, or else for the very first. */
export function* solveProblem(
  game: Game,
  targets: Point[],
  clock: TimeSpent,
  region?: Point[],
): Work<Solution> {
  let first: Solution | undefined;
  for (const target of targets.slice(0, MOST_TARGETS)) {
    const { settled, ...solution } = yield* solveFor(game, target, clock, region);
    if (solution.moves.length && !settled) return solution;
    first ??= solution;
  }
  return first!;
}
