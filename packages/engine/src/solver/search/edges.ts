import { lowest } from "../cells/bits.js";
import { ATTACKER_HAS_THREATS, ATTACKER_PASSED, ATTACKER_TO_PLAY, KO_SHIFT, PASS } from "../cells/move.js";
import {
  ATTACKERS,
  CELL,
  DEFENDERS,
  DISPROOF,
  END_EDGE,
  FIRST_EDGE,
  MARKS,
  MAY_WAIT,
  PROOF,
  REFUTED,
  SIZE,
  STATE,
  USES_THREAT,
  ZONE,
} from "./graph.js";
import { ILLEGAL, type Transitions } from "./transitions.js";

/** Lists a node's moves that are not known to fail, or only one if it is known to win. The attacker passes only where that can help. */
export function expand(transitions: Transitions, node: number): void {
  const { graph } = transitions;
  graph.reserve();
  const { nodes, edges, edgeCount: first } = graph;
  const attackers = nodes[node + ATTACKERS]!;
  const defenders = nodes[node + DEFENDERS]!;
  const state = nodes[node + STATE]!;
  const barred = state >> KO_SHIFT && !(state & ATTACKER_HAS_THREATS);
  if (barred || transitions.convention === "two-eyes") nodes[node + MARKS]! |= MAY_WAIT;
  const mayPass = nodes[node + MARKS]! & MAY_WAIT || !(state & ATTACKER_TO_PLAY);
  nodes[node + FIRST_EDGE] = nodes[node + END_EDGE] = first;
  nodes[node + ZONE] = 0;
  nodes[node + SIZE] = 1;
  for (let rest = transitions.candidates(attackers, defenders, state) | (mayPass ? 1 << PASS : 0); rest;) {
    const cell = lowest(rest);
    const child = transitions.play(attackers, defenders, state, cell);
    const wins = child !== ILLEGAL && !nodes[child + DISPROOF];
    const edge = wins ? first : nodes[node + END_EDGE]!;
    edges[edge] = cell;
    edges[edge + 1] = child;
    nodes[node + END_EDGE] = edge + 2;
    if (wins) break;
    rest &= rest - 1;
    if (!nodes[child + PROOF]) rest &= refute(transitions, node, edge);
  }
  graph.edgeCount = nodes[node + END_EDGE]!;
  // The network takes half of all the time, so it sees only the moves that are left.
  for (let edge = first; edge < graph.edgeCount; edge += 2)
    if (!(edges[edge]! & REFUTED)) transitions.guess(edges[edge + 1]!);
}

/**
 * Notes that a move fails. If it fails just as a pass would, strikes out every move that does nothing about
 * the reason either. Returns the cells that are still worth a move.
 */
export function refute(transitions: Transitions, node: number, edge: number): number {
  const { nodes, edges } = transitions.graph;
  const cell = edges[edge]!;
  const child = edges[edge + 1]!;
  const zone = transitions.zoneOfMove(node, cell, child);
  const state = nodes[node + STATE]!;
  nodes[node + SIZE]! += nodes[child + SIZE]!;
  nodes[node + MARKS]! |= nodes[child + MARKS]! & USES_THREAT;
  if (cell === PASS ? state & ATTACKER_PASSED : zone & (1 << cell)) {
    edges[edge] = cell | REFUTED;
    edges[edge + 1] = zone;
    return transitions.grid.all;
  }
  const kept = (zone & ~(1 << PASS)) | (state & ATTACKER_TO_PLAY ? 1 << PASS : 0);
  let end = nodes[node + FIRST_EDGE]!;
  for (let other = end; other < nodes[node + END_EDGE]!; other += 2) {
    if (other === edge || !(kept & (1 << (edges[other]! & CELL)))) continue;
    edges[end++] = edges[other]!;
    edges[end++] = edges[other + 1]!;
  }
  nodes[node + END_EDGE] = end;
  nodes[node + ZONE]! |= zone;
  return kept;
}
