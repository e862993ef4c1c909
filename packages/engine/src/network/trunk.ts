// The convolutional part of the network, as training/model.py defines it.
import { type Board, CELLS, columnOf, rowOf } from "../board/index.js";
import type { Features } from "./features.js";
import type { Filter } from "./filters.js";
import { CHANNELS, GRID_SIDE, type Heap, type Kernels, WORDS_PER_POINT } from "./kernels.js";
import { SETTINGS, SUMMARY, TALLIES, type Weights } from "./weights.js";

export class Trunk {
  /** After `run`: for each of the board's cells in order, what the point head makes of it, before its bias. */
  readonly pointOutputs: Float32Array;
  /** The inputs of the hidden layer. The caller sets the settings before `run`, which fills in the summary. */
  readonly overview: Float32Array;
  private readonly points: Int32Array;
  private readonly outer: Float32Array;
  private readonly inner: Float32Array;
  private readonly bias: Float32Array;
  private width = 0;
  private height = 0;

  constructor(
    private readonly kernels: Kernels,
    private readonly weights: Weights,
    heap: Heap,
  ) {
    this.pointOutputs = heap.take(Float32Array, CELLS * 2);
    this.overview = heap.take(Float32Array, SUMMARY + SETTINGS + TALLIES);
    this.points = heap.take(Int32Array, CELLS * WORDS_PER_POINT);
    this.outer = heap.take(Float32Array, GRID_SIDE * GRID_SIDE * CHANNELS);
    this.inner = heap.take(Float32Array, GRID_SIDE * GRID_SIDE * CHANNELS);
    this.bias = heap.take(Float32Array, CHANNELS);
  }

  run(board: Board, features: Features): void {
    const { kernels, weights, outer, inner, bias } = this;
    const points = this.points.byteOffset;
    const overview = this.overview.byteOffset;
    const count = board.cells.length;
    this.layOut(board, features);
    kernels.unpackPlanes(points, count, inner.byteOffset);
    bias.set(weights.fromSettings.bias);
    this.addToBias(overview + SUMMARY * 4, SETTINGS, weights.fromSettings.weights);
    this.convolve(inner, weights.stem, bias, false, outer);
    for (const block of weights.blocks) {
      bias.set(block.bias);
      if (block.fromSummary) {
        kernels.summarize(points, count, outer.byteOffset, overview);
        this.addToBias(overview, SUMMARY, block.fromSummary);
      }
      this.convolve(outer, block.first, bias, false, inner);
      kernels.share(points, count, 0, inner.byteOffset);
      kernels.share(points, count, 1, inner.byteOffset);
      this.convolve(inner, block.second, block.shift, true, outer);
    }
    kernels.summarize(points, count, outer.byteOffset, overview);
    const pointWeights = weights.pointHead.weights.byteOffset;
    kernels.project(points, count, outer.byteOffset, pointWeights, this.pointOutputs.byteOffset);
  }

  private layOut(board: Board, features: Features): void {
    const { points } = this;
    const { cells, width, height } = board;
    this.resize(width, height);
    for (let n = 0, at = 0; n < cells.length; n++, at += WORDS_PER_POINT) {
      const cell = cells[n];
      points[at] = (rowOf(cell) * GRID_SIDE + columnOf(cell)) * CHANNELS * 4;
      points[at + 1] = features.sidePlanes[cell];
      points[at + 2] = features.sharedPlanes[cell];
      points[at + 3] = board.chains[cell] || cell;
      points[at + 4] = features.spheres.heads[cell];
    }
  }

  private resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.outer.fill(0);
    this.inner.fill(0);
  }

  private addToBias(from: number, rows: number, weights: Float32Array): void {
    this.kernels.addProduct(from, rows, weights.byteOffset, CHANNELS, this.bias.byteOffset);
  }

  private convolve(
    from: Float32Array,
    filter: Filter,
    bias: Float32Array,
    keep: boolean,
    to: Float32Array,
  ): void {
    this.kernels.convolve(
      this.width,
      this.height,
      from.byteOffset,
      filter.hasDirections,
      filter.address,
      bias.byteOffset,
      keep,
      to.byteOffset,
    );
  }
}
