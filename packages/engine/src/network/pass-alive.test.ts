import { formatPoint, passAlive, Position } from "@hinoki-go/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { carelessMove } from "../../training/positions/careless-play.js";
import { BLACK, Board, CELLS, columnOf, Random, rowOf, WHITE } from "../board/index.js";
import { boardFromDiagram, cellNamed } from "../testing/diagram.js";
import { markPassAlive } from "./pass-alive.js";

function ownersOf(board) {
  const owners = new Uint8Array(CELLS);
  markPassAlive(board, BLACK, owners);
  markPassAlive(board, WHITE, owners);
  return owners;
}

test("two eyes live, with the dead stone in one of them; one eye does not", () => {
  const board = boardFromDiagram(`
    . X O . X O .
    X X X X X O O
    . . . . . . .`);
  const owners = ownersOf(board);
  const at = (point) => owners[cellNamed(board, point)];
  expect(["A3", "B3", "C3", "D3", "F3", "G3"].map(at)).toEqual([BLACK, BLACK, BLACK, BLACK, 0, 0]);
});

test("the living stones are those that the rules package finds", () => {
  let living = 0;
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 9 }), fc.nat(), (size, seed) => {
      const board = new Board(size);
      const random = new Random(seed);
      while (board.moveCount < size * size * 1.2) board.play(carelessMove(board, random));
      const points = (keep) =>
        [...board.cells].filter(keep).map((cell) => formatPoint(columnOf(cell), rowOf(cell), board));
      const [black, white] = [BLACK, WHITE].map((side) => points((cell) => board.stones[cell] === side));
      const owners = ownersOf(board);
      const found = points((cell) => owners[cell] !== 0 && owners[cell] === board.stones[cell]);
      expect(found.sort()).toEqual(passAlive(Position.empty(size).edit({ black, white })).sort());
      living += found.length;
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(living).toBeGreaterThan(300);
});
