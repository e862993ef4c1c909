import { allPoints, type Game, type Point } from "@hinoki-go/rules";
import { until } from "../../until.js";
import type { Fate, Work } from "../problem.js";
import { byKo, outright, type Prover } from "../search/prover.js";
import type { Solution } from "../solution.js";
import { nextAnswer, OpenClaim } from "./open-claims.js";

/** How much of the time has gone: 1 when it is up. */
export type TimeSpent = () => number;

/** What was proven in one region. */
export interface RegionResult extends Pick<Solution, "moves" | "complete" | "region" | "exits"> {
  result: Fate;
  /** The side to play could even pass. */
  settled: boolean;
}

/** Whether the move decides the target's fate. */
export function isDecisive({ moves, settled }: Pick<RegionResult, "moves" | "settled">): boolean {
  return moves.length > 0 && !settled;
}

export function assumptionsOf({ problem }: Prover): Pick<RegionResult, "region" | "exits"> {
  const sorted = (points: readonly Point[] = []): Point[] =>
    allPoints(problem.position).filter((point) => points.includes(point));
  return { region: sorted(problem.region), exits: sorted(problem.exits) };
}

/** Lists first moves that get a result which is proven already: the proof's own, and others until `deadline`. */
export function* listMoves(
  prover: Prover,
  game: Game,
  result: Fate,
  clock: TimeSpent,
  deadline: number,
): Work<RegionResult> {
  const defending = prover.isDefending(game);
  const reading: RegionResult = {
    result,
    moves: [],
    complete: true,
    ...assumptionsOf(prover),
    settled: false,
  };
  if (result === (defending ? "dies" : "lives")) return reading;

  const claim = result === "ko" ? byKo(defending) : outright(defending);
  const tries = prover.naturalMoves(game).map((point) => new OpenClaim(prover, game.play(point), claim));
  const found = new Set(tries.filter(({ holds }) => holds));
  const open = new Set(tries.filter((question) => !found.has(question) && !question.fails));
  const wanted = (): boolean => clock() < (found.size ? deadline : 1);
  for (let answered; (answered = yield* nextAnswer(open, wanted, 0));)
    if (answered.holds) found.add(answered);

  const passing =
    found.size > 2 &&
    !open.size &&
    (yield* until(() => clock() >= deadline, prover.prove(game.play("pass"), claim)));
  const moves = [...found].map(({ move }) => move);
  return { ...reading, moves, complete: !open.size, settled: !!passing && passing.holds };
}

/** The result in one region, if it is found by `deadline`. In a problem, the side to play can be expected to win. */
export function resultIn(
  prover: Prover,
  game: Game,
  clock: TimeSpent,
  deadline: number,
): Work<Fate | undefined> {
  return until(() => clock() >= deadline, prover.fate(game, true));
}

/** Reads one region for as long as there is time. */
export function* read(prover: Prover, game: Game, clock: TimeSpent): Work<RegionResult | undefined> {
  const result = yield* resultIn(prover, game, clock, 1);
  return result && (yield* listMoves(prover, game, result, clock, 1));
}
