import { opponent, type Game, type Point } from "@hinoki-go/rules";
import { openBoard } from "../framing/open-board.js";
import { closedFrame, type Framing } from "../framing/regions.js";
import { twoSidedFrame } from "../framing/two-sided.js";
import { ProblemError, type Problem, type Work } from "../problem.js";
import { Prover } from "../search/prover.js";
import type { Solution } from "../solution.js";
import { readChase } from "./chase.js";
import { readLoose } from "./loose-wall.js";
import { isDecisive, read, type RegionResult, type TimeSpent } from "./one-region.js";
import { readRace } from "./race.js";

// Shares of the time that is left.
const CHASE = 0.15;
const RACE = 0.6;

/** What was proven of a fight, or why nothing was. */
export type FightResult = (RegionResult | Required<Pick<Solution, "reason">>) & Pick<Solution, "loose">;

/** A clock that is up once this share of the time that is left has gone. */
function shareOf(clock: TimeSpent, share: number): TimeSpent {
  const start = clock();
  return start >= 1 ? clock : () => (clock() - start) / (share * (1 - start));
}

function isTooLarge(error: unknown): boolean {
  return error instanceof ProblemError && error.code === "too-large";
}

/** Runs a reading, and gives the reason if it comes to nothing. */
function* resultOf(start: () => Work<RegionResult | undefined>, loose: boolean): Work<FightResult> {
  try {
    return { ...((yield* start()) ?? { reason: "time" }), loose };
  } catch (error) {
    if (isTooLarge(error)) return { reason: "too-large", loose };
    throw error;
  }
}

/** Nothing if the chain has too much room. */
function framingOf({ position }: Game, target: Point): Framing | undefined {
  try {
    return closedFrame(position, target);
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}

function isInTheOpen({ position }: Game, target: Point): boolean {
  const { color, liberties } = position.chain(target)!;
  const open = openBoard(position, opponent(color));
  return liberties.some((point) => open.has(point));
}

/** Reads the fight over a chain: in the `region`, or else as an enclosed group, a chase, a race or a loose wall. */
export function* readFight(game: Game, target: Point, clock: TimeSpent, region?: Point[]): Work<FightResult> {
  const { position } = game;
  const readOne = (problem: Problem): Work<FightResult> =>
    resultOf(() => read(new Prover(problem), game, shareOf(clock, 1)), false);
  if (region) return yield* readOne({ position, target, region });

  const framing = framingOf(game, target);
  const enclosure = framing?.enclosed ? framing.problems[0] : undefined;
  if (!framing || (!enclosure && isInTheOpen(game, target))) {
    const chase = yield* readChase(game, target, shareOf(clock, CHASE));
    if (chase) return { ...chase, loose: false };
  }
  // Even a wall with no gap is in a race, if the defender shuts it in from outside.
  const isAlone = position.stones(position.at(target)!).every((stone) => enclosure?.region.includes(stone));
  const sides = isAlone ? [] : twoSidedFrame(position, target);
  const race = yield* readRace(sides, game, shareOf(clock, framing ? RACE : 1));
  // A loss or an idle move may be for want of room, and the closed regions go further.
  if (race && (!framing || race.result === "lives" || isDecisive(race))) return { ...race, loose: true };
  if (!framing) return { reason: sides.length ? "time" : "too-large", loose: true };
  if (enclosure) return yield* readOne(enclosure);
  return yield* resultOf(() => readLoose(framing.problems, game, shareOf(clock, 1)), true);
}
