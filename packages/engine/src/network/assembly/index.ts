// The network's arithmetic; ../kernels.ts describes each export. `points` lists five words for each point of the
// board: its offset in a grid, its two words of planes, its chain and its sphere.
import { PLACE, VECTOR } from "./layout";
import { sumOfLanes } from "./products";

export { convolve } from "./convolution";
export { filterBytes } from "./tuning";

const POINT: usize = 20;
const SEGMENTS: usize = 424;
const maxima = memory.data(i32(SEGMENTS * 2 * VECTOR), 16);

export function firstFreeByte(): usize {
  return __heap_base;
}

export function unpackPlanes(points: usize, count: usize, grid: usize): void {
  const bits = i32x4(1, 2, 4, 8);
  const ones = f32x4.splat(1);
  for (const end = points + count * POINT; points < end; points += POINT) {
    let planes = load<u64>(points, 4);
    const place = grid + load<usize>(points);
    for (let to = place; to < place + PLACE; to += VECTOR, planes >>= 4) {
      v128.store(to, v128.and(i32x4.eq(v128.and(i32x4.splat(i32(planes)), bits), bits), ones));
    }
  }
}

export function share(points: usize, count: usize, kind: usize, grid: usize): void {
  const end = points + count * POINT;
  const channels = grid + kind * 4 * VECTOR;
  const lowest = f32x4.splat(-Infinity);
  for (let point = points; point < end; point += POINT) {
    const maximum = maximumFor(point, kind);
    v128.store(maximum, lowest);
    v128.store(maximum, lowest, VECTOR);
  }
  for (let point = points; point < end; point += POINT) {
    const maximum = maximumFor(point, kind);
    const from = channels + load<usize>(point);
    v128.store(maximum, f32x4.pmax(v128.load(maximum), v128.load(from, 2 * VECTOR)));
    v128.store(maximum, f32x4.pmax(v128.load(maximum, VECTOR), v128.load(from, 3 * VECTOR)), VECTOR);
  }
  for (let point = points; point < end; point += POINT) {
    const maximum = maximumFor(point, kind);
    const to = channels + load<usize>(point);
    v128.store(to, f32x4.add(v128.load(to), v128.load(maximum)));
    v128.store(to, f32x4.add(v128.load(to, VECTOR), v128.load(maximum, VECTOR)), VECTOR);
  }
}

function maximumFor(point: usize, kind: usize): usize {
  return maxima + load<usize>(point + kind * 4, 12) * 2 * VECTOR;
}

export function summarize(points: usize, count: usize, grid: usize, to: usize): void {
  const zero = f32x4.splat(0);
  for (let channel: usize = 0; channel < PLACE; channel += VECTOR) {
    let sum = zero;
    let maximum = zero;
    for (let point = points; point < points + count * POINT; point += POINT) {
      const value = i32x4.max_s(v128.load(grid + load<usize>(point) + channel), zero);
      sum = f32x4.add(sum, value);
      maximum = i32x4.max_s(maximum, value);
    }
    v128.store(to + channel, f32x4.div(sum, f32x4.splat(f32(count))));
    v128.store(to + channel, f32x4.mul(maximum, f32x4.splat(0.25)), PLACE);
  }
}

export function project(points: usize, count: usize, grid: usize, weights: usize, to: usize): void {
  const zero = f32x4.splat(0);
  for (const end = points + count * POINT; points < end; points += POINT, to += 8) {
    const from = grid + load<usize>(points);
    let first = zero;
    let second = zero;
    for (let channel: usize = 0; channel < PLACE; channel += VECTOR) {
      const value = i32x4.max_s(v128.load(from + channel), zero);
      first = f32x4.add(first, f32x4.mul(value, v128.load(weights + channel)));
      second = f32x4.add(second, f32x4.mul(value, v128.load(weights + channel, PLACE)));
    }
    store<f32>(to, sumOfLanes(first));
    store<f32>(to, sumOfLanes(second), 4);
  }
}

export function addProduct(from: usize, rows: usize, weights: usize, columns: usize, to: usize): void {
  for (const end = from + rows * 4; from < end; from += 4) {
    const value = v128.load32_splat(from);
    for (let at = to; at < to + columns * 4; at += VECTOR, weights += VECTOR) {
      v128.store(at, f32x4.add(v128.load(at), f32x4.mul(value, v128.load(weights))));
    }
  }
}
