// One term's matrix product, in 16-bit integers: each instruction multiplies and adds eight pairs.
// A term's filter is laid out [8 outputs at a time][pair of inputs][output][2].
import { CHANNELS, INPUT_TILE, PLACE, VECTOR } from "./layout";

const PAIR: usize = 2 * VECTOR;
const STRIP: usize = (CHANNELS / 2) * PAIR;
export const FILTER_TERM: usize = (CHANNELS / 8) * STRIP;

export function multiply(inputs: usize, filter: usize, outputs: usize, tiles: usize, scale: v128): void {
  for (; tiles >= 4; tiles -= 4, inputs += 4 * INPUT_TILE, outputs += 4 * PLACE) {
    multiplyFour(inputs, filter, outputs, scale);
  }
  for (; tiles > 0; tiles--, inputs += INPUT_TILE, outputs += PLACE) {
    for (let strip: usize = 0; strip < CHANNELS / 8; strip += 2)
      multiplyOne(inputs, filter + strip * STRIP, outputs + strip * 2 * VECTOR, scale);
  }
}

/** Four tiles by eight outputs at a time: more than eight sums would not stay in registers. */
function multiplyFour(inputs: usize, filter: usize, outputs: usize, scale: v128): void {
  for (const end = outputs + PLACE; outputs < end; outputs += 2 * VECTOR) {
    let a0 = i32x4.splat(0),
      a1 = a0,
      b0 = a0,
      b1 = a0,
      c0 = a0,
      c1 = a0,
      d0 = a0,
      d1 = a0;
    let at = inputs;
    do {
      const low = v128.load(filter);
      const high = v128.load(filter, VECTOR);
      const a = v128.load32_splat(at);
      a0 = addProducts(a0, a, low);
      a1 = addProducts(a1, a, high);
      const b = v128.load32_splat(at, INPUT_TILE);
      b0 = addProducts(b0, b, low);
      b1 = addProducts(b1, b, high);
      const c = v128.load32_splat(at, 2 * INPUT_TILE);
      c0 = addProducts(c0, c, low);
      c1 = addProducts(c1, c, high);
      const d = v128.load32_splat(at, 3 * INPUT_TILE);
      d0 = addProducts(d0, d, low);
      d1 = addProducts(d1, d, high);
      filter += PAIR;
      at += 4;
    } while (at !== inputs + INPUT_TILE);
    storePair(outputs, a0, a1, scale);
    storePair(outputs + PLACE, b0, b1, scale);
    storePair(outputs + 2 * PLACE, c0, c1, scale);
    storePair(outputs + 3 * PLACE, d0, d1, scale);
  }
}

/** One tile by 16 outputs. */
function multiplyOne(inputs: usize, filter: usize, outputs: usize, scale: v128): void {
  let a0 = i32x4.splat(0),
    a1 = a0,
    b0 = a0,
    b1 = a0;
  for (const end = inputs + INPUT_TILE; inputs < end; inputs += 4, filter += PAIR) {
    const pair = v128.load32_splat(inputs);
    a0 = addProducts(a0, pair, v128.load(filter));
    a1 = addProducts(a1, pair, v128.load(filter, VECTOR));
    b0 = addProducts(b0, pair, v128.load(filter, STRIP));
    b1 = addProducts(b1, pair, v128.load(filter, STRIP + VECTOR));
  }
  storePair(outputs, a0, a1, scale);
  storePair(outputs + 2 * VECTOR, b0, b1, scale);
}

function addProducts(sums: v128, inputs: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(inputs, weights));
}

function storePair(to: usize, low: v128, high: v128, scale: v128): void {
  v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(low), scale));
  v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(high), scale), VECTOR);
}
