// A filter holds the nine parts that ../filters.ts writes, the radix that it is tuned to, and for that radix a matrix for
// each two frequencies of which the one across is not the later.
import { angleOf, frequencyCount, loneCount } from "./fourier";
import { VECTOR } from "./layout";
import { ENTRIES, MATRIX, roundMatrix } from "./products";

const PART: usize = 4 * ENTRIES;
const RADIX: usize = 9 * PART;
const MATRICES: usize = RADIX + 64;
const MOST_MATRICES: usize = 66;

const column = memory.data(i32(PART * 3), 64);
const floats = memory.data(i32(PART), 64);

export function filterBytes(): usize {
  return MATRICES + MOST_MATRICES * MATRIX;
}

/** The filter's first matrix for this radix. */
export function tuned(filter: usize, radix: usize): usize {
  if (load<usize>(filter, RADIX) === radix) return filter + MATRICES;
  store<usize>(filter, radix, RADIX);
  let matrix = filter + MATRICES;
  for (let across: usize = 0; across < frequencyCount(radix); across++) {
    for (let row: usize = 0; row < 3; row++)
      combine(filter + 3 * row * PART, angleOf(across, radix), column + row * PART);
    for (let down = across; down < frequencyCount(radix); down++, matrix += MATRIX) {
      const greatest = combine(column, angleOf(down, radix), floats);
      roundMatrix(floats, greatest, shareOf(across, radix) * shareOf(down, radix), matrix);
    }
  }
  return filter + MATRICES;
}

/** What a term counts for on the way back to the places. */
function shareOf(frequency: usize, radix: usize): f32 {
  return f32(frequency < loneCount(radix) ? 1 : 2) / f32(radix * 5);
}

/** The first of three parts, the second times the cosine, and the third times the sine. Returns the greatest magnitude. */
function combine(parts: usize, angle: f32, to: usize): f32 {
  const cosine = f32x4.splat(Mathf.cos(angle));
  const sine = f32x4.splat(Mathf.sin(angle));
  let greatest = f32x4.splat(1e-12);
  for (const end = parts + PART; parts < end; parts += VECTOR, to += VECTOR) {
    const waves = f32x4.add(
      f32x4.mul(v128.load(parts, PART), cosine),
      f32x4.mul(v128.load(parts, 2 * PART), sine),
    );
    const sum = f32x4.add(v128.load(parts), waves);
    v128.store(to, sum);
    greatest = f32x4.pmax(greatest, f32x4.abs(sum));
  }
  const low = max(f32x4.extract_lane(greatest, 0), f32x4.extract_lane(greatest, 1));
  return max(low, max(f32x4.extract_lane(greatest, 2), f32x4.extract_lane(greatest, 3)));
}
