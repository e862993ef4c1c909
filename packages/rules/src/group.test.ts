import { expect, test } from "vitest";
import { groupAt } from "./index.js";
import { diagram } from "./testing/diagram.js";

const position = diagram`
  . O . O X . .
  O . O O X . O
  X X X X X . .
  . . . . O . X
  O . . O X X .`;

test("chains that share an eye or a diagonal are one group", () => {
  expect(groupAt(position, "A4")).toEqual(["A4", "B5", "C4", "D4", "D5"]);
  expect(groupAt(position, "G2")).toEqual(["E1", "F1", "G2"]);
});

test("stones far apart in the opponent's area are not", () => {
  expect(groupAt(position, "G4")).toEqual(["G4"]);
  expect(groupAt(position, "A1")).toEqual(["A1"]);
});

test("an empty point has no group", () => {
  expect(groupAt(position, "B1")).toEqual([]);
});
