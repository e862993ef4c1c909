import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { BYO_YOMI } from "../match/testing/hosted-match.js";
import { adjustTerms, changedTerms, DEFAULT_TERMS, OnlineTerms, SIZES, TIME_CONTROLS } from "./terms.js";

test("a handicap makes the game friendly, with komi 0.5, no stake, and Black for the weaker player", () => {
  const before = { ...DEFAULT_TERMS, stake: 50 };
  const terms = adjustTerms(before, { handicap: 4 });
  expect(terms).toMatchObject({ handicap: 4, kind: "friendly", komi: 0.5, stake: 0, colors: "weaker-black" });
  expect(changedTerms(before, terms)).toEqual(["komi", "handicap", "kind", "stake", "colors"]);
  expect(adjustTerms(terms, { kind: "rated" })).toMatchObject({ handicap: 0, kind: "rated", komi: 7.5 });
});

test("a time out of range is refused with the ranges", () => {
  const { issues } = v.safeParse(OnlineTerms, { ...DEFAULT_TERMS, time: { ...BYO_YOMI, periods: 31 } });
  expect(issues[0].message).toContain("1 to 30 periods");
});

test("no series of clicks leads to terms that a room would refuse", () => {
  const click = fc.oneof(
    fc.record({ size: fc.constantFrom(...SIZES) }),
    fc.record({ time: fc.constantFrom(...TIME_CONTROLS, BYO_YOMI) }),
    fc.record({ kind: fc.constantFrom("rated", "friendly") }),
    fc.record({ handicap: fc.constantFrom(0, 2, 5, 9) }),
    fc.record({ komi: fc.constantFrom(-3.5, 6.5) }),
    fc.record({ stake: fc.constantFrom(0, 100) }),
  );
  const property = fc.property(fc.array(click), (clicks) =>
    v.is(OnlineTerms, clicks.reduce(adjustTerms, DEFAULT_TERMS)),
  );
  expect(fc.check(property, { seed: 1 }).counterexample).toBeNull();
});
