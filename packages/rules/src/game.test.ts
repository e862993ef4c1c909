import { describe, expect, test } from "vitest";
import { Game } from "./index.js";
import { diagram, playAll } from "./testing/diagram.js";

const koShape = diagram`
  . X O . .
  X O . O .
  . X O . .`;

test("a game keeps its moves, its captures and the game before each move", () => {
  const start = Game.start({ setup: koShape });
  const game = playAll(start, "c2 pass");
  expect(game.moves).toEqual([
    { color: "black", point: "C2" },
    { color: "white", point: "pass" },
  ]);
  expect(game).toMatchObject({
    toPlay: "black",
    moveNumber: 2,
    captured: [],
    captures: { black: 1, white: 0 },
  });
  expect(game.previous.captured).toEqual(["B2"]);
  expect(game.previous.previous).toBe(start);
  expect(game.start).toBe(koShape);
});

describe.each(["simple", "positional", "situational"])("under the %s ko rule", (ko) => {
  const taken = Game.start({ setup: koShape, rules: { ko } }).play("C2");

  test("a ko is retaken only after moves elsewhere", () => {
    expect(taken.barredPoints()).toEqual(["B2"]);
    expect(() => taken.play("B2")).toThrow("White cannot play B2: it would repeat an earlier position (ko).");
    expect(playAll(taken, "E3 A1 B2").captured).toEqual(["C2"]);
  });

  test("two passes lift only a simple ko", () => {
    expect(playAll(taken, "pass pass").refusal("B2")).toBe(ko === "simple" ? undefined : "ko");
  });

  test("a snapback is no ko", () => {
    const setup = diagram`
      . . O X
      O O O X
      X X X X
      . . . .`;
    expect(playAll(Game.start({ setup, rules: { ko } }), "B4 A4 B4").captured).toHaveLength(5);
  });

  test("giving two stones to take one back repeats the position with the other side to play", () => {
    const setup = diagram`
      . . . . .
      O O X . .
      . X . X .`;
    const game = playAll(Game.start({ setup, rules: { ko } }), "A1 C1");
    expect(game.barredPoints()).toEqual(ko === "positional" ? ["B1"] : []);
  });
});

test("superko reaches back through a very long game, but not into other branches", () => {
  let game = Game.start({ setup: koShape }).play("C2");
  for (let passes = 0; passes < 5000; passes++) game = game.play("pass");
  expect(game.refusal("B2")).toBe("ko");
  expect(game.play("E1").moveNumber).toBe(5002);
  expect(game.refusal("E1")).toBeUndefined();
});

test("where suicide is allowed, the stones go to the opponent", () => {
  const setup = diagram`
    X . O .
    O O O O`;
  expect(Game.start({ setup }).refusal("B2")).toBe("suicide");
  const game = Game.start({ setup, rules: "tromp-taylor" });
  expect(game.play("B2")).toMatchObject({ captured: ["A2", "B2"], captures: { black: 0, white: 2 } });
  expect(game.refusal("D2")).toBe("ko");
});

test("a forced move replaces a stone in its way", () => {
  expect(Game.start({ setup: diagram`O . .` }).force("A1").position).toEqual(diagram`X . .`);
});

test("after an edit, the moves lead from the new start to the position", () => {
  const game = Game.start({ setup: koShape })
    .play("C2")
    .edit({ white: ["E1"] }, "black")
    .play("E3");
  expect(game).toMatchObject({
    moveNumber: 2,
    captures: { black: 1 },
    moves: [{ color: "black", point: "E3" }],
  });
  expect(game.start.play("black", "E3")).toEqual(game.position);
});

test("an even game has komi 7.5; with a handicap it is 0.5 and White begins", () => {
  expect(Game.start()).toMatchObject({ komi: 7.5, toPlay: "black", position: { width: 19 } });
  const game = Game.start({ size: 9, handicap: 2 });
  expect(game).toMatchObject({ komi: 0.5, toPlay: "white" });
  expect(game.position.stones("black")).toEqual(["C3", "G7"]);
});

test.each([
  [{ size: 9, handicap: 6 }, /handicap on this board is 0 to 5/],
  [{ handicap: -1 }, /handicap/],
  [{ komi: NaN }, /Komi/],
  [{ rules: "constructor" }, /not one of the rule sets/],
  [{ rules: { ko: "super" } }, /ko cannot be "super"/],
])("%j is refused", (options, cause) => {
  expect(() => Game.start(options)).toThrow(cause);
});

test("a rule that is undefined keeps its default", () => {
  expect(Game.start({ rules: { scoring: undefined } }).rules.scoring).toBe("area");
});
