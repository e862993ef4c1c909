import type { Point } from "@hinoki-go/rules";
import { ATTACKER_HAS_THREATS, ATTACKER_TO_PLAY, DEFENDER_HAS_THREATS, KO_SHIFT } from "../cells/move.js";
import type { Problem } from "../problem.js";
import { DISPROOF, PROOF } from "../search/graph.js";
import { Prover } from "../search/prover.js";

/** The solver's guess whether the side to play wins, for positions given as bit sets over `points`. */
export function hintsFor(
  problem: Problem,
  points: Point[],
  needsEyes: boolean,
  threats: "attacker" | "defender",
) {
  const { grid, transitions, search } = new Prover(problem, needsEyes ? "two-eyes" : "endless");
  const cells = points.map((point) => grid.points.indexOf(point));
  function cellsOf(bits: number) {
    let set = 0;
    for (let at = 0; bits; at++, bits >>>= 1) set |= (bits & 1) << cells[at];
    return set;
  }
  return ({ attackers, defenders, attacking, ko, passes }) => {
    const state =
      (attacking ? ATTACKER_TO_PLAY : 0) |
      (passes > 1 ? 0 : threats === "attacker" ? ATTACKER_HAS_THREATS : DEFENDER_HAS_THREATS) |
      (ko && (31 - Math.clz32(cellsOf(ko))) << KO_SHIFT);
    const { graph } = transitions;
    graph.reserve();
    const node = transitions.nodeAt(cellsOf(attackers), cellsOf(defenders), state);
    if (graph.nodes[node + PROOF] && graph.nodes[node + DISPROOF]) {
      search.start(node);
      search.run(100_000);
    }
    return !graph.nodes[node + PROOF];
  };
}
