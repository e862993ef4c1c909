// Turns a 3 × 3 convolution's weights into the 49 matrices of 16-bit integers that assembly/products.ts multiplies by.
import { CHANNELS, type Heap } from "./kernels.js";

const NODES = [0, 1, -1, 2, -2, 0.5];
/** How each of a line's seven terms depends on the three weights along it. */
const TERM_FACTORS = [
  ...NODES.map((node) => {
    const divisor = NODES.reduce(
      (product, other) => (other === node ? product : product * (node - other)),
      1,
    );
    return [1 / divisor, node / divisor, (node * node) / divisor];
  }),
  [0, 0, 1],
];
/** For each term of a line of inputs, the sums of its positive and of its negative factors. */
const POSITIVE_GAINS = [7.5, 3.5, 7.0, 3.5, 3.5, 5, 7.5];
const NEGATIVE_GAINS = [7.5, 6.5, 7.0, 3.5, 3.5, 5, 7.5];
const SPAN = 7;
const MATRIX = CHANNELS * CHANNELS;
/** The length of the longest column: as much as leaves the 32-bit sums ample room. */
const COLUMN_LENGTH = 24_000;

export interface Filter {
  terms: Int16Array;
  /** For each term: what brings inputs of at most 1 into 16 bits, and what brings their products back. */
  scales: Float32Array;
}

/** `weights` are laid out [3][3][input][output]. */
export function prepareFilter(weights: Float32Array, heap: Heap): Filter {
  const terms = heap.take(Int16Array, SPAN * SPAN * MATRIX);
  const scales = heap.take(Float32Array, SPAN * SPAN * 2);
  for (let row = 0; row < SPAN; row++) {
    const line = combineThirds(weights, TERM_FACTORS[row]);
    for (let column = 0; column < SPAN; column++) {
      const term = row * SPAN + column;
      const matrix = combineThirds(line, TERM_FACTORS[column]);
      const scale = COLUMN_LENGTH / longestColumn(matrix);
      pack(matrix, scale, terms.subarray(term * MATRIX));
      scales[term * 2] = 32_767 / greatestTerm(row, column);
      scales[term * 2 + 1] = 1 / (scales[term * 2] * scale);
    }
  }
  return { terms, scales };
}

/** Inputs are never negative, so a term is greatest where only its factors of one sign meet any. */
function greatestTerm(row: number, column: number): number {
  const [a, b] = [POSITIVE_GAINS[row], NEGATIVE_GAINS[row]];
  const [c, d] = [POSITIVE_GAINS[column], NEGATIVE_GAINS[column]];
  return Math.max(a * c + b * d, a * d + b * c);
}

function combineThirds(values: Float32Array, [a, b, c]: number[]): Float32Array {
  const third = values.length / 3;
  const sums = new Float32Array(third);
  for (let i = 0; i < third; i++) sums[i] = a * values[i] + b * values[third + i] + c * values[2 * third + i];
  return sums;
}

function longestColumn(matrix: Float32Array): number {
  let greatest = 1e-20;
  for (let output = 0; output < CHANNELS; output++) {
    let sum = 0;
    for (let i = output; i < MATRIX; i += CHANNELS) sum += matrix[i] * matrix[i];
    greatest = Math.max(greatest, sum);
  }
  return Math.sqrt(greatest);
}

function pack(matrix: Float32Array, scale: number, to: Int16Array): void {
  for (let input = 0; input < CHANNELS; input++) {
    for (let output = 0; output < CHANNELS; output++) {
      const at = (output >> 3) * CHANNELS * 8 + (input >> 1) * 16 + (output & 7) * 2 + (input & 1);
      to[at] = Math.floor(matrix[input * CHANNELS + output] * scale + 0.5);
    }
  }
}
