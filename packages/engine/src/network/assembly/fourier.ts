// The Fourier transform of a line of 10, 15 or 20 places, for all channels. As 5 has no factor in common with the
// `radix` 2, 3 or 4, it is done in fives and then across them, with no factors between the two (Good and Thomas).
//
// The result is a line of as many terms, each a sum of the places times a wave. First come the frequencies that have
// only a cosine, and then the others, each with its cosine and its sine.
import { PLACE, VECTOR } from "./layout";

// Read from memory, these stay in registers; written as constants, V8 would build them anew in every round.
/** 1/4, √5/4, sin 72°, sin 144°, 1/2 and sin 120°. */
const FACTORS = memory.data<f32>([0.25, 0.559016994, 0.951056516, 0.587785252, 0.5, 0.866025404]);
const PAIR: usize = 2 * PLACE;

export function frequencyCount(radix: usize): usize {
  return (radix * 5) / 2 + 1;
}

/** How many frequencies have no sine. */
export function loneCount(radix: usize): usize {
  return 2 - (radix & 1);
}

export function firstTermOf(frequency: usize, radix: usize): usize {
  return frequency < loneCount(radix) ? frequency : frequency * 2 - loneCount(radix);
}

/** How far the frequency's waves turn from one place to the next. */
export function angleOf(frequency: usize, radix: usize): f32 {
  // Its whole turns along the line are known by what they leave when divided by 5, and by the radix.
  const levels = radix / 2 + 1;
  const wave = frequency - levels;
  let turns: usize = frequency < levels ? 0 : 1 + wave / radix;
  const byRadix = frequency >= levels ? wave % radix : radix === 4 ? (frequency * 2) % 3 : frequency;
  while (turns % radix !== byRadix) turns += 5;
  return (2 * Mathf.PI * f32(turns)) / f32(radix * 5);
}

/** From places that lie `step` apart to a line of terms. With `<i32>` negative values count as zero, and with `<f32>` as they are. */
export function toTerms<Kind>(from: usize, step: usize, line: usize, radix: usize): void {
  for (let five: usize = 0; five < radix; five++) splitFive<Kind>(from, step, line, five, radix);
  if (radix === 4) splitFour(line);
  else if (radix === 3) splitThree(line);
  else turnTwo(line, PLACE);
  turnAll(line + radix * PLACE, line + (radix + 1) * PLACE, radix);
}

/** The sum of each term times its wave, at places that lie `step` apart, to which it may be added. It spoils the line. */
export function toPlaces(line: usize, to: usize, step: usize, radix: usize, keep: bool): void {
  if (radix === 4) joinFour(line);
  else if (radix === 3) joinThree(line);
  else turnTwo(line, PLACE);
  // With cosine and sine exchanged, a turn goes backward.
  turnAll(line + (radix + 1) * PLACE, line + radix * PLACE, radix);
  for (let five: usize = 0; five < radix; five++) joinFive(line, to, step, five, radix, keep);
}

function placeOf(five: usize, member: usize, radix: usize): usize {
  const place = five * 5 + radix * member;
  return place < radix * 5 ? place : place - radix * 5;
}

/** As integers, negative floats are negative too, and the integer maximum is one instruction. */
function read<Kind>(at: usize): v128 {
  return isFloat<Kind>() ? v128.load(at) : i32x4.max_s(v128.load(at), i32x4.splat(0));
}

function splitFive<Kind>(from: usize, step: usize, line: usize, five: usize, radix: usize): void {
  const quarter = v128.load32_splat(FACTORS);
  const spread = v128.load32_splat(FACTORS, 4);
  const steep = v128.load32_splat(FACTORS, 8);
  const flat = v128.load32_splat(FACTORS, 12);
  const p0 = from + placeOf(five, 0, radix) * step;
  const p1 = from + placeOf(five, 1, radix) * step;
  const p2 = from + placeOf(five, 2, radix) * step;
  const p3 = from + placeOf(five, 3, radix) * step;
  const p4 = from + placeOf(five, 4, radix) * step;
  const level = line + five * PLACE;
  const slow = line + radix * PLACE + five * PAIR;
  const fast = slow + radix * PAIR;
  let at: usize = 0;
  do {
    const x0 = read<Kind>(p0 + at);
    const x1 = read<Kind>(p1 + at);
    const x2 = read<Kind>(p2 + at);
    const x3 = read<Kind>(p3 + at);
    const x4 = read<Kind>(p4 + at);
    const outer = f32x4.add(x1, x4);
    const inner = f32x4.add(x2, x3);
    const outerGap = f32x4.sub(x1, x4);
    const innerGap = f32x4.sub(x2, x3);
    const sum = f32x4.add(outer, inner);
    const middle = f32x4.sub(x0, f32x4.mul(sum, quarter));
    const swing = f32x4.mul(f32x4.sub(outer, inner), spread);
    v128.store(level + at, f32x4.add(x0, sum));
    v128.store(slow + at, f32x4.add(middle, swing));
    v128.store(slow + at, f32x4.add(f32x4.mul(outerGap, steep), f32x4.mul(innerGap, flat)), PLACE);
    v128.store(fast + at, f32x4.sub(middle, swing));
    v128.store(fast + at, f32x4.sub(f32x4.mul(outerGap, flat), f32x4.mul(innerGap, steep)), PLACE);
  } while ((at += VECTOR) !== PLACE);
}

