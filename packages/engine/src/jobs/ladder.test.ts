import { Game } from "@hinoki-go/rules";
import { afterAll, expect, test } from "vitest";
import { Board, columnOf, Random, rowOf } from "../board/index.js";
import { createEngine, RANKS } from "../index.js";
import { cellNamed } from "../testing/diagram.js";
import { rungOf } from "./ladder.js";
import { drawIdeas } from "./temperament.js";

const engine = await createEngine({ seed: 1 });
afterAll(() => engine.dispose());

test("each rung is steadier than the one below", () => {
  for (const [step, rank] of RANKS.slice(1).entries()) {
    const [weaker, stronger] = [rungOf(RANKS[step]), rungOf(rank)];
    expect(stronger.temperament.whim).toBeLessThan(weaker.temperament.whim);
    expect(stronger.temperament.oversight).toBeLessThanOrEqual(weaker.temperament.oversight);
  }
});

test("no rung thinks of the first line in the opening, unless that is the natural move", () => {
  const board = new Board(19);
  board.play(cellNamed(board, "C3"));
  const candidates = [...board.cells].filter((cell) => board.isLegal(cell));
  const random = new Random(1);
  const linesOf = (natural) => {
    const moves = candidates.map((cell) => ({ cell, appeal: cell === cellNamed(board, natural) ? 500 : 1 }));
    const ideas = Array.from({ length: 300 }, () =>
      drawIdeas(moves, board, rungOf("25k").temperament, random),
    );
    return ideas.map(([cell]) =>
      Math.min(columnOf(cell), rowOf(cell), 18 - columnOf(cell), 18 - rowOf(cell)),
    );
  };
  expect(linesOf("D4")).not.toContain(0);
  expect(linesOf("C1")).toContain(0);
});

test("a rank must be one of the ladder, and stands in place of a level", async () => {
  const game = Game.start({ size: 9 });
  await expect(engine.move(game, { rank: "26k" })).rejects.toThrow('"rank" must be a rank from 25k up to');
  await expect(engine.move(game, { rank: "5k", level: "easy" })).rejects.toThrow("not both");
});
