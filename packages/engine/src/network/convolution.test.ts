import { expect, test } from "vitest";
import { Random } from "../board/index.js";
import { loadNetworkFiles } from "./files.js";
import { prepareFilter } from "./filters.js";
import { CHANNELS, GRID_SIDE, Heap, startKernels } from "./kernels.js";

const kernels = await startKernels((await loadNetworkFiles()).kernels);
const heap = new Heap(kernels);
const random = new Random(1);
const drawn = (length, scale) => Float32Array.from({ length }, () => scale * (2 * random.fraction() - 1));
const weights = drawn(9 * CHANNELS * CHANNELS, 0.1);
const { terms, scales } = prepareFilter(weights, heap);
const bias = heap.hold(drawn(CHANNELS, 1));
const [from, to] = [0, 1].map(() => heap.take(Float32Array, GRID_SIDE * GRID_SIDE * CHANNELS));
const placeOf = (x, y) => ((y + 1) * GRID_SIDE + x + 1) * CHANNELS;

function convolvedAt(x, y, output) {
  let sum = bias[output];
  for (let tap = 0; tap < 9; tap++) {
    const place = placeOf(x + (tap % 3) - 1, y + Math.floor(tap / 3) - 1);
    for (let input = 0; input < CHANNELS; input++)
      sum += Math.max(0, from[place + input]) * weights[(tap * CHANNELS + input) * CHANNELS + output];
  }
  return sum;
}

// Every way in which the edge can cut a tile, across and down, each after a board of another size.
const sizes = [19, 2, 18, 5, 17, 9, 16, 3, 15, 13].map((width, n, sides) => [width, sides[(3 * n) % 10]]);

test.each(sizes)(
  "on %i × %i the kernel convolves as the definition does, and only the board",
  (width, height) => {
    const points = Array.from({ length: width * height }, (_, n) => [n % width, Math.floor(n / width)]);
    for (const grid of [from, to]) {
      grid.fill(0);
      for (const [x, y] of points) grid.set(drawn(CHANNELS, 1), placeOf(x, y));
    }
    for (const keep of [true, false]) {
      const before = to.slice();
      const addresses = [terms, scales, bias].map(({ byteOffset }) => byteOffset);
      const peak = kernels.convolve(width, height, from.byteOffset, 1, ...addresses, keep, to.byteOffset);
      const errors = points.map(([x, y], n) => {
        const channel = (7 * n) % CHANNELS;
        const at = placeOf(x, y) + channel;
        return Math.abs(convolvedAt(x, y, channel) + (keep ? before[at] : 0) - to[at]);
      });
      expect(Math.max(...errors)).toBeLessThan(0.02);
      expect(peak).toBe(to.reduce((a, b) => Math.max(a, b)));
      expect(to.every((value, at) => before[at] !== 0 || value === 0)).toBe(true);
    }
  },
);
