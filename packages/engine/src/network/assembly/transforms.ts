// Winograd's F(5, 3) on the nodes 0, 1, -1, 2, -2, 1/2 and infinity, along one line of a tile, for all channels.
// Each is used twice, down the columns and then along the rows; the type argument fixes the strides at compile time.
import { GRID_ROW, INPUT_TERM, LINE, OUTPUT_TERM, PLACE, SPAN, VECTOR } from "./layout";

// Read from memory, these stay in registers; written as constants, V8 would build them anew in every round.
const FACTORS = memory.data<f32>([0.5, 4, 0.25, 12582912]);

/**
 * `<f32>`: from a grid, through the rectifier, to a line of floats. `<i16>`: from across such lines, scaled, to terms.
 * The seventh result goes to `last`.
 */
export function transformInput<Result>(from: usize, to: usize, last: usize, scales: usize): void {
  const READ = isFloat<Result>() ? GRID_ROW : LINE;
  const WRITE = isFloat<Result>() ? PLACE : INPUT_TERM;
  const half = v128.load32_splat(FACTORS);
  const four = v128.load32_splat(FACTORS, 4);
  const rounder = v128.load32_splat(FACTORS, 12);
  const STEP = 4 * sizeof<Result>();
  for (const end = from + PLACE; from < end; from += VECTOR, to += STEP, last += STEP) {
    const d0 = read<Result>(v128.load(from));
    const d1 = read<Result>(v128.load(from, READ));
    const d2 = read<Result>(v128.load(from, 2 * READ));
    const d3 = read<Result>(v128.load(from, 3 * READ));
    const d4 = read<Result>(v128.load(from, 4 * READ));
    const d5 = read<Result>(v128.load(from, 5 * READ));
    const atHalf = less(f32x4.sub(d5, d3), four, f32x4.sub(d3, d1));
    WinogradTerms.write<Result>(to + 5 * WRITE, atHalf, scales + 5 * VECTOR, rounder);
    const e0 = less(d1, half, d0);
    const e1 = less(d2, half, d1);
    const e2 = less(d3, half, d2);
    const e3 = less(d4, half, d3);
    const e4 = less(d5, half, d4);
    const e5 = less(read<Result>(v128.load(from, 6 * READ)), half, d5);
    const even = f32x4.sub(e4, e2);
    const odd = f32x4.sub(e3, e1);
    WinogradTerms.write<Result>(to, less(even, four, f32x4.sub(e2, e0)), scales, rounder);
    WinogradTerms.write<Result>(last, less(f32x4.sub(e5, e3), four, odd), scales + 6 * VECTOR, rounder);
    const twiceOdd = f32x4.add(odd, odd);
    WinogradTerms.write<Result>(to + 3 * WRITE, f32x4.add(even, twiceOdd), scales + 3 * VECTOR, rounder);
    WinogradTerms.write<Result>(to + 4 * WRITE, f32x4.sub(even, twiceOdd), scales + 4 * VECTOR, rounder);
    const upper = less(e4, four, e2);
    const lower = less(e3, four, e1);
    WinogradTerms.write<Result>(to + WRITE, f32x4.add(upper, lower), scales + VECTOR, rounder);
    WinogradTerms.write<Result>(to + 2 * WRITE, f32x4.sub(upper, lower), scales + 2 * VECTOR, rounder);
  }
}

function less(value: v128, factor: v128, subtracted: v128): v128 {
  return f32x4.sub(value, f32x4.mul(factor, subtracted));
}

/** As integers, negative floats are negative too, and the integer maximum is one instruction. */
function read<Result>(value: v128): v128 {
  return isFloat<Result>() ? i32x4.max_s(value, i32x4.splat(0)) : value;
}

// A class only because TypeScript's tools accept no decorator on a function.
class WinogradTerms {
  /** Adding 1.5 × 2^23 rounds a float and leaves the integer in its low bits, far faster than a conversion. */
  @inline static write<Result>(to: usize, value: v128, scale: usize, rounder: v128): void {
    if (isFloat<Result>()) {
      v128.store(to, value);
    } else {
      const whole = i32x4.sub(f32x4.add(f32x4.mul(value, v128.load(scale)), rounder), rounder);
      v128.store64_lane(to, i16x8.narrow_i32x4_s(whole, whole), 0);
    }
  }

  @inline static put<Source>(to: usize, value: v128, keep: bool, greatest: v128): v128 {
    if (isFloat<Source>() && keep) value = f32x4.add(value, v128.load(to));
    v128.store(to, value);
    return isFloat<Source>() ? i32x4.max_s(greatest, value) : greatest;
  }
}

/**
 * `<i16>`: from the products of terms to a line of floats. `<f32>`: from across such lines to at most `count` places
 * of a grid, which may `keep` what they hold; then it returns the greatest values.
 */
export function transformOutput<Source>(from: usize, to: usize, count: usize, keep: bool): v128 {
  const READ = isFloat<Source>() ? LINE : SPAN * OUTPUT_TERM;
  const half = v128.load32_splat(FACTORS);
  const four = v128.load32_splat(FACTORS, 4);
  const quarter = v128.load32_splat(FACTORS, 8);
  let greatest = i32x4.splat(0);
  for (const end = from + PLACE; from < end; from += VECTOR, to += VECTOR) {
    const sum1 = f32x4.add(v128.load(from, READ), v128.load(from, 2 * READ));
    const gap1 = f32x4.sub(v128.load(from, READ), v128.load(from, 2 * READ));
    let sum2 = f32x4.add(v128.load(from, 3 * READ), v128.load(from, 4 * READ));
    let gap2 = f32x4.sub(v128.load(from, 3 * READ), v128.load(from, 4 * READ));
    let even = v128.load(from, 5 * READ);
    const odd = f32x4.mul(even, half);
    const first = f32x4.add(f32x4.add(sum1, sum2), f32x4.add(even, v128.load(from)));
    greatest = WinogradTerms.put<Source>(to, first, keep, greatest);
    if (isFloat<Source>() && count < 2) continue;
    gap2 = f32x4.add(gap2, gap2);
    greatest = WinogradTerms.put<Source>(to + PLACE, f32x4.add(f32x4.add(gap1, gap2), odd), keep, greatest);
    if (isFloat<Source>() && count < 3) continue;
    sum2 = f32x4.mul(sum2, four);
    even = f32x4.mul(even, quarter);
    greatest = WinogradTerms.put<Source>(
      to + 2 * PLACE,
      f32x4.add(f32x4.add(sum1, sum2), even),
      keep,
      greatest,
    );
    if (isFloat<Source>() && count < 4) continue;
    const fourth = f32x4.add(f32x4.add(gap1, f32x4.mul(gap2, four)), f32x4.mul(odd, quarter));
    greatest = WinogradTerms.put<Source>(to + 3 * PLACE, fourth, keep, greatest);
    if (isFloat<Source>() && count < 5) continue;
    const rest = f32x4.add(f32x4.mul(even, quarter), v128.load(from, 6 * READ));
    const fifth = f32x4.add(f32x4.add(sum1, f32x4.mul(sum2, four)), rest);
    greatest = WinogradTerms.put<Source>(to + 4 * PLACE, fifth, keep, greatest);
  }
  return greatest;
}
