// The bytes that shards.py reads as POSITION and POINT.
import type { Board } from "../../src/board/index.js";
import { columnOf, rowOf } from "../../src/board/index.js";
import { Features, globalFeatures } from "../../src/network/features.js";
import { referencePlanes } from "./reference-planes.js";

const features = new Features();

/** Three floats for the position, then four words for each point. `boards` are it and the two before it. */
export function encodePosition(boards: Board[], komi: number): Uint8Array {
  const [board] = boards;
  const reference = referencePlanes(boards, features.read(board));
  const words = new Int32Array(3 + board.cells.length * 4);
  const indexOf = (cell: number): number => rowOf(cell) * board.width + columnOf(cell);
  new Float32Array(words.buffer).set(globalFeatures(board, komi));
  board.cells.forEach((cell, index) => {
    const at = 3 + index * 4;
    words[at] = features.sidePlanes[cell];
    words[at + 1] = features.sharedPlanes[cell];
    words[at + 2] = indexOf(board.chains[cell] || cell) | (indexOf(features.spheres.heads[cell]) << 16);
    words[at + 3] = reference[cell];
  });
  return new Uint8Array(words.buffer);
}
