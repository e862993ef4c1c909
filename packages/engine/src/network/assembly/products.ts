// Multiplies terms by a matrix, in 16-bit integers: each instruction multiplies and adds eight pairs.
// A matrix is laid out [8 outputs at a time][pair of inputs][output][2], and followed by what its integers are worth.
import { CHANNELS, PLACE, VECTOR } from "./layout";

export const ENTRIES: usize = CHANNELS * CHANNELS;
export const MATRIX: usize = 2 * ENTRIES + 64;
/** A column of these is at most 2^16 long. With terms of length 2^15, no sum can overflow (Cauchy and Schwarz). */
export const GREATEST_ENTRY: f32 = 8000;
const TERMS_LENGTH: f32 = 32700;
const WHOLE_TERM: usize = CHANNELS * 2;
const ROUNDER = memory.data<f32>([12582912]);

const wholes = memory.data(i32(WHOLE_TERM * 4), 64);

/** Replaces each of four terms by its product. More than eight sums would not stay in registers. */
export function multiply(a: usize, b: usize, c: usize, d: usize, matrix: usize): void {
  const scale = f32x4.splat(roundFour(a, b, c, d) * load<f32>(matrix, 2 * ENTRIES));
  for (let to: usize = 0; to < PLACE; to += 2 * VECTOR) {
    let a0 = i32x4.splat(0),
      a1 = a0,
      b0 = a0,
      b1 = a0,
      c0 = a0,
      c1 = a0,
      d0 = a0,
      d1 = a0;
    let at = wholes;
    do {
      const low = v128.load(matrix);
      const high = v128.load(matrix, VECTOR);
      const ofA = v128.load32_splat(at);
      a0 = addProducts(a0, ofA, low);
      a1 = addProducts(a1, ofA, high);
      const ofB = v128.load32_splat(at, WHOLE_TERM);
      b0 = addProducts(b0, ofB, low);
      b1 = addProducts(b1, ofB, high);
      const ofC = v128.load32_splat(at, 2 * WHOLE_TERM);
      c0 = addProducts(c0, ofC, low);
      c1 = addProducts(c1, ofC, high);
      const ofD = v128.load32_splat(at, 3 * WHOLE_TERM);
      d0 = addProducts(d0, ofD, low);
      d1 = addProducts(d1, ofD, high);
      matrix += 2 * VECTOR;
      at += 4;
    } while (at !== wholes + WHOLE_TERM);
    storePair(a + to, a0, a1, scale);
    storePair(b + to, b0, b1, scale);
    storePair(c + to, c0, c1, scale);
    storePair(d + to, d0, d1, scale);
  }
}

/** Fills `wholes`, and returns what a unit of them is worth. */
function roundFour(a: usize, b: usize, c: usize, d: usize): f32 {
  let early = f32x4.splat(1e-12);
  let late = early;
  for (let at: usize = 0; at < PLACE; at += VECTOR) {
    early = f32x4.add(early, f32x4.add(squared(v128.load(a + at)), squared(v128.load(b + at))));
    late = f32x4.add(late, f32x4.add(squared(v128.load(c + at)), squared(v128.load(d + at))));
  }
  const unit = sqrt<f32>(sumOfLanes(f32x4.add(early, late))) / TERMS_LENGTH;
  const scale = f32x4.splat(1 / unit);
  const rounder = v128.load32_splat(ROUNDER);
  for (let at: usize = 0, to = wholes; at < PLACE; at += 2 * VECTOR, to += VECTOR) {
    v128.store(to, roundEight(a + at, scale, rounder));
    v128.store(to, roundEight(b + at, scale, rounder), WHOLE_TERM);
    v128.store(to, roundEight(c + at, scale, rounder), 2 * WHOLE_TERM);
    v128.store(to, roundEight(d + at, scale, rounder), 3 * WHOLE_TERM);
  }
  return unit;
}

/** Rounds the floats of a matrix, of which the `greatest` is known. Each stands for `worth` times itself. */
export function roundMatrix(floats: usize, greatest: f32, worth: f32, matrix: usize): void {
  const scale = f32x4.splat(GREATEST_ENTRY / greatest);
  const rounder = v128.load32_splat(ROUNDER);
  for (let at: usize = 0; at < 2 * ENTRIES; at += VECTOR)
    v128.store(matrix + at, roundEight(floats + 2 * at, scale, rounder));
  store<f32>(matrix, (worth * greatest) / GREATEST_ENTRY, 2 * ENTRIES);
}

/** Adding 1.5 × 2^23 rounds a float and leaves the integer in its low bits, far faster than a conversion. */
function roundEight(from: usize, scale: v128, rounder: v128): v128 {
  return i16x8.narrow_i32x4_s(
    i32x4.sub(f32x4.add(f32x4.mul(v128.load(from), scale), rounder), rounder),
    i32x4.sub(f32x4.add(f32x4.mul(v128.load(from, VECTOR), scale), rounder), rounder),
  );
}

function squared(values: v128): v128 {
  return f32x4.mul(values, values);
}

function addProducts(sums: v128, inputs: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(inputs, weights));
}

function storePair(to: usize, low: v128, high: v128, scale: v128): void {
  v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(low), scale));
  v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(high), scale), VECTOR);
}

export function sumOfLanes(values: v128): f32 {
  const pairs = f32x4.add(values, f32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}
