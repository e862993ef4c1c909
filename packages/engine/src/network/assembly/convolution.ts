import {
  GRID_ROW,
  GRID_SIDE,
  INPUT_TERM,
  INPUT_TILE,
  LINE,
  OUTPUT_TERM,
  PLACE,
  SPAN,
  TERMS,
  TILE,
  VECTOR,
} from "./layout";
import { FILTER_TERM, multiply } from "./products";
import { transformInput, transformOutput } from "./transforms";

/** The last term of a line counts only for its fifth output, so a tile that the board's edge cuts short does without. */
const LAST: usize = SPAN - 1;
/** The term that counts alike for all of a tile's outputs. */
const LEVEL: usize = SPAN + 1;

const inputs = memory.data(i32(TERMS * INPUT_TERM), 16);
const outputs = memory.data(i32(TERMS * OUTPUT_TERM), 16);
/** A row of tiles, transformed down each column. Neighbors share two columns, and the first stays zero. */
const band = memory.data(i32(GRID_SIDE * LINE), 16);
const square = memory.data(i32(SPAN * LINE), 16);
const inputScales = memory.data(i32(TERMS * VECTOR), 16);
const unused = memory.data(i32(INPUT_TILE), 16);

/**
 * `to` = `bias` + the 3 × 3 convolution of max(`from`, 0), + `to` if it shall `keep` that. `peak` is at least the greatest
 * value in `from`, and the result is the same for `to`. See filters.ts for `filter` and `scales`.
 */
export function convolve(
  width: usize,
  height: usize,
  from: usize,
  peak: f32,
  filter: usize,
  scales: usize,
  bias: usize,
  keep: bool,
  to: usize,
): f32 {
  peak = max<f32>(peak, 1e-3);
  for (let term: usize = 0; term < TERMS; term++) {
    v128.store(inputScales + term * VECTOR, f32x4.splat(load<f32>(scales + term * 8) / peak));
  }
  for (let row: usize = 0; row * TILE < height; row++) readTiles(from, row, width, height);
  for (let term: usize = 0; term < TERMS; term++) {
    const tiles = tilesWith(term / SPAN, height) * tilesWith(term % SPAN, width);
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
  for (let row: usize = 0; row * TILE < height; row++) {
    for (let column: usize = 0; column * TILE < width; column++) {
      gatherTile(row, column, width, bias);
      for (let y = row * TILE; y < min(height, (row + 1) * TILE); y++) {
        const line = square + (y % TILE) * PLACE;
        const place = to + (y + 1) * GRID_ROW + (column * TILE + 1) * PLACE;
        greatest = i32x4.max_s(greatest, transformOutput<f32>(line, place, width - column * TILE, keep));
      }
    }
  }
  return greatestLane(greatest);
}

/** How many of the tiles along a side of this length need this term of a line. */
function tilesWith(term: usize, length: usize): usize {
  return (term === LAST ? length : length + TILE - 1) / TILE;
}

function readTiles(from: usize, row: usize, width: usize, height: usize): void {
  const columns = tilesWith(0, width);
  const whole = tilesWith(LAST, width);
  let x: usize = 1;
  for (let column: usize = 0; column < columns; column++) {
    for (; x < column * TILE + (column < whole ? SPAN : LAST); x++) {
      const to = band + x * LINE;
      transformInput<f32>(from + row * TILE * GRID_ROW + x * PLACE, to, to + LAST * PLACE, 0);
    }
    for (let y: usize = 0; y < SPAN && row < tilesWith(y, height); y++) {
      const terms = inputs + y * SPAN * INPUT_TERM;
      const to = terms + (row * columns + column) * INPUT_TILE;
      const last = column < whole ? terms + LAST * INPUT_TERM + (row * whole + column) * INPUT_TILE : unused;
      transformInput<i16>(band + column * TILE * LINE + y * PLACE, to, last, inputScales + y * SPAN * VECTOR);
    }
  }
}

/** Transforms a tile's products down each column, into `square`. */
function gatherTile(row: usize, column: usize, width: usize, bias: usize): void {
  const level = outputs + LEVEL * OUTPUT_TERM + (row * tilesWith(0, width) + column) * PLACE;
  for (let at: usize = 0; at < PLACE; at += VECTOR)
    v128.store(level + at, f32x4.add(v128.load(level + at), v128.load(bias + at)));
  for (let x: usize = 0; x < SPAN && column < tilesWith(x, width); x++) {
    const products = outputs + x * OUTPUT_TERM + (row * tilesWith(x, width) + column) * PLACE;
    transformOutput<i16>(products, square + x * LINE, TILE, false);
  }
}

export function greatestLane(values: v128): f32 {
  const low = max(f32x4.extract_lane(values, 0), f32x4.extract_lane(values, 1));
  return max(low, max(f32x4.extract_lane(values, 2), f32x4.extract_lane(values, 3)));
}
