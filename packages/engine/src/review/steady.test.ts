import fc from "fast-check";
import { expect, test } from "vitest";
import { steadied } from "./steady.js";

const stepsOf = (score, prior = () => 0.3) =>
  score.map((_, at) => ({ sign: at % 2 ? -1 : 1, prior: prior(at) }));
const steady = (score, steps = stepsOf(score)) =>
  steadied({ score, winRate: score.map(() => 0.5) }, steps, 19).score;

test("the curve is level where natural moves only twitch it, and stays steep at a blunder", () => {
  const seen = Array.from({ length: 60 }, (_, at) => (at > 30 ? -15 : 0) + (at % 2 ? 1.5 : -1.5));
  const curve = steady(
    seen,
    stepsOf(seen, (at) => (at === 30 ? 0.002 : 0.3)),
  );
  const steps = curve.slice(1).map((value, at) => Math.abs(value - curve[at]));
  expect(steps.flatMap((step, at) => (step > 1 ? at : []))).toEqual([30]);
  expect(steps[30]).toBeGreaterThan(12);
});

test("a swing of five points is noise beside a lead of 110, and news in a close game", () => {
  const largestStep = (lead) => {
    const seen = Array.from({ length: 20 }, (_, at) => lead + (at % 2 ? -2.5 : 2.5));
    const curve = steady(seen).slice(1, -1);
    return Math.max(...curve.slice(1).map((value, at) => Math.abs(value - curve[at])));
  };
  expect(largestStep(110)).toBeLessThan(1);
  expect(largestStep(-110)).toBeLessThan(1);
  expect(largestStep(0)).toBeGreaterThan(2);
});

test("stones that are set up may change the score as they like", () => {
  expect(steady([0, 3], [{ sign: 1, prior: 1, isSetUp: true }])).toEqual([0, 3]);
});

test("no value leaves the range of those that were seen", () => {
  const isWithin = (seen) =>
    steady(seen).every((value) => value >= Math.min(...seen) - 1e-6 && value <= Math.max(...seen) + 1e-6);
  fc.assert(fc.property(fc.array(fc.integer({ min: -99, max: 99 })), isWithin), { seed: 1 });
});
