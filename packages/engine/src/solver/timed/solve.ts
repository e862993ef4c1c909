import type { Game, Point } from "@hinoki-go/rules";
import type { Work } from "../problem.js";
import type { Solution } from "../solution.js";
import { readFight } from "./fight.js";
import { isDecisive, type TimeSpent } from "./one-region.js";

/** How many chains are tried when it is not known which one the problem is about. */
const MOST_TARGETS = 5;

/** Solves for the first of the `targets` whose fate the move decides, or else for the very first. */
export function* solveProblem(
  game: Game,
  targets: Point[],
  clock: TimeSpent,
  region?: Point[],
): Work<Solution> {
  const { position, toPlay } = game;
  let first: Solution | undefined;
  for (const target of targets.slice(0, MOST_TARGETS)) {
    const { settled, ...solution }: Solution & { settled: boolean } = {
      result: "unknown",
      moves: [],
      complete: false,
      target,
      toPlay,
      goal: position.at(target) === toPlay ? "live" : "kill",
      region: [],
      exits: [],
      settled: false,
      ...(yield* readFight(game, target, clock, region)),
    };
    if (isDecisive({ ...solution, settled })) return solution;
    first ??= solution;
    // The answer for a lesser chain would pass for the problem's.
    if (solution.reason === "time") break;
  }
  return first!;
}
