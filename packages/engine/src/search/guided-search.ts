// The search with the network. Its policy says which moves to try (PUCT), and each new leaf is judged twice:
// by the network, which sees the whole board, and by playouts, which see how the fights on it end.
import { Board, CELLS, countArea, isCaughtInLadder, ORTHOGONAL, PASS, type Random } from "../board/index.js";
import type { Evaluation, Network } from "../network/network.js";
import { SIGNS } from "../playout/playout.js";
import { isEye } from "../playout/shapes.js";
import { FIELDS, Node, PRIOR, SCORE, VISITS, WIN_RATE } from "./node.js";
import { type Candidate, Search } from "./search.js";
import type { Situation } from "./situation.js";

const EXPLORATION = 1;
/** How much worse than its parent an untried move is taken to be, once the likely ones have been tried. */
const UNTRIED_PENALTY = 0.25;
/** Above 1 it flattens the policy, which is surer of itself than it should be in a search. */
const POLICY_TEMPERATURE = 1.15;
export const USUAL_PLAYOUTS_PER_LEAF = 2;
/** The playouts' share in a leaf's value. */
const PLAYOUT_SHARE = 0.15;
/** What points are worth beside the win, which spans -1 to 1. They keep a decided game sensible. */
const SCORE_WEIGHT = 0.4;
/** Standard errors taken off a move's value in the final choice, times the spread of one visit. */
const CAUTION = 0.7;
const USUAL_ROOT_VIEWS = 3;
const MOST_EDGES = 24;
const LEAST_PRIOR = 0.001;
const LOST_LADDER_DISCOUNT = 0.1;

export class GuidedSearch extends Search {
  private readonly leaf = new Board(0);
  /** A lead of this many points above the expected one is worth half of SCORE_WEIGHT. */
  private readonly scoreScale = 0.75 * Math.sqrt(this.situation.board.cells.length);

  constructor(
    situation: Situation,
    random: Random,
    private readonly network: Network,
    private readonly playoutsPerLeaf: number = USUAL_PLAYOUTS_PER_LEAF,
    private readonly rootViews: number = USUAL_ROOT_VIEWS,
  ) {
    super(situation, random);
  }

  simulate(): void {
    const { leaf, playout, ownershipSums, situation, playoutsPerLeaf } = this;
    this.descend(leaf);
    let wins = 0;
    let scores = 0;
    for (let i = 0; i < playoutsPerLeaf; i++) {
      playout.board.copyFrom(leaf);
      const score = playout.finish(ownershipSums, PLAYOUT_SHARE / playoutsPerLeaf) - situation.komi;
      wins += (1 + Math.sign(score)) / 2;
      scores += score;
    }
    this.playouts += playoutsPerLeaf;

    const opinion = this.network.evaluate(leaf, situation.komi, this.random.below(8));
    const sign = SIGNS[leaf.toPlay];
    for (const cell of leaf.cells)
      ownershipSums[cell] += sign * (1 - PLAYOUT_SHARE) * opinion.ownership[cell];
    this.ownershipWeight++;
    if (leaf.passes >= 2 && situation.strict) {
      const score = countArea(leaf) - situation.komiNow;
      return this.backUp((1 + Math.sign(score)) / 2, score);
    }
    const blackWin = sign > 0 ? opinion.winRate : 1 - opinion.winRate;
    const win = blackWin + PLAYOUT_SHARE * (wins / playoutsPerLeaf - blackWin);
    const score = sign * opinion.score + PLAYOUT_SHARE * (scores / playoutsPerLeaf - sign * opinion.score);
    if (leaf.passes < 2 && !this.isFull) {
      const node = this.nodeFrom(leaf, opinion, false);
      node.record(sign > 0 ? win : 1 - win, sign * score);
      this.grow(node, leaf);
    }
    this.backUp(win, score);
  }

  /** The root's policy is a mean over several symmetries: a move that it misses is never read. */
  protected createRoot(board: Board): Node {
    const mean = { policy: new Float32Array(CELLS), pass: 0, winRate: 0, score: 0 };
    const first = this.random.below(8);
    for (let view = 0; view < this.rootViews; view++) {
      const opinion = this.network.evaluate(board, this.situation.komi, (first + 3 * view) % 8);
      for (const cell of board.cells) mean.policy[cell] += opinion.policy[cell] / this.rootViews;
      for (const figure of ["pass", "winRate", "score"] as const)
        mean[figure] += opinion[figure] / this.rootViews;
    }
    const root = this.nodeFrom(board, mean, true);
    root.record(mean.winRate, mean.score);
    return root;
  }

