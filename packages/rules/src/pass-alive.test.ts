import { expect, test } from "vitest";
import { passAlive } from "./index.js";
import { diagram } from "./testing/diagram.js";

test("two eyes are pass-alive, also with a stone of the opponent inside", () => {
  const position = diagram`
    . X . O X .
    X X X X X .
    . . . . . .
    . . . . . .`;
  expect(passAlive(position)).toEqual(position.stones("black"));
});

test("one eye, a false eye and a wide space are not", () => {
  expect(
    passAlive(diagram`
      . X . X O .
      X X X O O .
      O O O O . .
      . . . . . .`),
  ).toEqual([]);
  expect(
    passAlive(diagram`
      . . . . X . .
      . . . . X . .
      X X X X X . .`),
  ).toEqual([]);
});

test("chains that share their eyes live together", () => {
  const position = diagram`
    . O O . .
    O . O . .
    O O . . .
    . . . . .`;
  expect(passAlive(position)).toEqual(position.stones("white"));
});
