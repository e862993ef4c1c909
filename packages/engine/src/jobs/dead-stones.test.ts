import { Game } from "@hinoki-go/rules";
import { afterAll, describe, expect, test } from "vitest";
import { createEngine } from "../index.js";
import { gameFromDiagram } from "../testing/diagram.js";
import { BENT_FOUR, FINISHED, NAKADE, SEKI, WITH_DEAD_STONES } from "../testing/positions.js";

const SNAPBACK = `
  X O O . X O . . .
  X X X O X O . O .
  . . X X X O . . .
  . X . . X O O O O
  X X X X X O . . .
  . . . . X O . O .
  . X . X X O O . .
  . . X . X O . O .
  . . . . X O . . .`;

describe.each([
  ["with the network", await createEngine()],
  ["without it", await createEngine({ network: false })],
])("%s", (_, engine) => {
  afterAll(() => engine.dispose());

  test.each([
    ["a clean finish", FINISHED, ""],
    ["lone stones in territory", WITH_DEAD_STONES, "B4 J3"],
    ["an open border", WITH_DEAD_STONES.replace(". . . . X O . . .", ". . . . . . . . ."), "B4 J3"],
    ["a seki", SEKI, ""],
    ["a bent four in the corner", BENT_FOUR, "A4 B2 B3 B4 C2 D1 D2"],
    ["one large eye", NAKADE, "A7 A8 B7 C7 C8 D8 E8 E9"],
    ["stones that cannot connect", SNAPBACK, "B9 C9 D8"],
  ])("finds the dead stones of %s", async (_, diagram, dead) => {
    expect((await engine.deadStones(gameFromDiagram(diagram))).join(" ")).toBe(dead);
  });

  test("nothing is dead in a game passed in the opening", async () => {
    const game = ["C3", "G7", "C7", "G3", "pass", "pass"].reduce(
      (before, point) => before.play(point),
      Game.start({ size: 9 }),
    );
    expect(await engine.deadStones(game)).toEqual([]);
  });

  test("an estimate gives each point its owner, and follows the komi", async () => {
    const estimate = (komi) =>
      engine.estimate(gameFromDiagram(WITH_DEAD_STONES, { komi }), { seed: 1, playouts: 200 });
    const { ownership, score, winRate } = await estimate(0.5);
    expect(Math.min(ownership.B4, ownership.A9, -ownership.J3, -ownership.G9)).toBeGreaterThan(0.6);
    expect(Math.abs(score - 8.5)).toBeLessThan(3);
    expect(winRate).toBeGreaterThan(0.85);
    expect((await estimate(17.5)).winRate).toBeLessThan(0.15);
  });
});
