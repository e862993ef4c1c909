import { Game } from "@hinoki-go/rules";
import { type Random, EMPTY } from "../src/board/index.js";
import { ATTACKER_TO_PLAY } from "../src/solver/cells/move.js";
import { Surroundings } from "../src/solver/cells/surroundings.js";
import { breaches } from "../src/solver/framing/breaches.js";
import { closedFrame, fits } from "../src/solver/framing/regions.js";
import { listFeatures, MOST_FEATURES } from "../src/solver/ordering/features.js";
import { type Problem, ProblemError } from "../src/solver/problem.js";
import {
  ATTACKERS,
  DEFENDERS,
  DISPROOF,
  SIZE,
  FIRST_EDGE,
  NODE_SIZE,
  PROOF,
  STATE,
} from "../src/solver/search/graph.js";
import { outright, Prover } from "../src/solver/search/prover.js";
import { pick } from "./alter.js";
import { within } from "./grade.js";
import { ATTACKER, cellsWith, chainsOf, DEFENDER, problemOf, type Sketch } from "./sketch.js";

export interface Example {
  readonly features: Uint16Array;
  readonly attackerToPlay: boolean;
  readonly dies: boolean;
  readonly proofSize: number;
}

const QUESTIONS = 150;
const STEPS_PER_QUESTION = 150;

/**
 * Reads a problem from both sides, and samples what was proven. It also settles some positions that the search
 * gave up or never tried: those are where the network is wrong.
 */
export function examplesFrom(problem: Problem, effort: number, random: Random): Example[] {
  if (!fits(problem)) return [];
  const prover = new Prover(problem);
  for (const [turn, toPlay] of (["black", "white"] as const).entries()) {
    const game = Game.start({ setup: problem.position, toPlay });
    within(((turn + 1) * effort) / 2, prover, prover.prove(game, outright(random.below(2) === 0)));
  }
  const { graph } = prover.transitions;
  const met = Array.from({ length: graph.size - 3 }, (_, index) => (index + 3) * NODE_SIZE);
  const isOpen = (node: number): boolean => graph.nodes[node + PROOF]! * graph.nodes[node + DISPROOF]! > 0;
  const givenUp = met.filter((node) => isOpen(node) && graph.nodes[node + FIRST_EDGE]);
  const asked = new Set<number>();
  for (let question = 0; question < QUESTIONS && prover.effort < 2 * effort && givenUp.length; question++) {
    const pool = question % 3 ? givenUp : met;
    const node = pool[Math.floor(random.fraction() * pool.length)]!;
    asked.add(node);
    if (!isOpen(node)) continue;
    prover.search.start(node);
    prover.search.run(STEPS_PER_QUESTION);
  }

  const { nodes } = graph;
  const surroundings = new Surroundings(prover.grid);
  const features = new Int32Array(MOST_FEATURES);
  const isSampled = (node: number): boolean =>
    asked.has(node) ||
    random.fraction() * (nodes[node + FIRST_EDGE] ? 8 : 60) < Math.min(8, Math.sqrt(nodes[node + SIZE]!));
  return met
    .filter((node) => !isOpen(node) && isSampled(node))
    .map((node) => {
      const state = nodes[node + STATE]!;
      const attackerToPlay = (state & ATTACKER_TO_PLAY) !== 0;
      surroundings.take(nodes[node + ATTACKERS]!, nodes[node + DEFENDERS]!);
      return {
        features: new Uint16Array(features.subarray(0, listFeatures(surroundings, state, features))),
        attackerToPlay,
        dies: !nodes[node + PROOF] === attackerToPlay,
        proofSize: nodes[node + SIZE]!,
      };
    });
}

/** Takes a few stones out of the wall and the group, and gives one of the regions that the solver would then read. */
export function loosen(sketch: Sketch, random: Random): Problem | undefined {
  const loose = sketch.slice();
  for (let left = random.below(3); left >= 0; left--)
    loose[pick(cellsWith(loose, ATTACKER), random)!] = EMPTY;
  for (let left = random.below(3); left; left--) loose[pick(cellsWith(loose, DEFENDER), random)!] = EMPTY;
  if (!chainsOf(loose, DEFENDER).length) return undefined;
  const { position, target } = problemOf(loose);
  try {
    const closed = closedFrame(position, target).problems;
    return pick(random.below(2) ? closed : [closed[0]!, ...breaches(closed[0]!)], random);
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}
