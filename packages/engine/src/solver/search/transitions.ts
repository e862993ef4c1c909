import { isSingle } from "../cells/bits.js";
import { hopelessZone, isHopeless, passAliveZone } from "../cells/eyes.js";
import { TARGET, type SolverGrid } from "../cells/grid.js";
import { CellMove, ATTACKER_PASSED, ATTACKER_TO_PLAY, KO_SHIFT, PASS } from "../cells/move.js";
import { Surroundings } from "../cells/surroundings.js";
import { OrderingNetwork } from "../ordering/network.js";
import type { Convention } from "../problem.js";
import { ATTACKERS, DEFENDERS, DISPROOF, Graph, LOST, PROOF, STATE, WON, ZONE } from "./graph.js";
import { ProofCache } from "./proof-cache.js";
import { completeZone, refusalZone, zoneBefore } from "./zones.js";

export const ILLEGAL = 0;
/** In place of proof numbers. */
const UNSEEN = -1;

/** Leads from a node of the graph, by a move, to the next node; and from that node's zone back. */
export class Transitions {
  readonly graph = new Graph();
  readonly proofs = new ProofCache();
  private readonly network = new OrderingNetwork();
  private readonly surroundings: Surroundings;
  private readonly after: CellMove;

  constructor(
    readonly grid: SolverGrid,
    readonly convention: Convention,
  ) {
    this.surroundings = new Surroundings(grid);
    this.after = new CellMove(grid, convention);
  }

  /** The empty cells that are open to the side to play. */
  candidates(attackers: number, defenders: number, state: number): number {
    const { all, fringe } = this.grid;
    return all & ~attackers & ~defenders & (state & ATTACKER_TO_PLAY ? -1 : ~fringe);
  }

  /** The node after a move, or ILLEGAL. */
  play(attackers: number, defenders: number, state: number, cell: number): number {
    const { after } = this;
    if (this.givesUpEyes(state, cell)) return WON;
    if (!after.make(attackers, defenders, state, cell)) return ILLEGAL;
    return after.captured & TARGET ? LOST : this.nodeAt(after.attackers, after.defenders, after.state);
  }

  /** The position's node: WON or LOST if it needs no reading. */
  nodeAt(attackers: number, defenders: number, state: number): number {
    const { graph, surroundings } = this;
    const attacking = state & ATTACKER_TO_PLAY;
    surroundings.take(attackers, defenders);
    if (surroundings.chain & this.grid.exits) return attacking ? LOST : WON;
    if (this.canCapture(state) || isHopeless(surroundings)) return attacking ? WON : LOST;

    if (!(surroundings.reach & (1 << (state >> KO_SHIFT)))) state &= (1 << KO_SHIFT) - 1;
    const found = graph.find(surroundings.attackers, surroundings.defenders, state);
    if (found > 0) return found;
    if (passAliveZone(surroundings)) return attacking ? LOST : WON;
    const node = graph.add(~found, surroundings.attackers, surroundings.defenders, state);
    if (!this.proofs.settle(graph.nodes, node))
      graph.nodes[node + PROOF] = graph.nodes[node + DISPROOF] = UNSEEN;
    return node;
  }

  /** Gives a new node its first proof numbers. */
  guess(node: number): void {
    const { nodes } = this.graph;
    if (nodes[node + PROOF] !== UNSEEN) return;
    const odds = nodes[node + STATE]! & ATTACKER_TO_PLAY ? this.danger(node) : -this.danger(node);
    nodes[node + PROOF] = workFor(odds, this.network.depth);
    nodes[node + DISPROOF] = workFor(-odds, this.network.depth);
  }

  /** The cells on which it depends that a move leads to the proven `child`, or is ILLEGAL. */
  zoneOfMove(node: number, cell: number, child: number): number {
    const { grid, after, surroundings } = this;
    const { nodes } = this.graph;
    const state = nodes[node + STATE]!;
    if (this.givesUpEyes(state, cell)) return grid.all;
    const stone = 1 << cell;
    after.make(nodes[node + ATTACKERS]!, nodes[node + DEFENDERS]!, state, cell);
    if (child === ILLEGAL) return cell === state >> KO_SHIFT ? stone : refusalZone(grid, cell, after);
    if (after.captured & TARGET) return zoneBefore(grid, TARGET, cell, after);

    surroundings.take(after.attackers, after.defenders);
    let zone = child === WON || child === LOST ? this.evidentZone(after.state) : nodes[child + ZONE]!;
    // What is cut off has been filled in. What really holds those cells is the wall that cuts them off.
    const filled = surroundings.attackers ^ after.attackers;
    if (zone & filled) zone = (zone & ~filled) | grid.flood(after.attackers & grid.anchors, after.attackers);
    // Once the attacker has passed, even an idle move is not the same as a pass.
    if (state & ATTACKER_PASSED && cell !== PASS) zone |= stone;
    return zoneBefore(grid, completeZone(grid, zone, after.attackers, after.defenders), cell, after);
  }

  /** At a glance, the log-odds that the target dies. */
  danger(node: number): number {
    const { nodes } = this.graph;
    this.surroundings.take(nodes[node + ATTACKERS]!, nodes[node + DEFENDERS]!);
    this.network.look(this.surroundings, nodes[node + STATE]!);
    return this.network.danger;
  }

  /** A defender who has yet to make two eyes cannot wait: the attacker would wait too. */
  private givesUpEyes(state: number, cell: number): boolean {
    return cell === PASS && !(state & ATTACKER_TO_PLAY) && this.convention === "two-eyes";
  }

  private canCapture(state: number): boolean {
    const { attackers, defenders, chain } = this.surroundings;
    if (!(state & ATTACKER_TO_PLAY) || (chain === TARGET && state >> KO_SHIFT)) return false;
    return isSingle(this.grid.around(chain) & ~attackers & ~defenders);
  }

  private evidentZone(state: number): number {
    const { grid, surroundings } = this;
    if (surroundings.chain & grid.exits) return surroundings.chain;
    if (isHopeless(surroundings)) return hopelessZone(surroundings);
    return this.canCapture(state)
      ? surroundings.chain | grid.around(surroundings.chain)
      : passAliveZone(surroundings);
  }
}

/** The first guess at the work of a proof: more, the larger it looks and the less likely it is to exist. */
function workFor(odds: number, depth: number): number {
  const doubt = odds > 0 ? 0.7 / (1 + odds) : Math.min(0.7 - odds, 7);
  return (8 * Math.exp(0.9 * doubt + 0.3 * Math.min(Math.max(depth, 0), 10))) | 0;
}
