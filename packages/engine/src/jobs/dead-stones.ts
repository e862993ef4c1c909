// The network sees at a glance which groups have room to live, but misjudges some seki and capturing races.
// Playouts fight those out, but let hopeless invasions live. So both are asked, each with either side to play,
// and where the four opinions differ, a search gives a fifth.
import type { Point } from "@hinoki-go/rules";
import type { Progress } from "../api/types.js";
import { CELLS } from "../board/index.js";
import type { Network } from "../network/network.js";
import { Playout, SIGNS } from "../playout/playout.js";
import { afterPassing, type GameData, type Situation, situationOf } from "../search/situation.js";
import { until } from "../until.js";
import { Budget, type Limits } from "./budget.js";
import { findFights, findLife } from "./fights.js";
import { pointOf, type Tools, type JobWork } from "./job.js";
import { markDead } from "./marking.js";

export interface DeadStonesInput extends Limits {
  game: GameData;
}

const USUAL_PLAYOUTS = 600;
/** For each playout of the whole board, so many simulations go into the fights, and at most a third into one reading. */
const SIMULATIONS_PER_PLAYOUT = 12;

export function* deadStones({ network, random }: Tools, input: DeadStonesInput): JobWork<Point[], Progress> {
  const { playouts = USUAL_PLAYOUTS, timeMs = Infinity } = input;
  const deadline = performance.now() + timeMs;
  const budget = new Budget({ playouts, timeMs: timeMs / 2 });
  const situation = situationOf(input.game);
  const { board } = situation;
  const turns = [situation, afterPassing(situation)];
  const seen = network ? turns.map((turn) => networkOwnership(network, turn)) : [];

  const playout = new Playout(random);
  const sums = turns.map(() => new Float32Array(CELLS));
  do {
    turns.forEach((turn, index) => {
      playout.board.copyFrom(turn.board);
      playout.finish(sums[index], turns.length);
    });
    budget.playouts += turns.length;
    yield { fraction: budget.spent, playouts: budget.playouts };
  } while (budget.spent < 1);

  const opinions = [...seen, ...sums.map((owned) => owned.map((sum) => sum / budget.playouts))];
  const ownership = opinions[0].map(
    (_, cell) => opinions.reduce((sum, one) => sum + one[cell], 0) / opinions.length,
  );
  const fights = findFights(board, opinions);
  const simulations = Math.ceil((SIMULATIONS_PER_PLAYOUT * budget.playouts) / Math.max(3, 2 * fights.length));
  const starts = turns.map((turn) => turn.board);
  // The search has as much say as the playouts, and as the network.
  const share = network ? 1 / 3 : 1 / 2;
  for (const fight of fights) {
    const living = yield* until(
      () => performance.now() > deadline,
      findLife(fight, starts, random, simulations),
    );
    for (const stone of living ?? [])
      ownership[stone] += share * (SIGNS[board.stones[stone]] - ownership[stone]);
  }
  const dead = markDead(board, ownership);
  return [...board.cells].filter((cell) => dead[cell]).map((cell) => pointOf(cell, board));
}

/** For Black. */
function networkOwnership(network: Network, { board, komi }: Situation): Float32Array {
  return network.evaluate(board, komi).ownership.map((share) => SIGNS[board.toPlay] * share);
}
