// Reads weights.bin, whose format and order training/weights_file.py defines.
import { type Filter, prepareFilter } from "./filters.js";
import { CHANNELS, type Heap, type Kernels } from "./kernels.js";
import { type Axis, CHANNEL_AXIS, fixed, joined, orbitsOf, TAPS } from "./symmetry.js";

const PLANES = 48;
/** Of the heads' outputs, the engine reads only the first. The others serve the training. */
const STORED_OUTPUTS = { point: 27, board: 6 };
export const SUMMARY = 2 * CHANNELS;
export const SETTINGS = 4;
export const TALLIES = 2;
export const HIDDEN = 64;
const POINT_OUTPUTS = 2;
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
  /** Laid out [output][input]. */
  boardHead: Dense;
}

export function readWeights(bytes: Uint8Array, kernels: Kernels, heap: Heap): Weights {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [blocks, channels] = bytes;
  if (channels !== CHANNELS)
    throw new Error(`The weights have ${channels} channels, the kernels ${CHANNELS}.`);
  let position = 2;

  function readBy({ numbers, count }: ReturnType<typeof orbitsOf>): Float32Array {
    const step = file.getFloat32(position, true);
    const values = new Float32Array(numbers.length);
    for (let i = 0; i < values.length; i++)
      values[i] = step * file.getInt16(position + 4 + 2 * numbers[i], true);
    position += 4 + 2 * count;
    return values;
  }
  const read = (...axes: Axis[]): Float32Array => readBy(orbitsOf(...axes));
  const hold = (...axes: Axis[]): Float32Array => heap.hold(read(...axes));
  const dense = (inputs: Axis, outputs: Axis): Dense => ({
    weights: hold(inputs, outputs),
    bias: hold(outputs),
  });
  const head = (inputs: Axis, stored: number, used: number): Dense => {
    const [rows, byInput] = [inputs[0].length, read(inputs, fixed(stored))];
    const byOutput = Array.from(
      { length: used * rows },
      (_, i) => byInput[(i % rows) * stored + Math.floor(i / rows)],
    );
    return { weights: heap.hold(byOutput), bias: hold(fixed(stored)) };
  };
  const summary = joined(CHANNEL_AXIS, CHANNEL_AXIS);
  const filterOrbits = orbitsOf(TAPS, CHANNEL_AXIS, CHANNEL_AXIS);
  const filter = (): Filter => prepareFilter(readBy(filterOrbits), CHANNEL_AXIS, kernels, heap);

  const weights: Weights = {
    stem: prepareFilter(read(TAPS, fixed(PLANES), CHANNEL_AXIS), fixed(PLANES), kernels, heap),
    fromSettings: dense(fixed(SETTINGS), CHANNEL_AXIS),
    blocks: Array.from({ length: blocks }, (_, number) => ({
      first: filter(),
      second: filter(),
      bias: hold(CHANNEL_AXIS),
      shift: hold(CHANNEL_AXIS),
      fromSummary: number > 0 && number % 2 === 0 ? hold(summary, CHANNEL_AXIS) : undefined,
    })),
    pointHead: head(CHANNEL_AXIS, STORED_OUTPUTS.point, POINT_OUTPUTS),
    hidden: dense(joined(summary, fixed(SETTINGS + TALLIES)), fixed(HIDDEN)),
    boardHead: head(fixed(HIDDEN), STORED_OUTPUTS.board, BOARD_OUTPUTS),
  };
  if (position !== bytes.length) throw new Error("The weights are those of a network of another shape.");
  return weights;
}
