import type { Game } from "@hinoki-go/rules";
import type { Problem, Work } from "../problem.js";
import { Prover } from "../search/prover.js";
import { read, type RegionResult, type TimeSpent } from "./one-region.js";

const verdictOf = ({ result, moves }: RegionResult): string => `${result} ${[...moves].sort()}`;

/** Reads ever wider two-sided regions, until two agree or the time is up. The widest that was read out counts. */
export function* readRace(
  problems: readonly Problem[],
  game: Game,
  clock: TimeSpent,
): Work<RegionResult | undefined> {
  let last: RegionResult | undefined;
  for (const problem of problems) {
    const reading = yield* read(new Prover(problem), game, clock);
    if (!reading) break;
    if (!reading.complete) {
      const isConfirmed =
        reading.result === last?.result && reading.moves.every((move) => last!.moves.includes(move));
      return isConfirmed ? last : reading;
    }
    if (last && verdictOf(last) === verdictOf(reading)) return reading;
    last = reading;
  }
  return last;
}
