import { ATTACKER_TO_PLAY } from "../cells/move.js";
import type { Surroundings } from "../cells/surroundings.js";
import { FEATURES, listFeatures, MOST_FEATURES } from "./features.js";
import { EMBEDDINGS, HEADS } from "./weights.js";

/*
 * A first impression of a position, from a tiny network trained on the solver's own proofs. It only decides what
 * is read first, so a wrong impression costs time and never a result. Each feature adds its embedding to the
 * hidden units. Three units share one 32-bit sum, ten bits to each, which saves two additions in three.
 */
export const HIDDEN = 24;
export const WEIGHT_SCALE = 12;
/** A weight is stored as the character this far from the one it names. */
export const WEIGHT_ZERO = 80;
const SUMS = HIDDEN / 3;

const features = new Int32Array(MOST_FEATURES);
const sums = new Int32Array(SUMS);
let unpacked: Int32Array | undefined;

function unpack(): Int32Array {
  const weight = (index: number): number => EMBEDDINGS.charCodeAt(index) - WEIGHT_ZERO;
  return Int32Array.from(
    { length: FEATURES * SUMS },
    (_, sum) => weight(3 * sum) + (weight(3 * sum + 1) << 10) + (weight(3 * sum + 2) << 20),
  );
}

function rectify(sum: number): number {
  return sum & ~(sum >> 31);
}

export class OrderingNetwork {
  /** The log-odds that the target dies. */
  danger = 0;
  /** The logarithm of the size of the proof. */
  depth = 0;
  private readonly embeddings = (unpacked ??= unpack());
  private readonly heads = Float64Array.from(HEADS);

  look(surroundings: Surroundings, state: number): void {
    const { embeddings, heads } = this;
    const total = listFeatures(surroundings, state, features);
    // The sums are spelled out so that they stay in registers: this is the solver's hottest loop.
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let index = 0; index < total; index++) {
      const row = features[index]! * SUMS;
      a = (a + embeddings[row]!) | 0;
      b = (b + embeddings[row + 1]!) | 0;
      c = (c + embeddings[row + 2]!) | 0;
      d = (d + embeddings[row + 3]!) | 0;
      e = (e + embeddings[row + 4]!) | 0;
      f = (f + embeddings[row + 5]!) | 0;
      g = (g + embeddings[row + 6]!) | 0;
      h = (h + embeddings[row + 7]!) | 0;
    }
    sums[0] = a;
    sums[1] = b;
    sums[2] = c;
    sums[3] = d;
    sums[4] = e;
    sums[5] = f;
    sums[6] = g;
    sums[7] = h;
    // For each side to play: a pair of biases, then a pair of weights for each hidden unit.
    let head = (state & ATTACKER_TO_PLAY) * 2 * (HIDDEN + 1);
    let danger = heads[head]!;
    let depth = heads[head + 1]!;
    for (let index = 0; index < SUMS; index++, head += 6) {
      const sum = sums[index]!;
      const low = rectify((sum << 22) >> 22);
      const middle = rectify(((sum + 0x200) << 12) >> 22);
      const high = rectify((sum + 0x80200) >> 20);
      danger += low * heads[head + 2]! + middle * heads[head + 4]! + high * heads[head + 6]!;
      depth += low * heads[head + 3]! + middle * heads[head + 5]! + high * heads[head + 7]!;
    }
    this.danger = danger;
    this.depth = depth;
  }
}
