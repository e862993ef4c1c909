import { TARGET } from "../cells/grid.js";
import {
  ATTACKER_HAS_THREATS,
  ATTACKER_TO_PLAY,
  DEFENDER_HAS_THREATS,
  KO_SHIFT,
  PASS,
} from "../cells/move.js";
import { expand, refute } from "./edges.js";
import {
  ATTACKERS,
  DEFENDERS,
  DEPTH,
  DISPROOF,
  END_EDGE,
  FIRST_EDGE,
  INFINITE,
  MARKS,
  MAY_WAIT,
  PROOF,
  REFUTED,
  SIZE,
  STATE,
  USES_THREAT,
  ZONE,
} from "./graph.js";
import type { Transitions } from "./transitions.js";
import { completeZone } from "./zones.js";

/*
 * Depth-first proof-number search, with its own stack so that it can stop and go on at any step.
 *
 * Who wins a cycle depends only on the kinds of move in it, as in a parity game, so a position's value does
 * not depend on how it was reached, and can be stored. But a proof that leans on a cycle through an earlier
 * position is an assumption until that position is proven: it stays in its parent's frame, out of the graph.
 */
const MAX_NUMBER = INFINITE >> 6;

class Frame {
  node = 0;
  proofLimit = 0;
  disproofLimit = 0;
  /** The move being searched. */
  cell = 0;
  /** The depths at which the path last spent a ko threat, and last passed. */
  lastThreat = 0;
  lastPass = 0;
  /** The cells whose moves lose, assuming cycles back to the depth `leansOn` at the earliest. */
  assumedLost = 0;
  leansOn = 0;
  /** If the move just searched wins by such an assumption, the depth that it leans on. */
  assumedWon = 0;
}

export class ProofSearch {
  /** How many positions have been expanded, in all. */
  effort = 0;
  private readonly frames = [new Frame()];
  private depth = 0;

  constructor(private readonly transitions: Transitions) {}

  start(root: number): void {
    this.stop();
    this.enter(root, INFINITE, INFINITE);
  }

  stop(): void {
    while (this.depth) this.leave();
  }

  /** Searches on for so many steps, and tells whether the root is proven. */
  run(steps: number): boolean {
    while (this.depth && steps--) this.step();
    return !this.depth;
  }

  private enter(node: number, proofLimit: number, disproofLimit: number): Frame {
    const frame = (this.frames[++this.depth] ??= new Frame());
    frame.node = node;
    frame.proofLimit = proofLimit;
    frame.disproofLimit = disproofLimit;
    frame.assumedLost = frame.assumedWon = frame.lastThreat = frame.lastPass = 0;
    frame.leansOn = this.depth;
    this.transitions.graph.nodes[node + MARKS]! |= this.depth;
    return frame;
  }

  private leave(): void {
    this.transitions.graph.nodes[this.frames[this.depth--]!.node + MARKS]! &= ~DEPTH;
  }

  private step(): void {
    const { depth, transitions } = this;
    const frame = this.frames[depth]!;
    const { node } = frame;
    if (frame.assumedWon) return this.concludeByCycle(true, frame.assumedWon);
    if (!transitions.graph.nodes[node + FIRST_EDGE]) {
      if (transitions.proofs.settle(transitions.graph.nodes, node)) return this.leave();
      expand(transitions, node);
      this.effort++;
    }
    const { nodes, edges } = transitions.graph;
    const state = nodes[node + STATE]!;

    let best = 0;
    let proof = INFINITE;
    let runnerUp = INFINITE;
    let hardest = 0;
    let sum = 0;
    let zone = nodes[node + ZONE]!;
    let leansOn = frame.assumedLost ? frame.leansOn : INFINITE;
    for (let edge = nodes[node + FIRST_EDGE]!; edge < nodes[node + END_EDGE]!; edge += 2) {
      const cell = edges[edge]!;
      const child = edges[edge + 1]!;
      if (cell & REFUTED) zone |= child;
      if (cell & REFUTED || frame.assumedLost & (1 << cell)) continue;
      const childProof = nodes[child + PROOF]!;
      const childDisproof = nodes[child + DISPROOF]!;
      const cycleStart = nodes[child + MARKS]! & DEPTH;
      if (!childProof) {
        const end = nodes[node + END_EDGE];
        refute(transitions, node, edge);
        if (nodes[node + END_EDGE] !== end) return;
        zone |= edges[edge + 1]!;
      } else if (!childDisproof) {
        const marks = isRetake(state, cell) ? USES_THREAT : nodes[child + MARKS]!;
        return this.conclude(
          true,
          transitions.zoneOfMove(node, cell, child),
          nodes[child + SIZE]! + 1,
          marks,
        );
      } else if (cycleStart) {
        if (this.winsCycle(frame, state, cell, cycleStart)) return this.concludeByCycle(true, cycleStart);
        leansOn = Math.min(leansOn, cycleStart);
      } else {
        sum += childProof;
        hardest = Math.max(hardest, childProof);
        if (childDisproof < proof) {
          runnerUp = proof;
          proof = childDisproof;
          best = edge;
        } else if (childDisproof < runnerUp) runnerUp = childDisproof;
      }
    }
    if (!best) return this.giveUp(frame, zone, leansOn);

    // Moves share much of their reading by transposition, so all but the hardest count at a discount.
    const disproof = Math.min(MAX_NUMBER, hardest + ((sum - hardest) >> 3));
    nodes[node + PROOF] = proof;
    nodes[node + DISPROOF] = disproof;
    if (proof >= frame.proofLimit || disproof >= frame.disproofLimit) return this.leave();

    const cell = (frame.cell = edges[best]!);
    const child = edges[best + 1]!;
    // The best move is followed a quarter past the runner-up, or the search would spend its time switching.
    const next = this.enter(
      child,
      Math.min(INFINITE, frame.disproofLimit - disproof + nodes[child + PROOF]!),
      Math.min(frame.proofLimit, runnerUp + (runnerUp >> 2) + 1),
    );
    next.lastThreat = isRetake(state, cell) ? depth : frame.lastThreat;
    next.lastPass = cell === PASS ? depth : frame.lastPass;
  }

