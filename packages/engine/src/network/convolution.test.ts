import { describe, expect, test } from "vitest";
import { Random } from "../board/index.js";
import { loadNetworkFiles } from "./files.js";
import { prepareFilter } from "./filters.js";
import { CHANNELS, GRID_SIDE, Heap, startKernels } from "./kernels.js";
import { CHANNEL_AXIS, fixed, orbitsOf, TAPS } from "./symmetry.js";

const kernels = await startKernels((await loadNetworkFiles()).kernels);
const heap = new Heap(kernels);
const random = new Random(1);
const drawn = (length, scale) => Float32Array.from({ length }, () => scale * (2 * random.fraction() - 1));
const bias = heap.hold(drawn(CHANNELS, 1));
const [from, to] = [0, 1].map(() => heap.take(Float32Array, GRID_SIDE * GRID_SIDE * CHANNELS));
const placeOf = (x, y) => (y * GRID_SIDE + x) * CHANNELS;

function filterOf(inputs, valuesOf) {
  const { numbers, count } = orbitsOf(TAPS, inputs, CHANNEL_AXIS);
  const values = valuesOf(count);
  const weights = Float32Array.from(numbers, (number) => values[number]);
  return { weights, inputs: inputs[0].length, ...prepareFilter(weights, inputs, kernels, heap) };
}

function convolvedAt({ weights, inputs }, x, y, output) {
  let sum = bias[output];
  for (let tap = 0; tap < 9; tap++) {
    const place = placeOf(x + (tap % 3) - 1, y + Math.floor(tap / 3) - 1);
    for (let input = 0; input < inputs; input++)
      sum += Math.max(0, from[place + input] ?? 0) * weights[(tap * inputs + input) * CHANNELS + output];
  }
  return sum;
}

/** The greatest difference from the definition, with each place of both grids filled from `placed`. */
function errorOf(filter, width, height, placed, keep) {
  const points = Array.from({ length: width * height }, (_, n) => [n % width, Math.floor(n / width)]);
  for (const grid of [from, to]) {
    grid.fill(0);
    for (const [x, y] of points) grid.set(placed(), placeOf(x, y));
  }
  const before = to.slice();
  const { hasDirections, address } = filter;
  kernels.convolve(
    width,
    height,
    from.byteOffset,
    hasDirections,
    address,
    bias.byteOffset,
    keep,
    to.byteOffset,
  );
  expect(to.every((value, at) => before[at] !== 0 || value === 0)).toBe(true);
  const errors = Array.from({ length: Math.max(points.length, 4 * CHANNELS) }, (_, n) => {
    const [[x, y], channel] = [points[n % points.length], (7 * n) % CHANNELS];
    const at = placeOf(x, y) + channel;
    return Math.abs(convolvedAt(filter, x, y, channel) + (keep ? before[at] : 0) - to[at]);
  });
  return Math.max(...errors);
}

// Both ends of each period, each after a board with another.
const sizes = [19, 2, 14, 15, 9, 10].flatMap((side) => [
  [side, side],
  [side, 3],
  [4, side],
]);

describe.each([
  ["channels", CHANNEL_AXIS],
  ["planes", fixed(48)],
])("a filter of %s", (_, inputs) => {
  const filter = filterOf(inputs, (count) => drawn(count, 0.1));
  test.each(sizes)("convolves %i × %i as the definition does, and only the board", (width, height) => {
    for (const keep of [true, false])
      expect(errorOf(filter, width, height, () => drawn(CHANNELS, 1), keep)).toBeLessThan(0.002);
  });
});

test("no sum overflows where all weights and all inputs are alike", () => {
  const filter = filterOf(CHANNEL_AXIS, (count) => new Float32Array(count).fill(1));
  expect(errorOf(filter, 19, 19, () => new Float32Array(CHANNELS).fill(1), false)).toBeLessThan(0.5);
});
