import { expect, test } from "vitest";
import { handicapPoints, maxHandicap, starPoints } from "./index.js";

test.each([
  [19, 1, ""],
  [19, 2, "D4 Q16"],
  [19, 3, "D4 D16 Q16"],
  [19, 6, "D4 D10 D16 Q4 Q10 Q16"],
  [19, 7, "D4 D10 D16 K10 Q4 Q10 Q16"],
  [13, 8, "D4 D7 D10 G4 G10 K4 K7 K10"],
  [9, 5, "C3 C7 E5 G3 G7"],
  [{ width: 9, height: 13 }, 4, "C4 C10 G4 G10"],
])("on %j, %d stones go to %s", (size, count, points) => {
  expect(handicapPoints(size, count).join(" ")).toBe(points);
});

test("a handicap fits on the star points", () => {
  expect([5, 7, 9, 10, 13, 19].map(maxHandicap)).toEqual([0, 4, 5, 4, 9, 9]);
  expect([4, 5, 9, 19].map((size) => starPoints(size).length)).toEqual([0, 1, 5, 9]);
  expect(() => handicapPoints(10, 5)).toThrow("A 10×10 board has no fixed handicap of 5.");
});
