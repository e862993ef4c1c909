import { allPoints, type Game, type Point } from "@hinoki-go/rules";
import { cellsOf } from "./arena.js";
import { ProblemError, type Problem, type Work } from "./problem.js";
import { byKo, outright, Reader } from "./reader.js";
import { frame } from "./regions.js";
import type { Solution } from "./solution.js";

/** How many chains are tried when it is not known which one the problem is about. */
const MOST_TARGETS = 3;

type Reading = Pick<Solution, "result" | "moves" | "complete" | "region"> & {
  /** The side to play could even pass. */
  settled: boolean;
};

/** Drops the work once the time is up. */
function* until<Result>(isLate: () => boolean, work: Work<Result>): Work<Result | undefined> {
  while (!isLate()) {
    const step = work.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

/** Reads one region. Only `killers` are tried for an outright kill, if it is known that no other move kills. */
function* read(
  problem: Problem,
  game: Game,
  isLate: () => boolean,
  killers?: Point[],
): Work<Reading | undefined> {
  const reader = new Reader(problem);
  const defending = reader.isDefending(game);
  const result = yield* until(isLate, reader.fate(game));
  if (!result) return undefined;
  const region = allPoints(problem.position).filter((point) => problem.region.includes(point));
  const reading: Reading = { result, moves: [], complete: true, region, settled: false };
  if (result === (defending ? "dies" : "lives")) return reading;

  const claim = result === "ko" ? byKo(defending) : outright(defending);
  const natural = reader.naturalMoves(game);
  const proven = natural.filter((point) => reader.isProven(game.play(point), claim));
  const others = natural.filter((point) => result !== "dies" || !killers || killers.includes(point));
  for (const point of new Set([...proven, ...others])) {
    const work = reader.prove(game.play(point), claim);
    const proof = yield* until(proven.includes(point) ? () => false : isLate, work);
    if (!proof) return { ...reading, complete: false };
    if (proof.holds) reading.moves.push(point);
  }
  const passing = reading.moves.length > 2 && (yield* until(isLate, reader.prove(game.play("pass"), claim)));
  return { ...reading, settled: !!passing && passing.holds };
}

/** More room only helps the defender. So widening goes on until it lives, or until just one move still kills. */
function* widen(problems: readonly Problem[], game: Game, isLate: () => boolean): Work<Reading | undefined> {
  let last: Reading | undefined;
  for (const [index, problem] of problems.entries()) {
    const killers = last?.result === "dies" && last.complete ? last.moves : undefined;
    const reading = yield* read(problem, game, isLate, killers);
    // A defender that fails for want of room is not proven to fail while there is more to try.
    if (!reading) return last?.moves.length ? last : undefined;
    if (last?.complete && !reading.complete && reading.result === last.result) {
      // Every move of the narrower region says more than some of the wider. Those that hold in both come first.
      const sure = last.moves.filter((point) => reading.moves.includes(point));
      return { ...last, moves: [...new Set([...sure, ...last.moves])] };
    }
    last = reading;
    if (reading.result === "lives" || (index >= 1 && reading.result === "dies" && reading.moves.length === 1))
      break;
  }
  return last;
}

/** Opens the points next to the region to the defender too, which costs no cells and leaves it less hemmed in. */
function withFringe(problem: Problem): Problem {
  return { ...problem, region: [...problem.region, ...cellsOf(problem).fringe], closed: true };
}

function* solveFor(
  game: Game,
  target: Point,
  isLate: () => boolean,
  region?: Point[],
): Work<Solution & Reading> {
  const { position, toPlay } = game;
  const goal = position.at(target) === toPlay ? "live" : "kill";
  const unknown = {
    result: "unknown",
    moves: [],
    complete: false,
    settled: false,
    target,
    toPlay,
    goal,
  } as const;
  try {
    const { enclosed, problems } = region
      ? { enclosed: true, problems: [{ position, target, region }] }
      : frame(position, target);
    const reading = yield* widen(enclosed ? problems : problems.map(withFringe), game, isLate);
    return {
      ...unknown,
      moves: [],
      loose: !enclosed,
      ...(reading ?? { reason: "time", region: [...problems[0]!.region] }),
    };
  } catch (error) {
    if (!(error instanceof ProblemError) || error.code !== "too-large") throw error;
    return { ...unknown, moves: [], reason: "too-large", region: [], loose: !region };
  }
}

/** Solves for the first of the `targets` whose fate the move decides, or else for the very first. */
export function* solveProblem(
  game: Game,
  targets: Point[],
  isLate: () => boolean,
  region?: Point[],
): Work<Solution> {
  let first: Solution | undefined;
  for (const target of targets.slice(0, MOST_TARGETS)) {
    const { settled, ...solution } = yield* solveFor(game, target, isLate, region);
    if (solution.moves.length && !settled) return solution;
    first ??= solution;
  }
  return first!;
}
