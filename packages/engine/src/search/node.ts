// A node of the search tree keeps its moves, the edges, side by side in one Float32Array. An edge is named
// by its offset there, and has the fields below. All values are means, for the side that makes the move.
import { BLACK, type Side } from "../board/index.js";

export const CELL = 0;
/** What was thought of the move before any playout. Each kind of search has its own measure. */
export const PRIOR = 1;
export const VISITS = 2;
export const WIN_RATE = 3;
/** The lead in points. */
export const SCORE = 4;
/** The same two as they are reported, which may leave out noise that the search can use. */
export const SHOWN_WIN_RATE = 5;
export const SHOWN_SCORE = 6;
/** What the search without a network maximizes, from 0 to 1. */
export const VALUE = 7;
/** Visits and value over all playouts in which the side played this cell at any later time (RAVE). */
export const RAVE_VISITS = 8;
export const RAVE_VALUE = 9;
/** How many leaves behind the edge other workers are judging. */
export const AWAITED = 10;
export const FIELDS = 11;

export interface Worth {
  winRate: number;
  score: number;
}

/** Turns Black's figures into those of `side`, or back. */
export function forSide({ winRate, score }: Worth, side: Side): Worth {
  return side === BLACK ? { winRate, score } : { winRate: 1 - winRate, score: -score };
}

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
  shownWinRate = 0.5;
  shownScore = 0;
  private children: Map<number, Node> | undefined;

  constructor(capacity: number) {
    this.edges = new Float32Array(capacity * FIELDS);
  }

  /** Returns the new edge. */
  add(cell: number, prior: number): number {
    const edge = this.end;
    this.edges.fill(0, edge, edge + FIELDS);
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

  record(worth: Worth, shown: Worth = worth): this {
    const visits = ++this.visits;
    this.winRate += (worth.winRate - this.winRate) / visits;
    this.score += (worth.score - this.score) / visits;
    this.shownWinRate += (shown.winRate - this.shownWinRate) / visits;
    this.shownScore += (shown.score - this.shownScore) / visits;
    return this;
  }

  recordOnEdge(edge: number, worth: Worth, shown: Worth): void {
    const { edges } = this;
    const visits = ++edges[edge + VISITS];
    edges[edge + WIN_RATE] += (worth.winRate - edges[edge + WIN_RATE]) / visits;
    edges[edge + SCORE] += (worth.score - edges[edge + SCORE]) / visits;
    edges[edge + SHOWN_WIN_RATE] += (shown.winRate - edges[edge + SHOWN_WIN_RATE]) / visits;
    edges[edge + SHOWN_SCORE] += (shown.score - edges[edge + SHOWN_SCORE]) / visits;
    this.record(worth, shown);
  }

  /** Takes over what `known`, a node of the same position, has learned about the moves that both have. */
  inherit(known: Node): void {
    for (let from = 0; from < known.end; from += FIELDS) {
      const cell = known.edges[from + CELL];
      const edge = this.find(cell);
      if (edge < 0) continue;
      this.edges.set(known.edges.subarray(from + VISITS, from + AWAITED), edge + VISITS);
      const child = known.child(cell);
      if (child) this.adopt(cell, child);
    }
    for (const figure of ["visits", "winRate", "score", "shownWinRate", "shownScore"] as const)
      this[figure] = known[figure];
  }

  /** The memory that this node and all below it take. */
  bytes(): number {
    let bytes = OVERHEAD_BYTES + this.edges.byteLength;
    if (this.children) for (const child of this.children.values()) bytes += child.bytes();
    return bytes;
  }
}
