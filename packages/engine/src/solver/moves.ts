import { TARGET, type Arena } from "./arena.js";
import { isSingle } from "./bits.js";
import { hopelessZone, isHopeless, passAliveZone } from "./eyes.js";
import { ATTACKERS, DEFENDERS, DISPROOF, Graph, LOST, PROOF, STATE, WON, ZONE } from "./graph.js";
import { Intuition } from "./intuition.js";
import { Placement } from "./placement.js";
import { Precedents } from "./precedents.js";
import type { Threats } from "./problem.js";
import { ATTACKER_PASSED, ATTACKER_TO_PLAY, KO_SHIFT, PASS } from "./state.js";
import { Survey } from "./survey.js";
import { completeZone, refusalZone, zoneBefore } from "./zones.js";

export const ILLEGAL = 0;

/** Leads from a node of the graph, by a move, to the next node; and from that node's zone back. */
export class Moves {
  readonly graph = new Graph();
  readonly precedents = new Precedents();
  private readonly intuition = new Intuition();
  private readonly survey: Survey;
  private readonly after: Placement;

  constructor(
    readonly arena: Arena,
    readonly threats: Threats,
  ) {
    this.survey = new Survey(arena);
    this.after = new Placement(arena, threats);
  }

  /** The empty cells that are open to the side to play. */
  candidates(attackers: number, defenders: number, state: number): number {
    const { all, fringe } = this.arena;
    return all & ~attackers & ~defenders & (state & ATTACKER_TO_PLAY ? -1 : ~fringe);
  }

  /** The node after a move, or ILLEGAL. */
  play(attackers: number, defenders: number, state: number, cell: number): number {
    const { after } = this;
    if (!after.make(attackers, defenders, state, cell)) return ILLEGAL;
    return after.captured & TARGET ? LOST : this.nodeAt(after.attackers, after.defenders, after.state);
  }

  /** The position's node: WON or LOST if it needs no reading. */
  nodeAt(attackers: number, defenders: number, state: number): number {
    const { graph, survey, intuition } = this;
    const attacking = state & ATTACKER_TO_PLAY;
    survey.take(attackers, defenders);
    if (survey.chain & this.arena.exits) return attacking ? LOST : WON;
    if (this.canCapture(state) || isHopeless(survey)) return attacking ? WON : LOST;

    if (!(survey.reach & (1 << (state >> KO_SHIFT)))) state &= (1 << KO_SHIFT) - 1;
    const found = graph.find(survey.attackers, survey.defenders, state);
    if (found > 0) return found;
    if (passAliveZone(survey)) return attacking ? LOST : WON;
    const node = graph.add(~found, survey.attackers, survey.defenders, state);
    if (this.precedents.settle(graph.nodes, node)) return node;
    intuition.look(survey, state);
    const odds = attacking ? intuition.danger : -intuition.danger;
    graph.nodes[node + PROOF] = workFor(odds, intuition.depth);
    graph.nodes[node + DISPROOF] = workFor(-odds, intuition.depth);
    return node;
  }

  /** The cells on which it depends that a move leads to the proven `child`, or is ILLEGAL. */
  zoneOfMove(node: number, cell: number, child: number): number {
    const { arena, after, survey } = this;
    const { nodes } = this.graph;
    const state = nodes[node + STATE]!;
    const stone = 1 << cell;
    after.make(nodes[node + ATTACKERS]!, nodes[node + DEFENDERS]!, state, cell);
    if (child === ILLEGAL) return cell === state >> KO_SHIFT ? stone : refusalZone(arena, cell, after);
    if (after.captured & TARGET) return zoneBefore(arena, TARGET, cell, after);

    survey.take(after.attackers, after.defenders);
    let zone = child === WON || child === LOST ? this.evidentZone(after.state) : nodes[child + ZONE]!;
    // The survey fills in what is cut off. What really holds those cells is the wall that cuts them off.
    const filled = survey.attackers ^ after.attackers;
    if (zone & filled)
      zone = (zone & ~filled) | arena.flood(after.attackers & arena.anchors, after.attackers);
    // Once the attacker has passed, even an idle move is not the same as a pass.
    if (state & ATTACKER_PASSED && cell !== PASS) zone |= stone;
    return zoneBefore(arena, completeZone(arena, zone, after.attackers, after.defenders), cell, after);
  }

  /** At a glance, the log-odds that the target dies. */
  danger(node: number): number {
    const { nodes } = this.graph;
    this.survey.take(nodes[node + ATTACKERS]!, nodes[node + DEFENDERS]!);
    this.intuition.look(this.survey, nodes[node + STATE]!);
    return this.intuition.danger;
  }

  private canCapture(state: number): boolean {
    const { attackers, defenders, chain } = this.survey;
    if (!(state & ATTACKER_TO_PLAY) || (chain === TARGET && state >> KO_SHIFT)) return false;
    return isSingle(this.arena.around(chain) & ~attackers & ~defenders);
  }

  private evidentZone(state: number): number {
    const { arena, survey } = this;
    if (survey.chain & arena.exits) return survey.chain;
    if (isHopeless(survey)) return hopelessZone(survey);
    return this.canCapture(state) ? survey.chain | arena.around(survey.chain) : passAliveZone(survey);
  }
}

/** The first guess at the work of a proof: more, the larger it looks and the less likely it is to exist. */
function workFor(odds: number, depth: number): number {
  const doubt = odds > 0 ? 0.7 / (1 + odds) : Math.min(0.7 - odds, 7);
  return (8 * Math.exp(0.9 * doubt + 0.3 * Math.min(Math.max(depth, 0), 10))) | 0;
}
