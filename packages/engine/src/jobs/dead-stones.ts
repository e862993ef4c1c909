// The network sees at a glance which groups have room to live, but misjudges some seki and capturing races.
// Playouts fight those out, but let hopeless invasions live. So both are asked, each with either side to play.
import type { Point } from "@hinoki-go/rules";
import type { Progress } from "../api/types.js";
import { CELLS } from "../board/index.js";
import type { Network } from "../network/network.js";
import { Playout, SIGNS } from "../playout/playout.js";
import { afterPassing, type GameData, type Situation, situationOf } from "../search/situation.js";
import { Budget, type Limits } from "./budget.js";
import { pointOf, type Tools, type Work } from "./job.js";
import { markDead } from "./marking.js";

export interface DeadStonesInput extends Limits {
  game: GameData;
}

const USUAL_PLAYOUTS = 1000;
const PLAYOUT_SHARE = 0.5;

export function* deadStones({ network, random }: Tools, input: DeadStonesInput): Work<Point[], Progress> {
  const budget = new Budget({ playouts: input.playouts ?? USUAL_PLAYOUTS, timeMs: input.timeMs });
  const situation = situationOf(input.game);
  const { board } = situation;
  const turns = [situation, afterPassing(situation)];
  const seen = network && (yield* networkOwnership(network, turns));

  const playout = new Playout(random);
  const sums = new Float32Array(CELLS);
  do {
    playout.board.copyFrom(turns[budget.playouts++ % 2].board);
    playout.finish(sums, 1);
    yield { fraction: budget.spent, playouts: budget.playouts };
  } while (budget.spent < 1);

  const played = sums.map((sum) => sum / budget.playouts);
  const dead = markDead(
    board,
    seen?.map((own, cell) => own + PLAYOUT_SHARE * (played[cell] - own)) ?? played,
  );
  return [...board.cells].filter((cell) => dead[cell]).map((cell) => pointOf(cell, board));
}

/** The mean over all eight symmetries of each situation, for Black. */
function* networkOwnership(network: Network, situations: Situation[]): Work<Float32Array, never> {
  const mean = new Float32Array(CELLS);
  for (const { board, komi } of situations) {
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      const { ownership } = network.evaluate(board, komi, symmetry);
      for (const cell of board.cells)
        mean[cell] += (SIGNS[board.toPlay] * ownership[cell]) / (8 * situations.length);
      yield;
    }
  }
  return mean;
}
