import { expect, test } from "vitest";
import { Board, columnOf, PASS, rowOf, WHITE } from "../board/index.js";
import { boardFromDiagram, cellNamed } from "../testing/diagram.js";
import { Features, globalFeatures, OPPONENT_SHIFT, SharedPlane, SidePlane } from "./features.js";

function pointsOn(board, word, plane) {
  const planes = new Features().read(board)[word];
  const cells = [...board.cells].filter((cell) => (planes[cell] >> plane) & 1);
  return cells
    .map((cell) => "ABCDEFGHJ"[columnOf(cell)] + (board.height - rowOf(cell)))
    .sort()
    .join(" ");
}
const own = (board, plane) => pointsOn(board, "sidePlanes", plane);
const opposing = (board, plane) => pointsOn(board, "sidePlanes", plane + OPPONENT_SHIFT);
const shared = (board, plane) => pointsOn(board, "sharedPlanes", plane);

const LADDER = `
  . . . . . . .
  . . X . . . .
  . X O . . . .
  . X . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .`;

test("a ladder marks its stones and the atari that starts it, for whoever is to play", () => {
  const board = boardFromDiagram(LADDER);
  expect([opposing(board, SidePlane.laddered), own(board, SidePlane.startsLadder)]).toEqual(["C5", "D5"]);
  board.toPlay = WHITE;
  expect([own(board, SidePlane.laddered), opposing(board, SidePlane.startsLadder)]).toEqual(["C5", "D5"]);
});

test("a ladder breaker turns the last liberty into an escape", () => {
  const board = boardFromDiagram(LADDER);
  board.place(cellNamed(board, "E2"), WHITE);
  board.play(cellNamed(board, "D5"));
  expect([own(board, SidePlane.laddered), own(board, SidePlane.escapes)]).toEqual(["", "C4"]);
  expect(opposing(board, SidePlane.captures)).toBe("C4");
});

test("a ko, a suicide and the moves since the last pass are marked", () => {
  const board = boardFromDiagram(`
    . X O . .
    X O . O .
    . X O . .`);
  for (const cell of [cellNamed(board, "E1"), PASS, cellNamed(board, "C2")]) board.play(cell);
  expect(shared(board, SharedPlane.ko)).toBe("B2");
  expect(own(board, SidePlane.libertiesAfter)).toBe("A1 A3");
  expect([0, 1, 2].map((age) => shared(board, SharedPlane.recent + age))).toEqual(["C2", "", ""]);
});

test("a false eye is no second eye", () => {
  const board = boardFromDiagram(`
    . X . X O . . . .
    X X X O O . . . .
    O O O O . . . . .
    . . . . . . . . .`);
  expect(shared(board, SharedPlane.eyeSpace)).toContain("B4");
  expect(shared(board, SharedPlane.twoEyes)).not.toContain("B4");
  const alive = boardFromDiagram(`
    . X . X O
    X X X X O
    O O O O O
    . . . . .`);
  expect(shared(alive, SharedPlane.twoEyes)).toBe("A3 A4 B3 B4 C3 C4 D3 D4");
});

test("komi is seen from the side to play, with the side of a draw that it lies on", () => {
  const board = new Board(9);
  expect([6.5, 7, 7.5].map((komi) => globalFeatures(board, komi))).toEqual([
    [-6.5, 9, 0.5],
    [-7, 9, 0],
    [-7.5, 9, -0.5],
  ]);
  board.toPlay = WHITE;
  expect(globalFeatures(board, 7.5)).toEqual([7.5, 9, 0.5]);
});
