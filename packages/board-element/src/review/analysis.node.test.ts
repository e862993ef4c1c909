import fc from "fast-check";
import { expect, test } from "vitest";
import { reviewText } from "../language/en/review.js";
import { describeCandidate, figureOf, likelyTerritory } from "./analysis-view.js";
import { GRADES, shownCandidates } from "./candidates.js";

const text = reviewText.english;
const move = (point, score, visits, ...line) => ({
  point,
  score,
  visits,
  winRate: 0.4,
  continuation: [point, ...line],
});
const figures = (candidates, choice) =>
  shownCandidates({ candidates }, choice).map((each) => `${each.point} ${figureOf(each, text)}`);

test("a candidate loses points against the best, for the side to play", () => {
  const candidates = [move("D4", -2, 300), move("C3", 1.26, 90), move("E5", -2.4, 40), move("F6", 11, 12)];
  expect(figures(candidates, { color: "white" })).toEqual(["D4 0", "E5 0", "C3 −3.3", "F6 −13"]);
  expect(figures([move("D4", 2, 300), move("C3", 1, 90)], { color: "black" })).toEqual(["D4 0", "C3 −1.0"]);
});

test("a move that was read too little has no figure, and the played one a rough one", () => {
  const read = (visits) => [move("D4", 2, visits), move("C3", 1, 9), move("A1", -5.4, 1)];
  const choice = { color: "black", played: "A1" };
  expect(figures(read(9), choice)).toEqual(["D4 ", "A1 ≈−7", "C3 "]);
  expect(figures(read(10), choice)).toEqual(["D4 0", "A1 ≈−7", "C3 "]);
  expect(figures(read(1000), choice)).toEqual(["D4 0", "A1 ≈−7"]);
  const [unsure] = shownCandidates({ candidates: read(9) }, choice);
  expect(describeCandidate(unsure, text).trim()).toBe("D4: read too little for a figure.");
});

test("the best and the played move are always among at most six, and held ones keep their order", () => {
  const read = fc.array(fc.tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: 1, max: 500 })), {
    minLength: 1,
    maxLength: 19,
  });
  fc.assert(
    fc.property(read, fc.nat(), (moves, index) => {
      const candidates = moves.map(([score, visits], at) => move(`A${at + 1}`, score, visits));
      const played = candidates[index % moves.length].point;
      const shown = shownCandidates({ candidates }, { color: "white", played });
      expect(shown.length).toBeLessThanOrEqual(6);
      expect(shown[0].point).toBe("A1");
      expect(shown.find(({ point }) => point === played).loss).toBeGreaterThanOrEqual(0);
      const held = shown.map(({ point }) => point).reverse();
      expect(shownCandidates({ candidates }, { color: "white", held }).map(({ point }) => point)).toEqual(
        held,
      );
    }),
    { seed: 1 },
  );
});

test("a line alternates, and ends before a pass", () => {
  const [shown] = shownCandidates(
    { candidates: [move("D4", 1, 50, "C3", "pass", "E5")] },
    { color: "white" },
  );
  expect(shown.line.map(({ color }) => color)).toEqual(["white", "black"]);
  expect(describeCandidate(shown, text)).toBe("D4: best move. White 60%, Black +1.0. Then C3.");
});

test("territory leaves out what is doubtful or covered", () => {
  const shown = likelyTerritory({ A1: 0.9, A2: -0.8, A3: 0.2, A4: 1 }, [{ point: "A4" }]);
  expect(Object.entries(shown).map(([point, owner]) => [point, Math.sign(owner)])).toEqual([
    ["A1", 1],
    ["A2", -1],
  ]);
});

const dot = (row, values) => row.reduce((sum, weight, at) => sum + weight * values[at], 0);
const linear = (hex) =>
  hex
    .match(/\w\w/g)
    .map((digits) => parseInt(digits, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
const LUMINANCE = [0.2126, 0.7152, 0.0722];

function cielab(rgb) {
  const toXyz = [[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0177, 0.1095, 0.8728]];
  const [x, y, z] = toXyz.map((row) => Math.cbrt(Math.max(0.009, dot(row, rgb))));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

// Machado, Oliveira and Fernandes (2009), at full severity.
test.each([
  ["red", [0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  ["green", [0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  ["blue", [1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
])("the grades' colors stay apart for eyes that lack %s", (_, ...matrix) => {
  const { unsure, ...graded } = GRADES;
  const seen = Object.values(graded).map(({ fill }) => cielab(matrix.map((row) => dot(row, linear(fill)))));
  const distances = seen.flatMap((one, at) =>
    seen.slice(0, at).map((other) => Math.hypot(...one.map((value, axis) => value - other[axis]))),
  );
  expect(Math.min(...distances)).toBeGreaterThan(25);
});

test.each(Object.entries(GRADES))("the figure on a %s move is legible", (_, { fill, ink }) => {
  const [dark, light] = [fill, ink].map((hex) => dot(LUMINANCE, linear(hex)) + 0.05).sort((a, b) => a - b);
  expect(light / dark).toBeGreaterThan(4.5);
});