function joinFive(line: usize, to: usize, step: usize, five: usize, radix: usize, keep: bool): void {
  const quarter = v128.load32_splat(FACTORS);
  const spread = v128.load32_splat(FACTORS, 4);
  const steep = v128.load32_splat(FACTORS, 8);
  const flat = v128.load32_splat(FACTORS, 12);
  const p0 = to + placeOf(five, 0, radix) * step;
  const p1 = to + placeOf(five, 1, radix) * step;
  const p2 = to + placeOf(five, 2, radix) * step;
  const p3 = to + placeOf(five, 3, radix) * step;
  const p4 = to + placeOf(five, 4, radix) * step;
  const level = line + five * PLACE;
  const slow = line + radix * PLACE + five * PAIR;
  const fast = slow + radix * PAIR;
  let at: usize = 0;
  do {
    const mean = v128.load(level + at);
    const slowCosine = v128.load(slow + at);
    const slowSine = v128.load(slow + at, PLACE);
    const fastCosine = v128.load(fast + at);
    const fastSine = v128.load(fast + at, PLACE);
    const sum = f32x4.add(slowCosine, fastCosine);
    const middle = f32x4.sub(mean, f32x4.mul(sum, quarter));
    const swing = f32x4.mul(f32x4.sub(slowCosine, fastCosine), spread);
    const outer = f32x4.add(middle, swing);
    const inner = f32x4.sub(middle, swing);
    const outerGap = f32x4.add(f32x4.mul(slowSine, steep), f32x4.mul(fastSine, flat));
    const innerGap = f32x4.sub(f32x4.mul(slowSine, flat), f32x4.mul(fastSine, steep));
    let x0 = f32x4.add(mean, sum);
    let x1 = f32x4.add(outer, outerGap);
    let x2 = f32x4.add(inner, innerGap);
    let x3 = f32x4.sub(inner, innerGap);
    let x4 = f32x4.sub(outer, outerGap);
    if (keep) {
      x0 = f32x4.add(x0, v128.load(p0 + at));
      x1 = f32x4.add(x1, v128.load(p1 + at));
      x2 = f32x4.add(x2, v128.load(p2 + at));
      x3 = f32x4.add(x3, v128.load(p3 + at));
      x4 = f32x4.add(x4, v128.load(p4 + at));
    }
    v128.store(p0 + at, x0);
    v128.store(p1 + at, x1);
    v128.store(p2 + at, x2);
    v128.store(p3 + at, x3);
    v128.store(p4 + at, x4);
  } while ((at += VECTOR) !== PLACE);
}

// Across the fives, in place. Their levels are real numbers, which are split and joined.

function splitFour(at: usize): void {
  const end = at + PLACE;
  do {
    const x0 = v128.load(at);
    const x1 = v128.load(at, PLACE);
    const x2 = v128.load(at, 2 * PLACE);
    const x3 = v128.load(at, 3 * PLACE);
    const even = f32x4.add(x0, x2);
    const odd = f32x4.add(x1, x3);
    v128.store(at, f32x4.add(even, odd));
    v128.store(at, f32x4.sub(even, odd), PLACE);
    v128.store(at, f32x4.sub(x0, x2), 2 * PLACE);
    v128.store(at, f32x4.sub(x1, x3), 3 * PLACE);
  } while ((at += VECTOR) !== end);
}

function joinFour(at: usize): void {
  const end = at + PLACE;
  do {
    const even = f32x4.add(v128.load(at), v128.load(at, PLACE));
    const odd = f32x4.sub(v128.load(at), v128.load(at, PLACE));
    const cosine = v128.load(at, 2 * PLACE);
    const sine = v128.load(at, 3 * PLACE);
    v128.store(at, f32x4.add(even, cosine));
    v128.store(at, f32x4.add(odd, sine), PLACE);
    v128.store(at, f32x4.sub(even, cosine), 2 * PLACE);
    v128.store(at, f32x4.sub(odd, sine), 3 * PLACE);
  } while ((at += VECTOR) !== end);
}

function splitThree(at: usize): void {
  const half = v128.load32_splat(FACTORS, 16);
  const slope = v128.load32_splat(FACTORS, 20);
  const end = at + PLACE;
  do {
    const x0 = v128.load(at);
    const sum = f32x4.add(v128.load(at, PLACE), v128.load(at, 2 * PLACE));
    const gap = f32x4.sub(v128.load(at, PLACE), v128.load(at, 2 * PLACE));
    v128.store(at, f32x4.add(x0, sum));
    v128.store(at, f32x4.sub(x0, f32x4.mul(sum, half)), PLACE);
    v128.store(at, f32x4.mul(gap, slope), 2 * PLACE);
  } while ((at += VECTOR) !== end);
}

