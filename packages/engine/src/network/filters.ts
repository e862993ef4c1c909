// Turns a 3 × 3 convolution's weights into the nine parts from which assembly/tuning.ts makes each frequency's matrix.
import { CHANNELS, type Heap, type Kernels } from "./kernels.js";
import { type Axis, CHANNEL_AXIS, LEFT_TO_RIGHT, TOP_TO_BOTTOM } from "./symmetry.js";

const MATRIX = CHANNELS * CHANNELS;

export interface Filter {
  address: number;
  /** Whether a mirror moves any of its inputs. */
  hasDirections: boolean;
}

/** `weights` are laid out [3][3][input][output], and must have the symmetry of `inputs` and CHANNEL_AXIS. */
export function prepareFilter(weights: Float32Array, inputs: Axis, kernels: Kernels, heap: Heap): Filter {
  const filter = heap.take(Float32Array, kernels.filterBytes() / 4);
  const count = inputs[0].length;
  const taps = Array.from({ length: 9 }, (_, tap) => weights.subarray(tap * count * CHANNELS));
  const rows = [0, 3, 6].map((first) => fold(taps.slice(first, first + 3), inputs[LEFT_TO_RIGHT]));
  for (let across = 0; across < 3; across++) {
    const column = rows.map((row) => row[across]);
    fold(column, inputs[TOP_TO_BOTTOM]).forEach((part, down) =>
      pack(part, count, filter.subarray((3 * down + across) * MATRIX)),
    );
  }
  return { address: filter.byteOffset, hasDirections: inputs === CHANNEL_AXIS };
}

/** Of three taps in a line: what counts for any wave, what counts with its cosine, and what with its sine. */
function fold([before, middle, after]: Float32Array[], mirrored: number[]): Float32Array[] {
  const [even, odd] = [new Float32Array(MATRIX), new Float32Array(MATRIX)];
  for (let input = 0; input < mirrored.length; input++) {
    for (let output = 0; output < CHANNELS; output++) {
      const at = input * CHANNELS + output;
      even[at] = before[at] + after[at];
      odd[mirrored[input] * CHANNELS + output] = before[at] - after[at];
    }
  }
  return [middle, even, odd];
}

/** In the order of assembly/products.ts. Channels beyond the `inputs` count for nothing. */
function pack(matrix: Float32Array, inputs: number, to: Float32Array): void {
  for (let input = 0; input < inputs; input++) {
    for (let output = 0; output < CHANNELS; output++) {
      const at = (output >> 3) * CHANNELS * 8 + (input >> 1) * 16 + (output & 7) * 2 + (input & 1);
      to[at] = matrix[input * CHANNELS + output];
    }
  }
}
