import { expect, test } from "vitest";
import { finalBoard, readTranscript } from "../../training/positions/records.js";
import { Features } from "./features.js";
import { loadNetworkFiles } from "./files.js";
import { CHANNELS, decodeBase64, GRID_SIDE, Heap, startKernels } from "./kernels.js";
import positions from "./testing/trainer-outputs.json" with { type: "json" };
import { Trunk } from "./trunk.js";
import { readWeights } from "./weights.js";

// Training can leave a channel below zero for good. It then takes its time in every evaluation, and says nothing.
test("nearly every channel that a convolution of the shipped weights reads has something to say", async () => {
  const files = await loadNetworkFiles();
  const kernels = await startKernels(files.kernels);
  const heap = new Heap(kernels);
  const weights = readWeights(decodeBase64(files.weights), kernels, heap);
  const filters = weights.blocks.flatMap(({ first, second }) => [first, second]);
  const speaking = new Map(filters.map(({ address }) => [address, new Set()]));
  const convolve = (...call) => {
    const [, , from, , filter] = call;
    new Float32Array(kernels.memory.buffer, from, GRID_SIDE ** 2 * CHANNELS).forEach((value, at) => {
      if (value > 0) speaking.get(filter)?.add(at % CHANNELS);
    });
    return kernels.convolve(...call);
  };
  const trunk = new Trunk({ ...kernels, convolve }, weights, heap);
  for (const { record } of positions) {
    const board = finalBoard(readTranscript(record));
    trunk.run(board, new Features().read(board));
  }
  expect(Math.min(...[...speaking.values()].map(({ size }) => size))).toBeGreaterThan(0.9 * CHANNELS);
});
