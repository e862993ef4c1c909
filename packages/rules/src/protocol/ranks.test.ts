import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { fairTerms, rankGap } from "./ranks.js";
import { adjustTerms, DEFAULT_TERMS, OnlineTerms, SIZES } from "./terms.js";

test.each([
  ["3d", "8k", 10],
  ["1d", "1k", 1],
  ["11k?", "11k", 0],
  ["30k", "9d?", -38],
])("%s is above %s by %i", (one, other, gap) => expect(rankGap(one, other)).toBe(gap));

test.each([
  [19, 0, 0, 7.5],
  [19, 1, 0, 0.5],
  [19, 2, 2, 0.5],
  [19, 10, 9, 0.5],
  [13, 1, 0, 5.5],
  [13, 3, 0, 0.5],
  [13, 10, 3, 0.5],
  [9, 1, 0, 6.5],
  [9, 6, 0, 0.5],
  [9, 8, 0, -1.5],
  [9, 10, 2, 0.5],
  [9, 38, 5, 0.5],
] as const)("on %i lines, %i ranks are %i stones and komi %d", (size, ranks, handicap, komi) => {
  expect(fairTerms(size, ranks)).toMatchObject({ handicap, komi });
});

test("from any earlier suggestion, one click gives valid terms, which never give less for a wider gap", () => {
  const gap = fc.integer({ min: 0, max: 38 });
  const check = fc.property(fc.constantFrom(...SIZES), gap, gap, (size, earlier, ranks) => {
    const before = adjustTerms({ ...DEFAULT_TERMS, size, stake: 10 }, fairTerms(size, earlier));
    const terms = v.parse(OnlineTerms, adjustTerms(before, fairTerms(size, -ranks)));
    expect(terms).toMatchObject(fairTerms(size, ranks));
    const wider = fairTerms(size, ranks + 1);
    expect(
      wider.handicap > terms.handicap || (wider.handicap === terms.handicap && wider.komi <= terms.komi),
    ).toBe(true);
  });
  fc.assert(check, { seed: 19, numRuns: 500 });
});
