import { describe, expect, test } from "vitest";
import { BLACK, Board, CELLS, PASS, Random, WHITE } from "../board/index.js";
import { boardFromDiagram, cellNamed } from "../testing/diagram.js";
import { BENT_FOUR, NAKADE, SEKI } from "../testing/positions.js";
import { DEAD_AS_IT_STANDS, vitalPoint } from "./nakade.js";
import { Playout } from "./playout.js";
import { IS_URGENT, isEye } from "./shapes.js";

function ownershipIn(diagram) {
  const board = boardFromDiagram(diagram);
  const playout = new Playout(new Random(1));
  const ownership = new Float32Array(CELLS);
  for (let i = 0; i < 200; i++) {
    playout.board.copyFrom(board).toPlay = i % 2 ? BLACK : WHITE;
    playout.finish(ownership, 1 / 200);
  }
  return (point) => ownership[cellNamed(board, point)];
}

test.each([
  [2, 2],
  [9, 9],
  [19, 5],
])("playouts on %i×%i make only legal moves, and fill no eye", (width, height) => {
  const playout = new Playout(new Random(1));
  for (let i = 0; i < 30; i++) {
    const board = new Board(width, height);
    playout.board.copyFrom(board);
    playout.finish(new Float32Array(CELLS), 1);
    const faults = playout.moves.slice(0, playout.length).filter((cell) => {
      const isFault = cell !== PASS && (!board.isLegal(cell) || isEye(board.shapes[cell], board.toPlay));
      board.play(cell);
      return isFault;
    });
    expect([...faults]).toEqual([]);
    expect(board.passes === 2 || playout.length === 3 * width * height).toBe(true);
  }
});

test("playouts leave a seki standing", () => {
  const owner = ownershipIn(SEKI);
  expect(owner("B1")).toBeGreaterThan(0.9);
  expect(owner("B2")).toBeLessThan(-0.9);
  expect(Math.abs(owner("A1"))).toBeLessThan(0.1);
});

test("playouts kill by nakade, and kill a bent four in the corner", () => {
  expect(ownershipIn(NAKADE)("A7")).toBeGreaterThan(0.7);
  expect(ownershipIn(BENT_FOUR)("B2")).toBeGreaterThan(0.5);
});

describe.each([
  ["straight three", "C3 D3 E3", "D3"],
  ["pyramid", "C3 D3 E3 D4", "D3"],
  ["bulky five", "C3 D3 E3 C4 D4", "D3"],
  ["rabbity six", "C3 D3 E3 D2 D4 C4", "D3"],
  ["bent four in the corner", "A2 A1 B1 C1", "B1"],
  ["square", "C3 D3 C4 D4", DEAD_AS_IT_STANDS],
  ["straight four", "A1 B1 C1 D1", 0],
  ["bent four on the side", "C2 C1 D1 E1", 0],
  ["rectangular six", "C3 D3 E3 C4 D4 E4", 0],
])("the eye space %s", (_, points, vital) => {
  test("has its known vital point, or none", () => {
    const board = new Board(9);
    const cells = Uint16Array.from(points.split(" "), (point) => cellNamed(board, point));
    expect(vitalPoint(board, cells, 0, cells.length)).toBe(
      typeof vital === "string" ? cellNamed(board, vital) : vital,
    );
  });
});

test("shapes tell a cut from a quiet point, and an eye from a false one", () => {
  const board = boardFromDiagram(`
    . X . X . X O
    X X X X X O .
    . . . . . . .
    . X O . . . .
    . O . . . . .
    . . . . . . .`);
  const shape = (point) => board.shapes[cellNamed(board, point)];
  expect([IS_URGENT[shape("C2")], IS_URGENT[shape("F2")]]).toEqual([1, 0]);
  expect(["A6", "C6", "E6"].map((point) => isEye(shape(point), BLACK))).toEqual([true, true, false]);
});
