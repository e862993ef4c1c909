// A convolution as a product of spectra. The board and at least one line of zeros repeat with a period of 10, 15 or 20.
//
// In general each frequency would need a complex matrix. But a filter here is its own mirror image, so its lopsided
// half only links what the mirror keeps of the channels with what it negates. Once the cosine and the sine have traded
// the latter, one real matrix serves both, and their images in the diagonal too. So 19×19 takes 400 products, and not 9 × 361.
import { firstTermOf, frequencyCount, loneCount, toPlaces, toTerms } from "./fourier";
import { GRID, GRID_ROW, PLACE, VECTOR } from "./layout";
import { tradeOddParts, transpose } from "./mirrors";
import { MATRIX, multiply } from "./products";
import { tuned } from "./tuning";

/** Laid out [row][term across]. */
const rows = memory.data(i32(GRID), 64);
/** Laid out [term across][term down]. */
const spectrum = memory.data(i32(GRID), 64);
/** Stands in where a matrix serves fewer than four terms. */
const nothing = memory.data(i32(PLACE), 64);

/**
 * `to` = `bias` + the 3 × 3 convolution of max(`from`, 0), + `to` if it shall `keep` that. Unless `from` `hasDirections`,
 * a mirror leaves all of its channels in their places.
 */
export function convolve(
  width: usize,
  height: usize,
  from: usize,
  hasDirections: bool,
  filter: usize,
  bias: usize,
  keep: bool,
  to: usize,
): void {
  const radix = max<usize>(2, max(width, height) / 5 + 1);
  const period = radix * 5;
  const cosines = loneCount(radix) * PLACE;
  const sines = cosines + PLACE;
  const length = period * PLACE;

  for (let y: usize = 0, line = rows; y < height; y++, line += GRID_ROW) {
    toTerms<i32>(from + y * GRID_ROW, PLACE, line, radix);
    if (hasDirections) tradeOddParts<i32>(line + cosines, line + sines, line + length);
  }
  memory.fill(rows + height * GRID_ROW, 0, (period - height) * GRID_ROW);
  for (let x: usize = 0, line = spectrum; x < period; x++, line += GRID_ROW) {
    toTerms<f32>(rows + x * PLACE, GRID_ROW, line, radix);
    if (hasDirections) tradeOddParts<f32>(line + cosines, line + sines, line + length);
  }

  multiplySpectrum(tuned(filter, radix), radix, hasDirections);
  for (let at: usize = 0; at < PLACE; at += VECTOR)
    v128.store(spectrum + at, f32x4.add(v128.load(spectrum + at), v128.load(bias + at)));

  for (let x: usize = 0, line = spectrum; x < period; x++, line += GRID_ROW) {
    tradeOddParts<f32>(line + sines, line + cosines, line + length);
    toPlaces(line, rows + x * PLACE, GRID_ROW, radix, false);
  }
  for (let y: usize = 0, line = rows; y < height; y++, line += GRID_ROW) {
    tradeOddParts<i32>(line + sines, line + cosines, line + length);
    toPlaces(line, to + y * GRID_ROW, PLACE, radix, keep);
    memory.fill(to + y * GRID_ROW + width * PLACE, 0, (period - width) * PLACE);
  }
}

function multiplySpectrum(matrix: usize, radix: usize, hasDirections: bool): void {
  const lone = loneCount(radix);
  for (let across: usize = 0; across < frequencyCount(radix); across++) {
    for (let down = across; down < frequencyCount(radix); down++, matrix += MATRIX) {
      const own = spectrum + firstTermOf(across, radix) * GRID_ROW + firstTermOf(down, radix) * PLACE;
      const image = spectrum + firstTermOf(down, radix) * GRID_ROW + firstTermOf(across, radix) * PLACE;
      const imageRows: usize = down === across ? 0 : down < lone ? 1 : 2;
      const imageColumns: usize = across < lone ? 1 : 2;
      if (hasDirections) transposeAll(image, imageRows, imageColumns);
      if (across >= lone) {
        multiply(own, own + PLACE, own + GRID_ROW, own + GRID_ROW + PLACE, matrix);
        if (image !== own) multiply(image, image + PLACE, image + GRID_ROW, image + GRID_ROW + PLACE, matrix);
      } else if (down >= lone) {
        multiply(own, own + PLACE, image, image + GRID_ROW, matrix);
      } else {
        multiply(own, image === own ? nothing : image, nothing, nothing, matrix);
      }
      transposeAll(image, imageRows, imageColumns);
    }
  }
}

function transposeAll(first: usize, rows: usize, columns: usize): void {
  for (let row: usize = 0; row < rows; row++)
    for (let column: usize = 0; column < columns; column++)
      transpose(first + row * GRID_ROW + column * PLACE);
}
