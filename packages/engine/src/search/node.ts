// A node of the search tree keeps its moves, the edges, side by side in one Float32Array. An edge is named
// by its offset there, and has the fields below. All values are means, for the side that makes the move.

export const CELL = 0;
/** What was thought of the move before any playout. Each kind of search has its own measure. */
export const PRIOR = 1;
export const VISITS = 2;
export const WIN_RATE = 3;
/** The lead in points. */
export const SCORE = 4;
/** What the search without a network maximizes, from 0 to 1. */
export const VALUE = 5;
/** The same two over all playouts in which the side played this cell at any later time (RAVE). */
export const RAVE_VISITS = 6;
export const RAVE_VALUE = 7;
export const FIELDS = 8;

/** What the objects around the edges take, roughly. */
const OVERHEAD_BYTES = 700;

export class Node {
  readonly edges: Float32Array;
  /** The offset after the last edge. */
  end = 0;
  visits = 0;
  /** Means over the visits, for the side to play here. */
  winRate = 0.5;
  score = 0;
  private children: Map<number, Node> | undefined;

  constructor(capacity: number) {
    this.edges = new Float32Array(capacity * FIELDS);
  }

  /** Returns the new edge. */
  add(cell: number, prior: number): number {
    const edge = this.end;
    this.edges[edge + CELL] = cell;
    this.edges[edge + PRIOR] = prior;
    this.end += FIELDS;
    return edge;
  }

  /** The last edge takes the place of the removed one. */
  remove(edge: number): void {
    this.end -= FIELDS;
    this.edges.copyWithin(edge, this.end, this.end + FIELDS);
  }

  /** The edge that plays `cell`, or -1. */
  find(cell: number): number {
    for (let edge = 0; edge < this.end; edge += FIELDS) if (this.edges[edge + CELL] === cell) return edge;
    return -1;
  }

  child(cell: number): Node | undefined {
    return this.children?.get(cell);
  }

  adopt(cell: number, child: Node): void {
    (this.children ??= new Map()).set(cell, child);
  }

  record(win: number, score: number): void {
    this.visits++;
    this.winRate += (win - this.winRate) / this.visits;
    this.score += (score - this.score) / this.visits;
  }

  recordOnEdge(edge: number, win: number, score: number): void {
    const { edges } = this;
    const visits = ++edges[edge + VISITS];
    edges[edge + WIN_RATE] += (win - edges[edge + WIN_RATE]) / visits;
    edges[edge + SCORE] += (score - edges[edge + SCORE]) / visits;
    this.record(win, score);
  }

  /** The memory that this node and all below it take. */
  bytes(): number {
    let bytes = OVERHEAD_BYTES + this.edges.byteLength;
    if (this.children) for (const child of this.children.values()) bytes += child.bytes();
    return bytes;
  }
}
