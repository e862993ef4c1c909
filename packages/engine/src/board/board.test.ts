import { formatPoint, Game } from "@hinoki-go/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isSelfAtari } from "../playout/self-atari.js";
import { boardFromDiagram, cellNamed } from "../testing/diagram.js";
import { AROUND, BLACK, Board, capturesAt, columnOf, countArea, EMPTY, firstStep } from "./index.js";
import { libertiesAfter, ORTHOGONAL, PASS, Random, rowOf, waysTo, WHITE } from "./index.js";

const COLORS = [undefined, "black", "white"];
const side = fc.integer({ min: 2, max: 7 });
const sizes = fc.oneof(fc.tuple(side, side), fc.constant([19, 2]), fc.constant([2, 19]));

test("random games go exactly as in the rules package", () => {
  const property = fc.property(sizes, fc.nat(), ([width, height], seed) => {
    const random = new Random(seed);
    const board = new Board(width, height);
    const name = (cell) => formatPoint(columnOf(cell), rowOf(cell), board);
    let game = Game.start({ size: { width, height }, komi: 0, rules: { ko: "simple" } });
    const hashes = new Map();
    for (let turn = 0; turn < 90; turn++) {
      const cell = board.empties[random.below(board.emptyCount)];
      const { toPlay } = board;
      expect(board.isLegal(cell)).toBe(!game.refusal(name(cell)));
      if (!board.isLegal(cell)) {
        board.play(PASS);
        game = game.play("pass");
        continue;
      }
      const foreseen = [libertiesAfter(board, cell, toPlay, 4), capturesAt(board, cell, toPlay)];
      const selfAtari = isSelfAtari(board, cell, toPlay);
      board.play(cell);
      game = game.play(name(cell));
      expect(foreseen).toEqual([Math.min(4, board.liberties(cell)), game.captured.length]);
      expect(selfAtari).toBe(board.liberties(cell) === 1 && game.captured.length === 0);
      expect(hashes.get(board.hash) ?? `${game.position}`).toBe(`${game.position}`);
      hashes.set(board.hash, `${game.position}`);
    }
    for (const cell of board.cells) {
      const chain = game.position.chain(name(cell));
      expect(COLORS[board.stones[cell]]).toBe(chain?.color);
      expect(board.liberties(cell)).toBe(chain?.liberties.length ?? 0);
      expect(board.chainSize(cell)).toBe(chain?.stones.length ?? 0);
      expect(board.libertySum(cell)).toBe(
        (chain?.liberties ?? []).reduce((sum, at) => sum + cellNamed(board, at), 0),
      );
      expect(board.shapes[cell]).toBe(
        AROUND.reduce((shape, step, i) => shape | (board.stones[cell + step] << (2 * i)), 0),
      );
    }
    expect(countArea(board)).toBe(game.score().margin);
    expect(board.captureLead).toBe(game.captures.black - game.captures.white);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a ko may be retaken only after another move", () => {
  const board = boardFromDiagram(`
    . X O .
    X O . O
    . X O .`);
  const before = board.hash;
  board.play(cellNamed(board, "C2"), BLACK);
  expect(board.isLegal(cellNamed(board, "B2"))).toBe(false);
  board.play(PASS);
  board.play(PASS);
  expect(board.isLegal(cellNamed(board, "B2"))).toBe(true);
  board.play(cellNamed(board, "B2"));
  expect(board.hash).toBe(before);
});

test("a copy shares nothing with its source", () => {
  const board = new Board(9);
  const copy = new Board(19).copyFrom(board);
  copy.play(cellNamed(copy, "E5"), WHITE);
  expect([board.emptyCount, copy.emptyCount, board.stones[cellNamed(board, "E5")]]).toEqual([81, 80, EMPTY]);
});

test("the ways of a shape lead to the neighbors that hold the stone", () => {
  for (let shape = 0; shape < 256; shape++) {
    const steps = [];
    for (let ways = waysTo(shape, WHITE); ways !== 0; ways &= ways - 1) steps.push(firstStep(ways));
    expect(steps).toEqual([...ORTHOGONAL].filter((_, i) => ((shape >> (2 * i)) & 3) === WHITE));
  }
});
