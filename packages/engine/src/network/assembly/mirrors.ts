// What a mirror does to the channels that look in a direction: CHANNEL_AXIS of ../symmetry.ts, written as shuffles.
import { PLACE, VECTOR } from "./layout";

/** Three vectors look along the lines, one along the diagonals, and two by a knight's move. */
const EDGES: usize = 8 * VECTOR;
const CORNERS: usize = 11 * VECTOR;
const KNIGHTS: usize = 14 * VECTOR;
const HALF = memory.data<f32>([0.5]);

// A class only because TypeScript's tools accept no decorator on a function.
class Mirror {
  /** `<i32>` exchanges left and right, `<f32>` top and bottom. The `other` vector is the knights' second. */
  @inline static image<Way>(own: v128, other: v128, kind: usize): v128 {
    if (isFloat<Way>()) {
      if (kind === EDGES) return i32x4.shuffle(own, own, 3, 1, 2, 0);
      return i32x4.shuffle(other, other, 2, 3, 0, 1);
    }
    return kind === EDGES ? i32x4.shuffle(own, own, 0, 2, 1, 3) : i32x4.shuffle(own, own, 1, 0, 3, 2);
  }

  @inline static trade<Way>(first: usize, second: usize, half: v128, kind: usize): void {
    const sum = f32x4.mul(f32x4.add(v128.load(first), v128.load(second)), half);
    const gap = f32x4.sub(sum, v128.load(second));
    v128.store(first, f32x4.add(sum, Mirror.image<Way>(gap, gap, kind)));
    v128.store(second, f32x4.sub(Mirror.image<Way>(sum, sum, kind), gap));
  }
}

/**
 * In each pair of terms up to `end`, what the mirror negates of the `second` moves to the `first`, and that of the first,
 * negated, to the second. With the two exchanged, this undoes itself.
 */
export function tradeOddParts<Way>(first: usize, second: usize, end: usize): void {
  const half = v128.load32_splat(HALF);
  for (; first < end; first += 2 * PLACE, second += 2 * PLACE) {
    Mirror.trade<Way>(first + EDGES, second + EDGES, half, EDGES);
    Mirror.trade<Way>(first + EDGES + VECTOR, second + EDGES + VECTOR, half, EDGES);
    Mirror.trade<Way>(first + EDGES + 2 * VECTOR, second + EDGES + 2 * VECTOR, half, EDGES);
    Mirror.trade<Way>(first + CORNERS, second + CORNERS, half, CORNERS);
    const upper = v128.load(second, KNIGHTS);
    const lower = v128.load(second, KNIGHTS + VECTOR);
    const upperSum = f32x4.mul(f32x4.add(v128.load(first, KNIGHTS), upper), half);
    const lowerSum = f32x4.mul(f32x4.add(v128.load(first, KNIGHTS + VECTOR), lower), half);
    const upperGap = f32x4.sub(upperSum, upper);
    const lowerGap = f32x4.sub(lowerSum, lower);
    v128.store(first, f32x4.add(upperSum, Mirror.image<Way>(upperGap, lowerGap, KNIGHTS)), KNIGHTS);
    v128.store(first, f32x4.add(lowerSum, Mirror.image<Way>(lowerGap, upperGap, KNIGHTS)), KNIGHTS + VECTOR);
    v128.store(second, f32x4.sub(Mirror.image<Way>(upperSum, lowerSum, KNIGHTS), upperGap), KNIGHTS);
    v128.store(second, f32x4.sub(Mirror.image<Way>(lowerSum, upperSum, KNIGHTS), lowerGap), KNIGHTS + VECTOR);
  }
}

/** Mirrors one term's channels in the diagonal. */
export function transpose(term: usize): void {
  for (let at = term + EDGES; at < term + CORNERS; at += VECTOR) {
    const edges = v128.load(at);
    v128.store(at, i32x4.shuffle(edges, edges, 1, 0, 3, 2));
  }
  const corners = v128.load(term, CORNERS);
  const upper = v128.load(term, KNIGHTS);
  const lower = v128.load(term, KNIGHTS + VECTOR);
  v128.store(term, i32x4.shuffle(corners, corners, 0, 2, 1, 3), CORNERS);
  v128.store(term, i32x4.shuffle(upper, lower, 2, 4, 0, 6), KNIGHTS);
  v128.store(term, i32x4.shuffle(upper, lower, 1, 7, 3, 5), KNIGHTS + VECTOR);
}