  protected selectEdge(node: Node, board: Board): number {
    const { edges, end } = node;
    const expected = board.toPlay === this.situation.board.toPlay ? this.root.score : -this.root.score;
    let triedPrior = 0;
    for (let edge = 0; edge < end; edge += FIELDS)
      if (edges[edge + VISITS] > 0) triedPrior += edges[edge + PRIOR];
    const untried =
      this.utility(node.winRate, node.score - expected) - UNTRIED_PENALTY * Math.sqrt(triedPrior);
    const curiosity = (EXPLORATION + 0.4 * Math.log(1 + node.visits / 500)) * Math.sqrt(node.visits);
    let best = 0;
    let bestUrge = -Infinity;
    for (let edge = 0; edge < end; edge += FIELDS) {
      const visits = edges[edge + VISITS];
      const utility = visits ? this.utility(edges[edge + WIN_RATE], edges[edge + SCORE] - expected) : untried;
      const urge = utility + (curiosity * edges[edge + PRIOR]) / (1 + visits);
      if (urge <= bestUrge) continue;
      best = edge;
      bestUrge = urge;
    }
    return best;
  }

  protected rate(edge: number): Pick<Candidate, "appeal" | "merit"> {
    const { edges, end, score } = this.root;
    const visits = edges[edge + VISITS];
    const appeal = edges[edge + PRIOR];
    let mostVisits = 1;
    for (let rival = 0; rival < end; rival += FIELDS)
      mostVisits = Math.max(mostVisits, edges[rival + VISITS]);
    // Only a well-read move is chosen for its value. The others follow, in the order of their visits.
    if (visits < mostVisits / 4) return { appeal, merit: (visits + appeal) / mostVisits - 10 };
    const utility = this.utility(edges[edge + WIN_RATE], edges[edge + SCORE] - score);
    return { appeal, merit: utility - CAUTION / Math.sqrt(visits) };
  }

  private utility(winRate: number, surplus: number): number {
    return 2 * winRate - 1 + (SCORE_WEIGHT * Math.atan(surplus / this.scoreScale)) / (Math.PI / 2);
  }

  /** An edge's PRIOR is its share of the policy. The root keeps every move, other nodes only the likely ones. */
  private nodeFrom(
    board: Board,
    { policy, pass }: Pick<Evaluation, "policy" | "pass">,
    isRoot: boolean,
  ): Node {
    const moves: { cell: number; prior: number }[] = [];
    const add = (cell: number, chance: number): unknown =>
      moves.push({ cell, prior: Math.max(chance, 1e-5) ** (1 / POLICY_TEMPERATURE) });
    for (let i = 0; i < board.emptyCount; i++) {
      const cell = board.empties[i];
      if (!isRoot && policy[cell] < LEAST_PRIOR) continue;
      if (!board.isLegal(cell) || isEye(board.shapes[cell], board.toPlay)) continue;
      add(cell, isRoot && runsLostLadder(board, cell) ? LOST_LADDER_DISCOUNT * policy[cell] : policy[cell]);
    }
    // After a pass, a strict count is always on the table.
    const passChance = this.situation.strict && board.passes > 0 ? Math.max(pass, 0.2) : pass;
    if (isRoot || passChance >= LEAST_PRIOR || moves.length === 0) add(PASS, passChance);
    moves.sort((a, b) => b.prior - a.prior);
    if (!isRoot) moves.length = Math.min(moves.length, MOST_EDGES);
    const total = moves.reduce((sum, { prior }) => sum + prior, 0);
    const node = new Node(moves.length);
    for (const { cell, prior } of moves) node.add(cell, prior / total);
    return node;
  }
}

function runsLostLadder(board: Board, cell: number): boolean {
  return ORTHOGONAL.some((step) => {
    const stone = cell + step;
    return (
      board.stones[stone] === board.toPlay && board.liberties(stone) === 1 && isCaughtInLadder(board, stone)
    );
  });
}
