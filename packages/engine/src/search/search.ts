import { Board, CELLS, other, PASS, type Side } from "../board/index.js";
import { CELL, FIELDS, forSide, type Node, SHOWN_SCORE, SHOWN_WIN_RATE, VISITS, type Worth } from "./node.js";
import type { Situation } from "./situation.js";

const USUAL_TREE_BYTES = 24 * 2 ** 20;
const MOST_MOVES_TO_CATCH_UP = 4;
/** The share of the visits that a move gets which was asked for, however bad it looks. */
const INSISTED_SHARE = 1 / 16;
const INSISTED_PRIOR = 1e-5;

/** The nodes that a simulation went through, each with the move that it chose there. */
export type Path = { node: Node; cell: number }[];

/** A move at the root. Its figures are for the side to play, and the root's own while it has no visits. */
export interface Candidate extends Worth {
  cell: number;
  visits: number;
  /** How readily the move comes to mind, before any reading: a weight above 0. */
  appeal: number;
  /** The order of choice: the highest is the move to play. */
  merit: number;
}

/** A Monte Carlo tree search. Its two kinds differ in how they make nodes, choose edges and judge leaves. */
export abstract class Search {
  abstract readonly usesNetwork: boolean;
  /** The games played to their end since `start`. */
  playouts = 0;
  /** A full tree stops growing; the search goes on in the nodes that it has. */
  mostBytes = USUAL_TREE_BYTES;
  treeBytes = 0;
  protected root!: Node;
  protected readonly ownershipSums = new Float32Array(CELLS);
  protected ownershipWeight = 0;
  private insisted: number[] = [];
  private readonly beforeMove = new Board(0);

  constructor(readonly situation: Situation) {}

  /** Walks down the tree once, judges the leaf and records the result along the way. */
  abstract simulate(): void;
  /** With room for an edge to every empty cell. */
  protected abstract createRoot(board: Board): Node;
  protected abstract selectEdge(node: Node, board: Board): number;
  protected abstract rate(edge: number): Pick<Candidate, "appeal" | "merit">;

  /** Makes the root, keeping what an `earlier` search of the same kind learned about this position. */
  start(earlier?: Search): this {
    const root = (this.root = this.createRoot(this.situation.board));
    for (const cell of this.situation.barred) if (root.find(cell) >= 0) root.remove(root.find(cell));
    this.prune(root, 0);
    const known = earlier?.constructor === this.constructor ? earlier.nodeFor(this.situation) : undefined;
    if (known) root.inherit(known);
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

  /** From now on these legal moves get their share of the visits, beginning with the next ones. */
  insist(cells: number[]): void {
    this.insisted = cells;
    for (const cell of cells) if (this.root.find(cell) < 0) this.root.add(cell, INSISTED_PRIOR);
  }

  /** The moves at the root, best first. A pass is among them unless `narrow` left it out. */
  candidates(): Candidate[] {
    const { edges, end, shownWinRate: winRate, shownScore: score } = this.root;
    const candidates: Candidate[] = [];
    for (let edge = 0; edge < end; edge += FIELDS) {
      const visits = edges[edge + VISITS];
      const figures = visits
        ? { winRate: edges[edge + SHOWN_WIN_RATE], score: edges[edge + SHOWN_SCORE] }
        : { winRate, score };
      candidates.push({ cell: edges[edge + CELL], visits, ...figures, ...this.rate(edge) });
    }
    return candidates.sort((a, b) => b.merit - a.merit);
  }

  /** For Black: the mean over the moves, leaning on the well-read ones. The best alone is noisy, and all alike too gloomy. */
  worth(): Worth {
    let [weights, winRate, score] = [0, 0, 0];
    for (const candidate of this.candidates()) {
      const weight = candidate.visits ** 2 + 1e-6;
      weights += weight;
      winRate += weight * candidate.winRate;
      score += weight * candidate.score;
    }
    return forSide({ winRate: winRate / weights, score: score / weights }, this.situation.board.toPlay);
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
    return this.treeBytes > this.mostBytes;
  }

  /** Plays the tree's choices on `board`, which starts as the root's, until an edge has no node behind it. */
  protected descend(board: Board): Path {
    const path: Path = [];
    board.copyFrom(this.situation.board);
    let node: Node | undefined = this.root;
    while (node) {
      const owed: number | undefined = node === this.root ? this.owedEdge() : undefined;
      const edge: number = owed ?? this.selectEdge(node, board);
      const cell: number = node.edges[edge + CELL];
      const isNew = node.edges[edge + VISITS] === 0 && cell !== PASS && owed === undefined;
      if (isNew) this.beforeMove.copyFrom(board);
      board.play(cell);
      if (isNew && node.end > FIELDS && this.situation.seen.has(board.hash)) {
        node.remove(edge);
        board.copyFrom(this.beforeMove);
        continue;
      }
      path.push({ node, cell });
      node = node.child(cell);
    }
    return path;
  }

  /** Hangs a new leaf behind the path, if there is room and none hangs there yet. */
  protected grow(path: Path, createLeaf: () => Node): void {
    const { node, cell } = path[path.length - 1];
    if (this.isFull || node.child(cell)) return;
    const leaf = createLeaf();
    this.prune(leaf, path.length);
    node.adopt(cell, leaf);
    this.treeBytes += leaf.bytes();
  }

  /** Records Black's chance and lead all along the path. */
  protected backUp(path: Path, worth: Worth, shown: Worth = worth): void {
    path.forEach(({ node, cell }, depth) => {
      const side = this.sideAt(depth);
      // The edge may have been taken out while another worker judged the leaf.
      const edge = node.find(cell);
      if (edge >= 0) node.recordOnEdge(edge, forSide(worth, side), forSide(shown, side));
    });
  }

  private sideAt(depth: number): Side {
    const { toPlay } = this.situation.board;
    return depth % 2 === 0 ? toPlay : other(toPlay);
  }

  private owedEdge(): number | undefined {
    const { root } = this;
    return this.insisted
      .map((cell) => root.find(cell))
      .filter((edge) => edge >= 0 && root.edges[edge + VISITS] < Math.max(1, INSISTED_SHARE * root.visits))
      .sort((a, b) => root.edges[a + VISITS] - root.edges[b + VISITS])[0];
  }

  private prune(node: Node, depth: number): void {
    for (const { side, cells, untilDepth } of this.situation.avoided ?? []) {
      if (side !== this.sideAt(depth) || depth >= untilDepth) continue;
      for (const cell of cells) if (node.find(cell) >= 0) node.remove(node.find(cell));
    }
    if (node.end === 0) node.add(PASS, 1);
  }

  /** What this search knows of a situation, which is its own or lies a few moves on. */
  nodeFor({ board: target, komi, strict, avoided }: Situation): Node | undefined {
    const { board: start, ...own } = this.situation;
    if (avoided || own.avoided) return undefined;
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
