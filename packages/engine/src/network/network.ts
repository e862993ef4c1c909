// No import() and no Node API from here on, so that this runs in the worker too.
import { type Board, CELLS, WHITE } from "../board/index.js";
import { Features, globalFeatures } from "./features.js";
import type { NetworkFiles } from "./files.js";
import { decodeBase64, Heap, type Kernels, startKernels } from "./kernels.js";
import { Trunk } from "./trunk.js";
import { BOARD_OUTPUTS, HIDDEN, readWeights, SETTINGS, SUMMARY, type Weights } from "./weights.js";

/** Everything is seen from the side to play. */
export interface Evaluation {
  /** By cell: how likely a strong player is to move there; 0 where that is illegal. With `pass`, it sums to 1. */
  policy: Float32Array;
  pass: number;
  winRate: number;
  /** The lead in points, komi included. */
  score: number;
  /** By cell: from -1, sure to be the opponent's at the end, to 1. */
  ownership: Float32Array;
}

export interface Network {
  /**
   * `komi` is White's, under area scoring. The result is overwritten by the next call.
   * A position is always judged as one in which play goes on, however many passes led to it.
   * The network sees `levelling` added to the komi, but the chance and the lead are those without it.
   */
  evaluate(board: Board, komi: number, levelling?: number): Evaluation;
}

/** Undefined where WebAssembly cannot run. */
export async function createNetwork(files: NetworkFiles): Promise<Network | undefined> {
  const kernels = await startKernels(files.kernels);
  return kernels && new SimdNetwork(kernels, decodeBase64(files.weights));
}

/** The heads follow `Network.forward` in training/model.py line by line. */
class SimdNetwork implements Network {
  private readonly features = new Features();
  private readonly weights: Weights;
  private readonly trunk: Trunk;
  private readonly hidden: Float32Array;
  private readonly result: Evaluation = {
    policy: new Float32Array(CELLS),
    pass: 0,
    winRate: 0.5,
    score: 0,
    ownership: new Float32Array(CELLS),
  };

  constructor(
    private readonly kernels: Kernels,
    weights: Uint8Array,
  ) {
    const heap = new Heap(kernels);
    this.weights = readWeights(weights, kernels, heap);
    this.trunk = new Trunk(kernels, this.weights, heap);
    this.hidden = heap.take(Float32Array, HIDDEN);
  }

  evaluate(board: Board, komi: number, levelling = 0): Evaluation {
    const { trunk, result } = this;
    const [ownKomi, size, wave] = globalFeatures(board, komi + levelling);
    trunk.overview.set(
      [Math.tanh(ownKomi / size / 2) * 2, (size - 13) / 6, 9 / Math.max(size, 5) - 1, wave],
      SUMMARY,
    );
    trunk.run(board, this.features.read(board));

    const [owned, unsettled] = this.readOwnership(board);
    const count = owned + ownKomi;
    const doubt = Math.sqrt(unsettled + 1);
    trunk.overview.set([Math.tanh(count / doubt / 2) * 2, (doubt / size) * 2], SUMMARY + SETTINGS);
    const [passing, scoreFactor, scoreOffset, winFactor, winOffset] = this.runBoardHead();
    const levelled = board.toPlay === WHITE ? -levelling : levelling;
    const areaLead = count * (1 + scoreFactor / 4) + (scoreOffset * doubt) / 2 - ownKomi;
    result.score = Math.max(-board.cells.length, Math.min(board.cells.length, areaLead)) + ownKomi + levelled;
    const winLogit = Math.asinh(((result.score / doubt) * Math.exp(winFactor / 2)) / 3) * 4 + winOffset;
    result.winRate = 1 / (1 + Math.exp(-winLogit));
    this.readPolicy(board, passing);
    return result;
  }

  private readOwnership({ cells }: Board): [owned: number, unsettled: number] {
    const { ownership } = this.result;
    const bias = this.weights.pointHead.bias[1];
    let owned = 0;
    let unsettled = 0;
    ownership.fill(0);
    for (let n = 0; n < cells.length; n++) {
      // The hyperbolic tangent, at less than half the cost of Math.tanh.
      const share = 1 - 2 / (1 + Math.exp(2 * (this.trunk.pointOutputs[n * 2 + 1] + bias)));
      ownership[cells[n]] = share;
      owned += share;
      unsettled += 1 - share * share;
    }
    return [owned, unsettled];
  }

  private runBoardHead(): number[] {
    const { hidden, weights } = this;
    const { overview } = this.trunk;
    hidden.set(weights.hidden.bias);
    this.kernels.addProduct(
      overview.byteOffset,
      overview.length,
      weights.hidden.weights.byteOffset,
      HIDDEN,
      hidden.byteOffset,
    );
    const outputs: number[] = [];
    for (let output = 0; output < BOARD_OUTPUTS; output++) {
      let sum = weights.boardHead.bias[output];
      for (let i = 0; i < HIDDEN; i++)
        sum += Math.max(hidden[i], 0) * weights.boardHead.weights[output * HIDDEN + i];
      outputs.push(sum);
    }
    return outputs;
  }

  private readPolicy(board: Board, passing: number): void {
    const { cells } = board;
    const { policy } = this.result;
    const bias = this.weights.pointHead.bias[0];
    const passOdds = odds(passing);
    let total = passOdds;
    policy.fill(0);
    for (let n = 0; n < cells.length; n++) {
      if (board.isLegal(cells[n])) total += policy[cells[n]] = odds(this.trunk.pointOutputs[n * 2] + bias);
    }
    for (let n = 0; n < cells.length; n++) policy[cells[n]] /= total;
    this.result.pass = passOdds / total;
  }
}

function odds(output: number): number {
  return Math.exp(Math.max(-60, Math.min(60, 2 * output)));
}