  /** Whether the side to play wins by a move that leads back to the path's position at depth `start`. */
  private winsCycle(frame: Frame, state: number, cell: number, start: number): boolean {
    if (this.transitions.convention === "two-eyes") return (state & ATTACKER_TO_PLAY) !== 0;
    const hasThreats = (state & ATTACKER_HAS_THREATS) !== 0;
    // Without threats, a cycle in which the defender can afford to pass only gives stones away.
    const attackerWins =
      isRetake(state, cell) || frame.lastThreat >= start
        ? hasThreats === (this.transitions.convention === "endless")
        : hasThreats && cell !== PASS && frame.lastPass < start;
    return attackerWins === ((state & ATTACKER_TO_PLAY) !== 0);
  }

  /** Every move listed has failed. */
  private giveUp(frame: Frame, zone: number, leansOn: number): void {
    const { nodes } = this.transitions.graph;
    const { node } = frame;
    const state = nodes[node + STATE]!;
    const marks = nodes[node + MARKS]!;
    const cyclic = leansOn < INFINITE;
    // Waiting can help the attacker only against a defence that needs ko threats.
    if (
      state & ATTACKER_TO_PLAY &&
      state & DEFENDER_HAS_THREATS &&
      !(marks & MAY_WAIT) &&
      (cyclic || marks & USES_THREAT)
    ) {
      nodes[node + MARKS] = marks | MAY_WAIT;
      nodes[node + FIRST_EDGE] = 0;
    } else if (cyclic) this.concludeByCycle(false, leansOn);
    else this.conclude(false, zone, nodes[node + SIZE]!, marks);
  }

  private conclude(won: boolean, zone: number, size: number, marks: number): void {
    const { grid, graph, proofs } = this.transitions;
    const { nodes } = graph;
    const { node } = this.frames[this.depth]!;
    this.leave();
    nodes[node + PROOF] = won ? 0 : INFINITE;
    nodes[node + DISPROOF] = won ? INFINITE : 0;
    nodes[node + ZONE] = completeZone(grid, zone, nodes[node + ATTACKERS]!, nodes[node + DEFENDERS]!);
    nodes[node + SIZE] = Math.min(size, MAX_NUMBER);
    nodes[node + MARKS] = marks & USES_THREAT;
    if ((nodes[node + ZONE]! | TARGET) !== grid.all) proofs.add(nodes, node);
  }

  private concludeByCycle(won: boolean, leansOn: number): void {
    const { grid, graph } = this.transitions;
    const { depth } = this;
    const { node } = this.frames[depth]!;
    if (leansOn >= depth) return this.conclude(won, grid.all, graph.nodes[node + SIZE]!, USES_THREAT);
    this.leave();
    graph.nodes[node + (won ? PROOF : DISPROOF)] = 1;
    const parent = this.frames[depth - 1]!;
    if (won) {
      parent.assumedLost |= 1 << parent.cell;
      parent.leansOn = Math.min(parent.leansOn, leansOn);
    } else parent.assumedWon = leansOn;
  }
}

function isRetake(state: number, cell: number): boolean {
  return cell !== PASS && cell === state >> KO_SHIFT;
}
