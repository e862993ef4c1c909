import { expect, test } from "vitest";
import { IllegalMoveError, Position } from "./index.js";
import { diagram } from "./testing/diagram.js";

test("filling the last liberty captures the whole chain, and leaves the old position as it was", () => {
  const before = diagram`
    X X .
    O O .
    X O X`;
  expect(before.chain("a2")).toEqual({ color: "white", stones: ["A2", "B1", "B2"], liberties: ["C2"] });
  expect(before.play("black", "C2")).toEqual(diagram`
    X X .
    . . X
    X . X`);
  expect(before.stones("white")).toHaveLength(3);
});

test("a move that captures is not suicide", () => {
  const before = diagram`
    . O X .
    O X . .
    X . . .`;
  expect(before.play("black", "A3")).toEqual(diagram`
    X . X .
    . X . .
    X . . .`);
});

test.each([
  ["D3", "suicide"],
  ["A3", "suicide"],
  ["B3", "occupied"],
])("Black at %s is refused: %s", (point, reason) => {
  const position = diagram`
    . X O .
    X O . O
    O . . .`;
  expect(() => position.play("black", point)).toThrow(
    new IllegalMoveError({ color: "black", point }, reason),
  );
});

test("the far corner of the largest board captures like any other", () => {
  const position = Position.empty(25).edit({ white: ["Z1"], black: ["Y1"] });
  expect(position.play("black", "Z2").stones("white")).toEqual([]);
});

test("an edit captures nothing", () => {
  const edited = diagram`O . X`.edit({ black: ["B1"], empty: ["C1"] });
  expect(edited.toString()).toBe("O X .");
});

test("positions are equal only with the same size and stones", () => {
  expect(diagram`X .`.equals(Position.empty({ width: 2, height: 1 }).play("black", "A1"))).toBe(true);
  expect(diagram`X .`.equals(diagram`O .`)).toBe(false);
  expect(diagram`X .`.equals(diagram`X . .`)).toBe(false);
});

test("bad arguments are refused with their cause", () => {
  for (const size of [0, 26, 9.5, NaN]) expect(() => Position.empty(size)).toThrow(/1 to 25 lines/);
  expect(() => Position.fromDiagram("X .\nX")).toThrow(/Row 2/);
  expect(() => Position.fromDiagram("X ?")).toThrow(/Row 1/);
  expect(() => Position.empty(9).play("B", "A1")).toThrow(/"black" or "white"/);
});