function joinThree(at: usize): void {
  const half = v128.load32_splat(FACTORS, 16);
  const slope = v128.load32_splat(FACTORS, 20);
  const end = at + PLACE;
  do {
    const mean = v128.load(at);
    const cosine = v128.load(at, PLACE);
    const middle = f32x4.sub(mean, f32x4.mul(cosine, half));
    const gap = f32x4.mul(v128.load(at, 2 * PLACE), slope);
    v128.store(at, f32x4.add(mean, cosine));
    v128.store(at, f32x4.add(middle, gap), PLACE);
    v128.store(at, f32x4.sub(middle, gap), 2 * PLACE);
  } while ((at += VECTOR) !== end);
}

// Their waves are complex numbers, with the real parts at `re` and the imaginary ones at `im`, which are turned.

function turnAll(re: usize, im: usize, radix: usize): void {
  for (let wave: usize = 0; wave < 2; wave++, re += radix * PAIR, im += radix * PAIR) {
    if (radix === 4) turnFour(re, im);
    else if (radix === 3) turnThree(re, im);
    else {
      turnTwo(re, PAIR);
      turnTwo(im, PAIR);
    }
  }
}

function turnFour(re: usize, im: usize): void {
  const end = re + PLACE;
  do {
    const evenRe = f32x4.add(v128.load(re), v128.load(re, 2 * PAIR));
    const evenGapRe = f32x4.sub(v128.load(re), v128.load(re, 2 * PAIR));
    const oddRe = f32x4.add(v128.load(re, PAIR), v128.load(re, 3 * PAIR));
    const oddGapRe = f32x4.sub(v128.load(re, PAIR), v128.load(re, 3 * PAIR));
    const evenIm = f32x4.add(v128.load(im), v128.load(im, 2 * PAIR));
    const evenGapIm = f32x4.sub(v128.load(im), v128.load(im, 2 * PAIR));
    const oddIm = f32x4.add(v128.load(im, PAIR), v128.load(im, 3 * PAIR));
    const oddGapIm = f32x4.sub(v128.load(im, PAIR), v128.load(im, 3 * PAIR));
    v128.store(re, f32x4.add(evenRe, oddRe));
    v128.store(im, f32x4.add(evenIm, oddIm));
    v128.store(re, f32x4.sub(evenGapRe, oddGapIm), PAIR);
    v128.store(im, f32x4.add(evenGapIm, oddGapRe), PAIR);
    v128.store(re, f32x4.sub(evenRe, oddRe), 2 * PAIR);
    v128.store(im, f32x4.sub(evenIm, oddIm), 2 * PAIR);
    v128.store(re, f32x4.add(evenGapRe, oddGapIm), 3 * PAIR);
    v128.store(im, f32x4.sub(evenGapIm, oddGapRe), 3 * PAIR);
    im += VECTOR;
  } while ((re += VECTOR) !== end);
}

function turnThree(re: usize, im: usize): void {
  const half = v128.load32_splat(FACTORS, 16);
  const slope = v128.load32_splat(FACTORS, 20);
  const end = re + PLACE;
  do {
    const sumRe = f32x4.add(v128.load(re, PAIR), v128.load(re, 2 * PAIR));
    const sumIm = f32x4.add(v128.load(im, PAIR), v128.load(im, 2 * PAIR));
    const gapRe = f32x4.mul(f32x4.sub(v128.load(re, PAIR), v128.load(re, 2 * PAIR)), slope);
    const gapIm = f32x4.mul(f32x4.sub(v128.load(im, PAIR), v128.load(im, 2 * PAIR)), slope);
    const middleRe = f32x4.sub(v128.load(re), f32x4.mul(sumRe, half));
    const middleIm = f32x4.sub(v128.load(im), f32x4.mul(sumIm, half));
    v128.store(re, f32x4.add(v128.load(re), sumRe));
    v128.store(im, f32x4.add(v128.load(im), sumIm));
    v128.store(re, f32x4.sub(middleRe, gapIm), PAIR);
    v128.store(im, f32x4.add(middleIm, gapRe), PAIR);
    v128.store(re, f32x4.add(middleRe, gapIm), 2 * PAIR);
    v128.store(im, f32x4.sub(middleIm, gapRe), 2 * PAIR);
    im += VECTOR;
  } while ((re += VECTOR) !== end);
}

function turnTwo(at: usize, step: usize): void {
  const end = at + PLACE;
  do {
    const x0 = v128.load(at);
    const x1 = v128.load(at + step);
    v128.store(at, f32x4.add(x0, x1));
    v128.store(at + step, f32x4.sub(x0, x1));
  } while ((at += VECTOR) !== end);
}
