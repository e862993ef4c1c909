import { GRID_ROW, INPUT_TERM, INPUT_TILE, OUTPUT_TERM, PLACE, SPAN, TERMS, TILE, VECTOR } from "./layout";
import { FILTER_TERM, multiply } from "./products";
import { transformInput, transformOutput } from "./transforms";

const inputs = memory.data(i32(TERMS * INPUT_TERM), 16);
const outputs = memory.data(i32(TERMS * OUTPUT_TERM), 16);
const square = memory.data(i32(TERMS * PLACE), 16);
const line = memory.data(i32(TILE * PLACE), 16);
const inputScales = memory.data(i32(TERMS * VECTOR), 16);

/**
 * `to` = `to` × `keep` + `bias` + the 3 × 3 convolution of max(`from`, 0). `peak` is at least the greatest value
 * in `from`, and the result is the same for `to`. See filters.ts for `filter` and `scales`.
 */
export function convolve(
  width: usize,
  height: usize,
  from: usize,
  peak: f32,
  filter: usize,
  scales: usize,
  bias: usize,
  keep: f32,
  to: usize,
): f32 {
  peak = max<f32>(peak, 1e-3);
  for (let term: usize = 0; term < TERMS; term++) {
    v128.store(inputScales + term * VECTOR, f32x4.splat(load<f32>(scales + term * 8) / peak));
  }
  let tiles: usize = 0;
  for (let top: usize = 0; top < height; top += TILE) {
    for (let left: usize = 0; left < width; left += TILE)
      readTile(from + top * GRID_ROW + left * PLACE, tiles++);
  }
  for (let term: usize = 0; term < TERMS; term++) {
    const scale = f32x4.splat(load<f32>(scales + term * 8, 4) * peak);
    multiply(
      inputs + term * INPUT_TERM,
      filter + term * FILTER_TERM,
      outputs + term * OUTPUT_TERM,
      tiles,
      scale,
    );
  }
  let greatest = i32x4.splat(0);
  let tile = outputs;
  for (let top: usize = 0; top < height; top += TILE) {
    for (let left: usize = 0; left < width; left += TILE, tile += PLACE) {
      const corner = to + (top + 1) * GRID_ROW + (left + 1) * PLACE;
      const found = writeTile(tile, corner, min(TILE, width - left), min(TILE, height - top), bias, keep);
      greatest = i32x4.max_s(greatest, found);
    }
  }
  return greatestLane(greatest);
}

function readTile(corner: usize, tile: usize): void {
  for (let x: usize = 0; x < SPAN; x++) transformInput<f32>(corner + x * PLACE, square + x * PLACE, 0);
  for (let term: usize = 0; term < TERMS; term += SPAN) {
    const to = inputs + term * INPUT_TERM + tile * INPUT_TILE;
    transformInput<i16>(square + term * PLACE, to, inputScales + term * VECTOR);
  }
}

function writeTile(tile: usize, corner: usize, width: usize, height: usize, bias: usize, keep: f32): v128 {
  const kept = f32x4.splat(keep);
  let greatest = i32x4.splat(0);
  for (let x: usize = 0; x < SPAN; x++) transformOutput<i16>(tile + x * OUTPUT_TERM, square + x * PLACE);
  for (let y: usize = 0; y < height; y++) {
    transformOutput<f32>(square + y * SPAN * PLACE, line);
    for (let channel: usize = 0; channel < PLACE; channel += 2 * VECTOR) {
      const lowBias = v128.load(bias + channel);
      const highBias = v128.load(bias + channel, VECTOR);
      let to = corner + y * GRID_ROW + channel;
      for (let from = line + channel; from < line + width * PLACE; from += PLACE, to += PLACE) {
        const low = f32x4.add(f32x4.add(v128.load(from), lowBias), f32x4.mul(v128.load(to), kept));
        const high = f32x4.add(
          f32x4.add(v128.load(from, VECTOR), highBias),
          f32x4.mul(v128.load(to, VECTOR), kept),
        );
        v128.store(to, low);
        v128.store(to, high, VECTOR);
        greatest = i32x4.max_s(greatest, i32x4.max_s(low, high));
      }
    }
  }
  return greatest;
}

export function greatestLane(values: v128): f32 {
  const low = max(f32x4.extract_lane(values, 0), f32x4.extract_lane(values, 1));
  return max(low, max(f32x4.extract_lane(values, 2), f32x4.extract_lane(values, 3)));
}
