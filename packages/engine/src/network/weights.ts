// Reads weights.bin, whose format and order training/weights_file.py defines.
import { type Filter, prepareFilter } from "./filters.js";
import { CHANNELS, type Heap } from "./kernels.js";

const BLOCKS = 6;
const POOLING_BLOCKS = [2, 4];
export const SUMMARY = 2 * CHANNELS;
export const SETTINGS = 4;
export const TALLIES = 2;
export const HIDDEN = 64;
export const BOARD_OUTPUTS = 5;

export interface Dense {
  /** Laid out [input][output], unless said otherwise. */
  weights: Float32Array;
  bias: Float32Array;
}

export interface Block {
  first: Filter;
  bias: Float32Array;
  second: Filter;
  shift: Float32Array;
  fromSummary: Float32Array | undefined;
}

export interface Weights {
  stem: Filter;
  fromSettings: Dense;
  blocks: Block[];
  /** Laid out [output][input]. */
  pointHead: Dense;
  hidden: Dense;
  boardHead: Dense;
}

export function readWeights(bytes: Uint8Array, heap: Heap): Weights {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let position = 0;

  function matrix(rows: number, columns: number, bytesEach: 1 | 2): Float32Array {
    const values = new Float32Array(rows * columns);
    const first = position + columns * 4;
    for (let i = 0; i < values.length; i++) {
      const multiple = bytesEach === 1 ? file.getInt8(first + i) : file.getInt16(first + i * 2, true);
      values[i] = multiple * file.getFloat32(position + (i % columns) * 4, true);
    }
    position = first + values.length * bytesEach;
    return values;
  }
  const filter = (): Filter => prepareFilter(matrix(9 * CHANNELS, CHANNELS, 1), heap);
  const precise = (rows: number, columns = 1): Float32Array => heap.hold(matrix(rows, columns, 2));
  const dense = (rows: number, columns: number): Dense => ({
    weights: precise(rows, columns),
    bias: precise(columns),
  });

  const weights: Weights = {
    stem: filter(),
    fromSettings: dense(SETTINGS, CHANNELS),
    blocks: Array.from({ length: BLOCKS }, (_, number) => ({
      first: filter(),
      bias: precise(CHANNELS),
      second: filter(),
      shift: precise(CHANNELS),
      fromSummary: POOLING_BLOCKS.includes(number) ? precise(SUMMARY, CHANNELS) : undefined,
    })),
    pointHead: dense(CHANNELS, 2),
    hidden: dense(SUMMARY + SETTINGS + TALLIES, HIDDEN),
    boardHead: dense(HIDDEN, BOARD_OUTPUTS),
  };
  if (position !== bytes.length) throw new Error("The weights are those of a network of another shape.");
  const byInput = weights.pointHead.weights.slice();
  byInput.forEach((value, i) => (weights.pointHead.weights[(i & 1) * CHANNELS + (i >> 1)] = value));
  return weights;
}
