import { expect, test } from "vitest";
import { allPoints, formatPoint, isPoint, neighbors, parsePoint } from "./index.js";

const full = { width: 19, height: 19 };

test("A1 is the lower left corner, and there is no column I", () => {
  expect(parsePoint("A1", full)).toEqual({ x: 0, y: 18 });
  expect(parsePoint("T19", full)).toEqual({ x: 18, y: 0 });
  expect([7, 8].map((x) => formatPoint(x, 9, full))).toEqual(["H10", "J10"]);
  expect(parsePoint("q16", full)).toEqual(parsePoint("Q16", full));
});

test("every point of the largest board has its own name, which reads back", () => {
  const size = { width: 25, height: 25 };
  const points = allPoints(size);
  expect(new Set(points).size).toBe(625);
  expect(points.at(-1)).toBe("Z25");
  for (const point of points) {
    const { x, y } = parsePoint(point, size);
    expect(formatPoint(x, y, size)).toBe(point);
  }
});

test.each(["I5", "U1", "A0", "A20", "A01", "A", "", "4D", "D 4", "D4 ", "D-1", "pass", "Ä1", "@1", null, 44])(
  "%j is not a point",
  (value) => {
    expect(isPoint(value, full)).toBe(false);
    expect(() => parsePoint(value, full)).toThrow(/is not a point of a 19×19 board/);
  },
);

test.each([
  [-1, 0],
  [0, 19],
  [1.5, 2],
  [NaN, 0],
])("(%d, %d) has no name", (x, y) => {
  expect(() => formatPoint(x, y, full)).toThrow(RangeError);
});

test("neighbors stop at the edges of a rectangle", () => {
  const size = { width: 3, height: 5 };
  expect(neighbors("C5", size)).toEqual(["B5", "C4"]);
  expect(neighbors("B2", size)).toEqual(["A2", "B1", "B3", "C2"]);
});
