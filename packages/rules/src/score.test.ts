import { expect, test } from "vitest";
import { Game } from "./index.js";
import { diagram } from "./testing/diagram.js";

const count = (setup, rules, dead, handicap = 0) =>
  Game.start({ setup, rules, handicap, komi: 0.5 }).score(dead);

const finished = diagram`
  . . X O . .
  O . X O . .
  . . X . O .
  . . X O . .`;

test("area is living stones and the points that reach only them; komi goes to White", () => {
  const score = count(finished, undefined, ["A3"]);
  expect(score).toMatchObject({ black: 12, white: 11.5, margin: 0.5 });
  expect(score.territory.black).toEqual(["A1", "A2", "A3", "A4", "B1", "B2", "B3", "B4"]);
  expect(score.territory.white).not.toContain("D2");
});

test("a stone that is not marked dead spoils the territory around it", () => {
  expect(count(finished)).toMatchObject({ black: 4, white: 12.5 });
});

test("an empty board belongs to nobody", () => {
  expect(Game.start({ size: 9 }).score()).toMatchObject({ black: 0, white: 7.5 });
});

test("territory scoring counts dead and captured stones once, and an open neutral point makes no seki", () => {
  expect(count(finished, "japanese", ["A3", "a3"])).toMatchObject({ black: 9, white: 7.5 });
  const setup = finished.edit({ black: ["A4", "A2"] });
  expect(Game.start({ setup, rules: "japanese" }).play("B3").score().black).toBe(5 + 1);
});

test.each([
  [undefined, 0],
  ["tromp-taylor", 0],
  ["chinese", 3],
  ["aga", 2],
])("under %s rules, three handicap stones give White %d points", (rules, extra) => {
  expect(count(finished, rules, ["A3"], 3).white).toBe(11.5 + extra);
});

test("eyes in seki are area, but not territory", () => {
  const seki = diagram`
    . . . . X O . . .
    X X X X X O O O O
    O O O O O X X X X
    O . . O . X X . X`;
  expect(count(seki, "chinese")).toMatchObject({ black: 18, white: 17.5 });
  const { territory } = count(seki, "japanese");
  expect(territory).toEqual({ black: ["A4", "B4", "C4", "D4"], white: ["G4", "H4", "J4"] });
});

test("an eye beside open ground is territory, as the game is not finished there", () => {
  const position = diagram`
    . . . . O .
    . . . . . O
    X . . . . .
    . X . . . .`;
  expect(count(position, "japanese").territory).toEqual({ black: ["A1"], white: ["F4"] });
});

test("a group with two eyes keeps them beside a neutral point", () => {
  const position = diagram`
    X X X X . O O O O
    . X . X X O . O .`;
  expect(count(position, "japanese")).toMatchObject({ black: 2, white: 2.5 });
});
