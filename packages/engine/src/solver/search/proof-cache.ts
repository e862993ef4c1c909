import { MAX_CELLS } from "../cells/grid.js";
import { ATTACKERS, DEFENDERS, DISPROOF, INFINITE, MARKS, PROOF, SIZE, STATE, ZONE } from "./graph.js";

/*
 * A proof holds in every position that agrees with it in its zone, so many positions need no reading of their own.
 * The proofs lie in a tree for each state. A branch sorts them by what one cell holds in them, and a leaf lists
 * them, five numbers to a proof: its zone, either side's stones there, its size (negative for a loss) and its marks.
 */
const ENTRY = 5;
const LEAF_SIZE = 24 * ENTRY;
/** After 0 for an empty cell, 1 for an attacker and 2 for a defender. */
const ANYTHING = 3;

class CacheNode {
  cell = 0;
  next: CacheNode[] | undefined;
  entries: number[] = [];
}

export class ProofCache {
  size = 0;
  private roots: CacheNode[] = [];

  /** Files the proof of this node. */
  add(nodes: Int32Array, node: number): void {
    const zone = nodes[node + ZONE]!;
    const attackers = nodes[node + ATTACKERS]! & zone;
    const defenders = nodes[node + DEFENDERS]! & zone;
    const size = nodes[node + PROOF] ? -nodes[node + SIZE]! : nodes[node + SIZE]!;
    this.size++;
    let branch = (this.roots[nodes[node + STATE]!] ??= new CacheNode());
    while (branch.next) branch = branch.next[contentOf(branch.cell, zone, attackers, defenders)]!;
    if (branch.entries.push(zone, attackers, defenders, size, nodes[node + MARKS]!) % LEAF_SIZE === 0)
      split(branch);
  }

  /** Marks the node as proven, if a proof on file covers it. */
  settle(nodes: Int32Array, node: number): boolean {
    const root = this.roots[nodes[node + STATE]!];
    return !!root && settleFrom(root, nodes, node, nodes[node + ATTACKERS]!, nodes[node + DEFENDERS]!);
  }

  clear(): void {
    this.roots = [];
    this.size = 0;
  }
}

function contentOf(cell: number, zone: number, attackers: number, defenders: number): number {
  return (zone >>> cell) & 1 ? ((attackers >>> cell) & 1) + 2 * ((defenders >>> cell) & 1) : ANYTHING;
}

function settleFrom(
  branch: CacheNode,
  nodes: Int32Array,
  node: number,
  attackers: number,
  defenders: number,
): boolean {
  for (; branch.next; branch = branch.next[ANYTHING]!) {
    const exact = branch.next[contentOf(branch.cell, -1, attackers, defenders)]!;
    if (settleFrom(exact, nodes, node, attackers, defenders)) return true;
  }
  const { entries } = branch;
  for (let at = 0; at < entries.length; at += ENTRY) {
    if (((attackers ^ entries[at + 1]!) | (defenders ^ entries[at + 2]!)) & entries[at]!) continue;
    const size = entries[at + 3]!;
    nodes[node + PROOF] = size > 0 ? 0 : INFINITE;
    nodes[node + DISPROOF] = size > 0 ? INFINITE : 0;
    nodes[node + ZONE] = entries[at]!;
    nodes[node + SIZE] = Math.abs(size);
    nodes[node + MARKS] = entries[at + 4]!;
    return true;
  }
  return false;
}

/** Turns a leaf into a branch, by the cell that tells the most pairs of its proofs apart. */
function split(leaf: CacheNode): void {
  const { entries } = leaf;
  const contentAt = (cell: number, at: number): number =>
    contentOf(cell, entries[at]!, entries[at + 1]!, entries[at + 2]!);
  let most = 0;
  for (let cell = 1; cell < MAX_CELLS; cell++) {
    const counts: [number, number, number, number] = [0, 0, 0, 0];
    for (let at = 0; at < entries.length; at += ENTRY) counts[contentAt(cell, at)]!++;
    const pairs = counts[0] * (counts[1] + counts[2]) + counts[1] * counts[2];
    if (pairs > most) [most, leaf.cell] = [pairs, cell];
  }
  if (!most) return;
  leaf.next = Array.from({ length: ANYTHING + 1 }, () => new CacheNode());
  for (let at = 0; at < entries.length; at += ENTRY)
    leaf.next[contentAt(leaf.cell, at)]!.entries.push(...entries.slice(at, at + ENTRY));
  leaf.entries = [];
}
