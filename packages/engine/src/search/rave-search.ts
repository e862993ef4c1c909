// The search without a network: playouts alone judge the leaves. RAVE lets every move of a playout speak for
// the same move played first, which counts for much while an edge has few visits of its own, and then fades.
import { type Board, CELLS, PASS, type Random } from "../board/index.js";
import { Playout, SIGNS } from "../playout/playout.js";
import { isEye } from "../playout/shapes.js";
import { CELL, FIELDS, Node, PRIOR, RAVE_VALUE, RAVE_VISITS, VALUE, VISITS } from "./node.js";
import { type Candidate, type Path, Search } from "./search.js";
import { ShapePriors } from "./shape-priors.js";
import type { Situation } from "./situation.js";

/** At about this many visits, an edge's own playouts and RAVE count the same. */
const RAVE_EQUIVALENCE = 3000;
/** The share of a playout's value that goes by the margin, so that points matter in a decided game too. */
const MARGIN_SHARE = 0.06;
/** When a batch of playouts is won more often than this, or less, the aim moves: see `adjustAim`. */
const EASY = 0.85;
const HOPELESS = 0.2;

export class RaveSearch extends Search {
  readonly usesNetwork = false;
  private readonly playout: Playout;
  private readonly priors = new ShapePriors();
  /** By cell: the sign of the side that played there first, below the node being updated. */
  private readonly firstPlayer = new Int8Array(CELLS);
  private readonly visitsToExpand = this.situation.board.cells.length > 100 ? 8 : 5;
  /** The lead that counts as a win for Black. */
  private aim = 0;
  private batch: number[] = [];
  private batchSize = 64;

  constructor(situation: Situation, random: Random) {
    super(situation);
    this.playout = new Playout(random);
  }

  override start(earlier?: Search): this {
    super.start(earlier);
    if (earlier instanceof RaveSearch && this.visits > 0) this.aim = earlier.aim;
    return this;
  }

  simulate(): void {
    const { playout } = this;
    const { board } = playout;
    const path = this.descend(board);
    const { node, cell } = path[path.length - 1];
    const isRipe = node.edges[node.find(cell) + VISITS] >= this.visitsToExpand;
    if (isRipe && board.passes < 2) this.grow(path, () => this.createNode(board));

    const score = playout.finish(this.ownershipSums, 1) - this.situation.komi;
    this.ownershipWeight++;
    this.playouts++;
    this.backUp(path, { winRate: (1 + Math.sign(score)) / 2, score });
    const margin = Math.max(-1, Math.min(1, (4 * (score - this.aim)) / board.cells.length));
    this.learn(path, (1 + (1 - MARGIN_SHARE) * Math.sign(score - this.aim) + MARGIN_SHARE * margin) / 2);
    if (this.batch.push(score) === this.batchSize) this.adjustAim();
  }

  protected createRoot(board: Board): Node {
    return this.createNode(board);
  }

  /** An edge's PRIOR is the number of imagined playouts that its VALUE starts with. */
  private createNode(board: Board): Node {
    const { wins, losses } = this.priors;
    const node = new Node(board.emptyCount + 1);
    const add = (cell: number, won: number, lost: number): void => {
      const edge = node.add(cell, won + lost);
      node.edges[edge + VALUE] = won / (won + lost);
    };
    this.priors.consider(board);
    for (let i = 0; i < board.emptyCount; i++) {
      const cell = board.empties[i];
      if (board.isLegal(cell) && !isEye(board.shapes[cell], board.toPlay))
        add(cell, wins[cell], losses[cell]);
    }
    add(PASS, 1, 9);
    return node;
  }

  protected selectEdge({ edges, end }: Node): number {
    let best = 0;
    let bestValue = -1;
    for (let edge = 0; edge < end; edge += FIELDS) {
      const value = blendedValue(edges, edge);
      if (value <= bestValue) continue;
      best = edge;
      bestValue = value;
    }
    return best;
  }

  protected rate(edge: number): Pick<Candidate, "appeal" | "merit"> {
    const value = blendedValue(this.root.edges, edge);
    return { appeal: Math.exp(25 * (value - 1)), merit: this.root.edges[edge + VISITS] + value };
  }

  private learn(path: Path, blackValue: number): void {
    const { firstPlayer } = this;
    const { moves, length } = this.playout;
    const rootSign = SIGNS[this.situation.board.toPlay];
    firstPlayer.fill(0);
    // Backward, so that the first move on a cell is the one that stays.
    let sign = (path.length + length) % 2 === 1 ? rootSign : -rootSign;
    for (let i = length - 1; i >= 0; i--, sign = -sign) firstPlayer[moves[i]] = sign;
    for (let depth = path.length - 1; depth >= 0; depth--, sign = -sign) {
      const { node, cell } = path[depth];
      const { edges, end } = node;
      const taken = node.find(cell);
      const value = sign > 0 ? blackValue : 1 - blackValue;
      edges[taken + VALUE] += (value - edges[taken + VALUE]) / (edges[taken + VISITS] + edges[taken + PRIOR]);
      firstPlayer[edges[taken + CELL] | 0] = sign;
      firstPlayer[PASS] = 0;
      for (let edge = 0; edge < end; edge += FIELDS) {
        if (firstPlayer[edges[edge + CELL] | 0] !== sign) continue;
        edges[edge + RAVE_VALUE] += (value - edges[edge + RAVE_VALUE]) / ++edges[edge + RAVE_VISITS];
      }
    }
  }

  /**
   * When nearly all playouts are won, or lost, every move looks alike and the play turns silly. So the search
   * asks for a larger win, or settles for a smaller loss, until the playouts tell the moves apart again.
   */
  private adjustAim(): void {
    const sign = SIGNS[this.situation.board.toPlay];
    const leads = Float32Array.from(this.batch, (score) => sign * score).sort();
    const reachedIn = (share: number): number => leads[Math.floor(leads.length * (1 - share))];
    // A fraction below the lead, so that reaching it is a win.
    const modest = reachedIn(EASY) - 0.25;
    const bold = reachedIn(HOPELESS) - 0.25;
    this.aim = modest > 0 ? sign * modest : bold < 0 ? sign * bold : 0;
    this.batch = [];
    this.batchSize = Math.min(2 * this.batchSize, 2048);
  }
}

function blendedValue(edges: Float32Array, edge: number): number {
  const visits = edges[edge + VISITS] + edges[edge + PRIOR];
  const raveVisits = edges[edge + RAVE_VISITS];
  const raveShare = raveVisits / (raveVisits + visits + (raveVisits * visits) / RAVE_EQUIVALENCE);
  return edges[edge + VALUE] + raveShare * (edges[edge + RAVE_VALUE] - edges[edge + VALUE]);
}
