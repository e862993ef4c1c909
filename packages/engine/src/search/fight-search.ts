// Reads out one fight on a confined board, for the points in it. The same liberties can be filled in many orders,
// so positions are shared in a graph. Two passes leave all stones standing, which is how it finds a seki.
import { type Board, CELLS, PASS, type Random } from "../board/index.js";
import { Playout, SIGNS } from "../playout/playout.js";
import { isEye } from "../playout/shapes.js";

/** In shares of the fight's cells. It is high because a kill begins with sacrifices, which look bad at first. */
const EXPLORATION = 1.2;
/** The ownership comes from the last simulations, which keep to the best lines. */
const VERDICT = { share: 0.05, exploration: 0.1 };

interface FightMove {
  cell: number;
  visits: number;
  to?: FightPosition;
}

/** A position. */
interface FightPosition {
  /** Black's lead, as a share of the cells. */
  lead: number;
  visits: number;
  /** Made at the second visit, since most positions get only one. */
  steps?: FightMove[];
}

export class FightSearch {
  private readonly ownership = new Float32Array(CELLS);
  private readonly root: FightPosition = { lead: 0, visits: 1 };
  private readonly spots = new Map<number, FightPosition>();
  private readonly playout: Playout;

  constructor(
    private readonly start: Board,
    private readonly random: Random,
  ) {
    this.playout = new Playout(random);
  }

  /** By cell, from +1 for Black's to -1 for White's. It pauses now and then, so that other work can run. */
  *read(simulations: number): Generator<undefined, Float32Array, void> {
    const last = Math.ceil(VERDICT.share * simulations);
    for (let left = simulations; left > 0; left--) {
      if (left > last) this.simulate(EXPLORATION, 0);
      else this.simulate(VERDICT.exploration, 1 / last);
      if (left % 16 === 0) yield;
    }
    return this.ownership;
  }

  /** `weight` is how much this simulation adds to the ownership. */
  private simulate(exploration: number, weight: number): void {
    const { playout, ownership } = this;
    const board = playout.board.copyFrom(this.start);
    board.passes = 0;
    const path: FightPosition[] = [];
    let spot = this.root;
    // A position that comes up again is left to a playout, like a new one.
    while (spot.visits > 0 && board.passes < 2 && !path.includes(spot)) {
      path.push(spot);
      const step = this.choose(spot, board, exploration);
      step.visits++;
      board.play(step.cell);
      spot = step.to ??= this.spotFor(board);
    }
    const lead = board.passes < 2 ? playout.finish(ownership, weight) : playout.count(ownership, weight);
    spot.lead += (lead / board.cells.length - spot.lead) / ++spot.visits;
    for (const passed of path.reverse()) sumUp(passed);
  }

  private spotFor({ hash, toPlay, ko, passes }: Board): FightPosition {
    // Hashes lie far apart, so a small offset gives each state of the same stones a key of its own.
    const key = hash + 2 * (3 * ko + passes) + toPlay;
    let spot = this.spots.get(key);
    if (!spot) this.spots.set(key, (spot = { lead: 0, visits: 0 }));
    return spot;
  }

  private choose(spot: FightPosition, board: Board, exploration: number): FightMove {
    const steps = (spot.steps ??= this.stepsFrom(board));
    const sign = SIGNS[board.toPlay];
    const curiosity = exploration * Math.sqrt(Math.log(spot.visits + 1));
    let best = steps[0];
    let bestUrge = -Infinity;
    for (const step of steps) {
      const urge = sign * (step.to ?? spot).lead + curiosity / Math.sqrt(step.visits + 0.5);
      if (urge <= bestUrge) continue;
      best = step;
      bestUrge = urge;
    }
    return best;
  }

  /** In a random order, with the pass last. */
  private stepsFrom(board: Board): FightMove[] {
    const steps: FightMove[] = [];
    for (const cell of board.empties.subarray(0, board.emptyCount)) {
      if (!board.isLegal(cell) || isEye(board.shapes[cell], board.toPlay)) continue;
      steps.splice(this.random.below(steps.length + 1), 0, { cell, visits: 0 });
    }
    return [...steps, { cell: PASS, visits: 0 }];
  }
}

/** A position is worth the mean of its steps, leaning on the well-read ones. */
function sumUp(spot: FightPosition): void {
  let [weights, sum] = [0, 0];
  for (const { visits, to } of spot.steps!) {
    if (!to) continue;
    const weight = visits ** 2;
    weights += weight;
    sum += weight * to.lead;
  }
  spot.visits++;
  spot.lead = sum / weights;
}
