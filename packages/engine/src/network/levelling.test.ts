import { afterAll, expect, test } from "vitest";
import { createEngine } from "../index.js";
import { gameFromDiagram } from "../testing/diagram.js";

const engine = await createEngine({ worker: false });
afterAll(() => engine.dispose());

/** The end of a game with seven stones. Nothing is dead. */
const ONE_SIDED = `
  . . . . . . . . X O O . . O O X . . .
  . . X . . . . . X X O O O . O X X X .
  . X . X . . . . . X O X O O X . . . X
  . X X X . . . . X . X X X O X X X X .
  . X X . X . . X . X X X O O X . . X .
  X . X X O X X . X X O O O X . . X . X
  . X O O O O X . X O O . O X . X . X .
  X . X X O O O X X O O O X X X X . X X
  . X . X X O X X O O X O X X . X X O X
  X X X X O O O O X X X X . X X X O O O
  X O X X O . . . O O X X X . X X X O .
  O O O X O . O . O O O X . . X X O O O
  O O O O . . . O O O X X X X O O O X X
  X X O O O O . O . O X X O O . O O O X
  X X X O O X O O O O O O O O O X X X X
  X X X X X X X O X X X O X X X X X O X
  X X O O O X X X X . X X X X O O O O O
  X O . O O O O O X X X O O O . . . . .
  O O . O . . O X X . X O . . . . . . .`;
const EXCHANGED = ONE_SIDED.replace(/[XO]/g, (stone) => (stone === "X" ? "O" : "X"));

test.each([
  ["Black", ONE_SIDED],
  ["White", EXCHANGED],
])(
  "a large lead of %s's on a finished board is that of the count, whoever is to play",
  async (_, diagram) => {
    const start = gameFromDiagram(diagram, { komi: 0.5 });
    const { margin } = start.score();
    expect(Math.abs(margin)).toBeGreaterThan(60);
    for (const game of [start, start.play("pass")]) {
      const { score, winRate } = await engine.estimate(game, { playouts: 40, seed: 1 });
      expect(Math.abs(score - margin)).toBeLessThan(3);
      expect(winRate).toBeCloseTo(Number(margin > 0), 2);
    }
  },
);
