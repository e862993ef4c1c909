/*
 * Every position met so far, once, in one flat array. A node is the offset of its numbers. PROOF is how much
 * work a win for the side to play still seems to need, and DISPROOF a loss; zero means proven.
 */
export const ATTACKERS = 0;
export const DEFENDERS = 1;
export const STATE = 2;
export const PROOF = 3;
export const DISPROOF = 4;
/** The node's depth while it is on the search's path, and the flags below. */
export const MARKS = 5;
/** Where its moves start and end in `edges`; zero until it has been expanded. */
export const FIRST_EDGE = 6;
export const END_EDGE = 7;
/** The zone and the number of positions of its proof, or of as much as there is. */
export const ZONE = 8;
export const SIZE = 9;
export const NODE_SIZE = 10;

export const DEPTH = 0xffff;
/** The defender's proof spends a ko threat. */
export const USES_THREAT = 0x10000;
/** The attacker's moves include a pass. */
export const MAY_WAIT = 0x20000;

/** The two nodes that stand for all positions that need no reading, seen from the side to play. */
export const WON = NODE_SIZE;
export const LOST = 2 * NODE_SIZE;
export const FIRST_NODE = 3 * NODE_SIZE;
export const INFINITE = 1 << 29;

/** An edge is two numbers: the move's cell, and its node. Once the move is REFUTED, the second is its zone. */
export const CELL = 31;
export const REFUTED = 32;

function enlarged(numbers: Int32Array): Int32Array {
  const larger = new Int32Array(numbers.length * 2);
  larger.set(numbers);
  return larger;
}

export class Graph {
  nodes: Int32Array = new Int32Array(NODE_SIZE << 8);
  edges: Int32Array = new Int32Array(1 << 9);
  edgeCount = 2;
  private end = FIRST_NODE;
  private slots = new Int32Array(1 << 9);

  constructor() {
    this.nodes[WON + DISPROOF] = this.nodes[LOST + PROOF] = INFINITE;
  }

  get size(): number {
    return this.end / NODE_SIZE;
  }

  /** Makes room for one more expansion. `nodes` and `edges` may be new arrays afterwards. */
  reserve(): void {
    if (this.edgeCount + 68 > this.edges.length) this.edges = enlarged(this.edges);
    if (this.end + 34 * NODE_SIZE <= this.nodes.length) return;
    this.nodes = enlarged(this.nodes);
    this.slots = new Int32Array(this.slots.length * 2);
    this.index();
  }

  /** The node, or else the complement of the slot to `add` it in. */
  find(attackers: number, defenders: number, state: number): number {
    const { nodes, slots } = this;
    const mask = slots.length - 1;
    const mixed = Math.imul(attackers, 0x9e3779b1) ^ Math.imul(defenders ^ (state << 22), 0x85ebca6b);
    for (
      let slot = (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 7) & mask;
      ;
      slot = (slot + 1) & mask
    ) {
      const node = slots[slot]!;
      if (!node) return ~slot;
      if (
        nodes[node] === attackers &&
        nodes[node + DEFENDERS] === defenders &&
        nodes[node + STATE] === state
      ) {
        return node;
      }
    }
  }

  add(slot: number, attackers: number, defenders: number, state: number): number {
    const { nodes, end: node } = this;
    nodes[node + ATTACKERS] = attackers;
    nodes[node + DEFENDERS] = defenders;
    nodes[node + STATE] = state;
    this.end += NODE_SIZE;
    return (this.slots[slot] = node);
  }

  /** Forgets what is cheap to find again: edges, positions not expanded, and proofs below a size. Every node moves. */
  sweep(leastSize: number): void {
    const { nodes } = this;
    let kept = FIRST_NODE;
    for (let node = kept; node < this.end; node += NODE_SIZE) {
      const proven = !nodes[node + PROOF] || !nodes[node + DISPROOF];
      if (proven ? nodes[node + SIZE]! < leastSize : !nodes[node + FIRST_EDGE]) continue;
      nodes.copyWithin(kept, node, node + NODE_SIZE);
      nodes[kept + FIRST_EDGE] = 0;
      kept += NODE_SIZE;
    }
    nodes.fill(0, kept, this.end);
    this.end = kept;
    this.edgeCount = 2;
    this.slots.fill(0);
    this.index();
  }

  private index(): void {
    const { nodes } = this;
    for (let node = FIRST_NODE; node < this.end; node += NODE_SIZE) {
      this.slots[~this.find(nodes[node]!, nodes[node + DEFENDERS]!, nodes[node + STATE]!)] = node;
    }
  }
}
