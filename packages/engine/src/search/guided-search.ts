// The search with the network, whose policy says which moves to try (PUCT). It chooses by the blend of network and
// playouts, and reports the network's figures alone: a playout on 19×19 is off by dozens of points.
import { Board, countArea, isCaughtInLadder, ORTHOGONAL, type Random } from "../board/index.js";
import { evaluateLevelled } from "../network/levelling.js";
import type { Network } from "../network/network.js";
import {
  LeafJudge,
  type LeafVerdict,
  likelyMoves,
  type RemoteJudge,
  type WeightedMove,
} from "./leaf-judge.js";
import { AWAITED, FIELDS, forSide, Node, PRIOR, SCORE, VISITS, WIN_RATE } from "./node.js";
import { type Candidate, type Path, Search } from "./search.js";
import type { Situation } from "./situation.js";

const EXPLORATION = 1.5;
/** How much worse than its parent an untried move is taken to be, once the likely ones have been tried. */
const UNTRIED_PENALTY = 0.25;
/** How much worse an awaited verdict is taken to be, so that the workers look at different leaves. */
const AWAITED_PENALTY = 0.3;
/** A small tree has few leaves worth judging at once. */
const AWAITED_PER_VISIT = 0.25;
export const USUAL_PLAYOUTS_PER_LEAF = 2;
/** What points are worth beside the win, which spans -1 to 1. They keep a decided game sensible. */
const SCORE_WEIGHT = 0.4;
/** Standard errors taken off a move's value in the final choice, times the spread of one visit. */
const CAUTION = 0.7;
/**
 * What each factor of e in a move's prior adds to its value in the final choice, over the root of the visits. Of many
 * unlikely moves, the one that reads best has often been misjudged.
 */
const TRUST_IN_PRIOR = 0.5;
const LOST_LADDER_DISCOUNT = 0.1;

export interface Guidance {
  /** Asked for each leaf. With more, a search's playouts are spread over fewer positions, and it reads less deeply. */
  readonly playoutsPerLeaf?: () => number;
  /** They judge further leaves meanwhile. The search never waits for them. */
  readonly remoteJudges?: readonly RemoteJudge[];
}

export class GuidedSearch extends Search {
  readonly usesNetwork = true;
  private readonly leaf = new Board(0);
  private readonly ownJudge: LeafJudge;
  private awaited = 0;
  private levelling = 0;
  /** A lead of this many points above the expected one is worth half of SCORE_WEIGHT. */
  private readonly scoreScale = 0.75 * Math.sqrt(this.situation.board.cells.length);

  constructor(
    situation: Situation,
    random: Random,
    private readonly network: Network,
    private readonly guidance: Guidance,
  ) {
    super(situation);
    this.ownJudge = new LeafJudge(network, random);
  }

  simulate(): void {
    for (const judge of this.guidance.remoteJudges ?? []) {
      while (judge.isFree && this.awaited < AWAITED_PER_VISIT * this.visits - 1) this.visitLeaf(judge);
    }
    this.visitLeaf();
  }

  private visitLeaf(remoteJudge?: RemoteJudge): void {
    const { leaf: board, situation } = this;
    const { komi, strict } = situation;
    const path = this.descend(board);
    const question = {
      board,
      komi,
      levelling: this.levelling,
      strict,
      playouts: this.guidance.playoutsPerLeaf?.() ?? USUAL_PLAYOUTS_PER_LEAF,
    };
    const isOver = board.passes >= 2;
    const count = isOver && strict ? countArea(board) - situation.komiNow : undefined;
    const { toPlay } = board;

    const absorb = ({ seen, blended, ownership, moves }: LeafVerdict): void => {
      this.playouts += question.playouts;
      for (const cell of board.cells) this.ownershipSums[cell] += ownership[cell];
      this.ownershipWeight++;
      if (count !== undefined)
        return this.backUp(path, { winRate: (1 + Math.sign(count)) / 2, score: count });
      if (!isOver)
        this.grow(path, () => nodeOf(moves).record(forSide(blended, toPlay), forSide(seen, toPlay)));
      this.backUp(path, blended, seen);
    };
    if (!remoteJudge) return absorb(this.ownJudge.judge(question));
    this.countAwaited(path, 1);
    remoteJudge.ask(question, (verdict) => {
      this.countAwaited(path, -1);
      absorb(verdict);
    });
  }

  private countAwaited(path: Path, change: number): void {
    this.awaited += change;
    for (const { node, cell } of path) {
      const edge = node.find(cell);
      if (edge >= 0) node.edges[edge + AWAITED] += change;
    }
  }

  /** The root keeps every move: one that it misses is never read. */
  protected createRoot(board: Board): Node {
    const { opinion, levelling } = evaluateLevelled(this.network, board, this.situation.komi);
    this.levelling = levelling;
    for (const cell of board.cells) {
      if (opinion.policy[cell] > 0 && runsLostLadder(board, cell))
        opinion.policy[cell] *= LOST_LADDER_DISCOUNT;
    }
    return nodeOf(likelyMoves(board, opinion, this.situation.strict, 0), board.cells.length + 1).record(
      opinion,
    );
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
      const awaited = edges[edge + AWAITED];
      const utility = visits ? this.utility(edges[edge + WIN_RATE], edges[edge + SCORE] - expected) : untried;
      const urge =
        utility + (curiosity * edges[edge + PRIOR] - AWAITED_PENALTY * awaited) / (1 + visits + awaited);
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
    const doubt = CAUTION / Math.sqrt(visits) - (TRUST_IN_PRIOR * Math.log(appeal)) / Math.sqrt(this.visits);
    return { appeal, merit: utility - doubt };
  }

  private utility(winRate: number, surplus: number): number {
    return 2 * winRate - 1 + (SCORE_WEIGHT * Math.atan(surplus / this.scoreScale)) / (Math.PI / 2);
  }
}

/** An edge's PRIOR is its share of the policy. */
function nodeOf(moves: WeightedMove[], capacity: number = moves.length): Node {
  const total = moves.reduce((sum, { weight }) => sum + weight, 0);
  const node = new Node(capacity);
  for (const { cell, weight } of moves) node.add(cell, weight / total);
  return node;
}

function runsLostLadder(board: Board, cell: number): boolean {
  return ORTHOGONAL.some((step) => {
    const stone = cell + step;
    return (
      board.stones[stone] === board.toPlay && board.liberties(stone) === 1 && isCaughtInLadder(board, stone)
    );
  });
}
