import { Game } from "@hinoki-go/rules";
import type { Random } from "../src/board/index.js";
import { listFeatures, MOST_FEATURES } from "../src/solver/features.js";
import {
  ATTACKERS,
  DEFENDERS,
  DISPROOF,
  SIZE,
  FIRST_EDGE,
  NODE_SIZE,
  PROOF,
  STATE,
} from "../src/solver/graph.js";
import type { Problem } from "../src/solver/problem.js";
import { outright, Reader } from "../src/solver/reader.js";
import { ATTACKER_TO_PLAY } from "../src/solver/state.js";
import { Survey } from "../src/solver/survey.js";
import { within } from "./effort.js";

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
 * gave up or never tried: those are where the intuition is wrong.
 */
export function examplesFrom(problem: Problem, effort: number, random: Random): Example[] {
  const reader = new Reader(problem);
  for (const [turn, toPlay] of (["black", "white"] as const).entries()) {
    const game = Game.start({ setup: problem.position, toPlay });
    within(((turn + 1) * effort) / 2, reader, reader.prove(game, outright(random.below(2) === 0)));
  }
  const { graph } = reader.moves;
  const met = Array.from({ length: graph.size - 3 }, (_, index) => (index + 3) * NODE_SIZE);
  const isOpen = (node: number): boolean => graph.nodes[node + PROOF]! * graph.nodes[node + DISPROOF]! > 0;
  const givenUp = met.filter((node) => isOpen(node) && graph.nodes[node + FIRST_EDGE]);
  const asked = new Set<number>();
  for (let question = 0; question < QUESTIONS && reader.effort < 2 * effort && givenUp.length; question++) {
    const pool = question % 3 ? givenUp : met;
    const node = pool[Math.floor(random.fraction() * pool.length)]!;
    asked.add(node);
    if (!isOpen(node)) continue;
    reader.search.start(node);
    reader.search.run(STEPS_PER_QUESTION);
  }

  const { nodes } = graph;
  const survey = new Survey(reader.arena);
  const features = new Int32Array(MOST_FEATURES);
  const isSampled = (node: number): boolean =>
    asked.has(node) ||
    random.fraction() * (nodes[node + FIRST_EDGE] ? 8 : 60) < Math.min(8, Math.sqrt(nodes[node + SIZE]!));
  return met
    .filter((node) => !isOpen(node) && isSampled(node))
    .map((node) => {
      const state = nodes[node + STATE]!;
      const attackerToPlay = (state & ATTACKER_TO_PLAY) !== 0;
      survey.take(nodes[node + ATTACKERS]!, nodes[node + DEFENDERS]!);
      return {
        features: new Uint16Array(features.subarray(0, listFeatures(survey, state, features))),
        attackerToPlay,
        dies: !nodes[node + PROOF] === attackerToPlay,
        proofSize: nodes[node + SIZE]!,
      };
    });
}
