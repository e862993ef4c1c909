import { Board, CELLS, PASS, type Random } from "../board/index.js";
import { Playout, SIGNS } from "../playout/playout.js";
import { CELL, FIELDS, type Node, PRIOR, SCORE, VISITS, WIN_RATE } from "./node.js";
import type { Situation } from "./situation.js";

/** A full tree stops growing; the search goes on in the nodes that it has. */
const TREE_BYTES = 24 * 2 ** 20;
const MOST_MOVES_TO_CATCH_UP = 4;

/** A move at the root. Its figures are for the side to play, and the root's own while it has no visits. */
export interface Candidate {
  cell: number;
  visits: number;
  winRate: number;
  score: number;
  /** How readily the move comes to mind, before any reading: a weight above 0. */
  appeal: number;
  /** The order of choice: the highest is the move to play. */
  merit: number;
}

/** A Monte Carlo tree search. Its two kinds differ in how they make nodes, choose edges and judge leaves. */
export abstract class Search {
  /** The games played to their end since `start`. */
  playouts = 0;
  protected root!: Node;
  protected readonly playout: Playout;
  protected readonly ownershipSums = new Float32Array(CELLS);
  protected ownershipWeight = 0;
  /** The nodes and edges that the current simulation went through. */
  protected readonly pathNodes: Node[] = [];
  protected readonly pathEdges: number[] = [];
  private treeBytes = 0;
  private readonly beforeMove = new Board(0);

  constructor(
    readonly situation: Situation,
    protected readonly random: Random,
  ) {
    this.playout = new Playout(random);
  }

  /** Walks down the tree once, judges the leaf and records the result along the way. */
  abstract simulate(): void;
  protected abstract createRoot(board: Board): Node;
  protected abstract selectEdge(node: Node, board: Board): number;
  protected abstract rate(edge: number): Pick<Candidate, "appeal" | "merit">;

  /** Makes the root, keeping what an `earlier` search of the same kind learned about this position. */
  start(earlier?: Search): this {
    const root = (this.root = this.createRoot(this.situation.board));
    for (const cell of this.situation.barred) if (root.find(cell) >= 0) root.remove(root.find(cell));
    const known = earlier?.constructor === this.constructor ? earlier.nodeFor(this.situation) : undefined;
    if (known) this.inherit(known);
    this.treeBytes = root.bytes();
    return this;
  }

  /** From now on only these moves are searched. At least one must be a candidate. */
  narrow(cells: number[]): void {
    const { root } = this;
    for (let edge = root.end - FIELDS; edge >= 0; edge -= FIELDS) {
      if (!cells.includes(root.edges[edge + CELL])) root.remove(edge);
    }
  }

  /** The moves at the root, best first. A pass is among them unless `narrow` left it out. */
  candidates(): Candidate[] {
    const { edges, end, winRate, score } = this.root;
    const candidates: Candidate[] = [];
    for (let edge = 0; edge < end; edge += FIELDS) {
      const visits = edges[edge + VISITS];
      const figures = visits
        ? { winRate: edges[edge + WIN_RATE], score: edges[edge + SCORE] }
        : { winRate, score };
      candidates.push({ cell: edges[edge + CELL], visits, ...figures, ...this.rate(edge) });
    }
    return candidates.sort((a, b) => b.merit - a.merit);
  }

  /** The most visited continuation, starting with `cell`. */
  variation(cell: number): number[] {
    const cells = [cell];
    for (let node = this.root.child(cell); node; node = node.child(cells[cells.length - 1])) {
      let best = 0;
      for (let edge = 0; edge < node.end; edge += FIELDS) {
        if (node.edges[edge + VISITS] > node.edges[best + VISITS]) best = edge;
      }
      if (node.edges[best + VISITS] < 2) break;
      cells.push(node.edges[best + CELL]);
    }
    return cells;
  }

  /** By cell, from +1 for surely Black's to -1 for surely White's. */
  ownership(): Float32Array {
    return this.ownershipSums.map((sum) => sum / (this.ownershipWeight || 1));
  }

  get visits(): number {
    return this.root.visits;
  }

  get isFull(): boolean {
    return this.treeBytes > TREE_BYTES;
  }

  /** Plays the tree's choices on `board`, which starts as the root's, until an edge has no node behind it. */
  protected descend(board: Board): void {
    const { pathNodes, pathEdges } = this;
    pathNodes.length = pathEdges.length = 0;
    board.copyFrom(this.situation.board);
    let node: Node | undefined = this.root;
    while (node) {
      const edge = this.selectEdge(node, board);
      const cell: number = node.edges[edge + CELL];
      const isNew = node.edges[edge + VISITS] === 0 && cell !== PASS;
      if (isNew) this.beforeMove.copyFrom(board);
      board.play(cell);
      if (isNew && node.end > FIELDS && this.situation.seen.has(board.hash)) {
        node.remove(edge);
        board.copyFrom(this.beforeMove);
        continue;
      }
      pathNodes.push(node);
      pathEdges.push(edge);
      node = node.child(cell);
    }
  }

  /** Hangs `leaf` behind the last edge of the path. */
  protected grow(leaf: Node, board: Board): void {
    this.pathNodes[this.pathNodes.length - 1].adopt(board.recentMove(0), leaf);
    this.treeBytes += leaf.bytes();
  }

  /** Records Black's chance and lead all along the path. */
  protected backUp(blackWin: number, blackScore: number): void {
    let sign = SIGNS[this.situation.board.toPlay];
    for (let depth = 0; depth < this.pathNodes.length; depth++, sign = -sign) {
      const win = sign > 0 ? blackWin : 1 - blackWin;
      this.pathNodes[depth].recordOnEdge(this.pathEdges[depth], win, sign * blackScore);
    }
  }

  private inherit(known: Node): void {
    const { root } = this;
    for (let from = 0; from < known.end; from += FIELDS) {
      const cell = known.edges[from + CELL];
      const edge = root.find(cell);
      if (edge < 0) continue;
      root.edges.set(known.edges.subarray(from + PRIOR + 1, from + FIELDS), edge + PRIOR + 1);
      const child = known.child(cell);
      if (child) root.adopt(cell, child);
    }
    root.visits = known.visits;
    root.winRate = known.winRate;
    root.score = known.score;
  }

  private nodeFor({ board: target, komi, strict }: Situation): Node | undefined {
    const { board: start, ...own } = this.situation;
    const distance = target.moveCount - start.moveCount;
    const isSameGame =
      komi === own.komi && strict === own.strict && target.cells.length === start.cells.length;
    if (!isSameGame || target.width !== start.width || distance < 0 || distance > MOST_MOVES_TO_CATCH_UP) {
      return undefined;
    }
    const board = start.clone();
    let node: Node | undefined = this.root;
    for (let age = distance - 1; age >= 0 && node; age--) {
      node = node.child(target.recentMove(age));
      if (node) board.play(target.recentMove(age));
    }
    const isSame = board.hash === target.hash && board.toPlay === target.toPlay && board.ko === target.ko;
    return isSame ? node : undefined;
  }
}
