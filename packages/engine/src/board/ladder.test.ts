import { expect, test } from "vitest";
import { boardFromDiagram, cellNamed } from "../testing/diagram.js";
import { BLACK, isCaughtInLadder, ladderAttack, startsLadder, WHITE } from "./index.js";

const LADDER = `
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . X O . . . . . .
  . . X X . . . . .
  . . . . . . . . .`;

test("only the atari from the right side starts the ladder", () => {
  const board = boardFromDiagram(LADDER);
  const stone = cellNamed(board, "C3");
  expect(ladderAttack(board, stone)).toBe(cellNamed(board, "C4"));
  expect(startsLadder(board, stone, cellNamed(board, "D3"))).toBe(false);
});

test("a stone on the way breaks the ladder", () => {
  const board = boardFromDiagram(LADDER);
  board.play(cellNamed(board, "C4"), BLACK);
  expect(isCaughtInLadder(board, cellNamed(board, "C3"))).toBe(true);
  board.place(cellNamed(board, "G7"), WHITE);
  expect(isCaughtInLadder(board, cellNamed(board, "C3"))).toBe(false);
});

test("capturing a chasing stone is an escape", () => {
  const board = boardFromDiagram(`
    . . . . .
    . . . . .
    . O . . .
    O X X . .
    . O O X .`);
  expect(isCaughtInLadder(board, cellNamed(board, "B1"))).toBe(true);
  board.place(cellNamed(board, "C3"), WHITE);
  expect(isCaughtInLadder(board, cellNamed(board, "B1"))).toBe(false);
});
