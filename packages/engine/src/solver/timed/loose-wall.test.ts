import { Game } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { openBoard } from "../framing/open-board.js";
import { corner, finish } from "../testing/problems.js";
import { solveProblem } from "./solve.js";

function solve(diagram, target, toPlay, clock = () => 0) {
  return finish(solveProblem(Game.start({ setup: corner(diagram), toPlay }), [target], clock));
}

/** White attacks A2, and the clock counts the solver's pauses. */
function solveWithin(pauses, diagram) {
  let spent = 0;
  const work = solveProblem(
    Game.start({ setup: corner(diagram), toPlay: "white" }),
    ["A2"],
    () => spent / pauses,
  );
  for (let step = work.next(); ; step = work.next(), spent++) if (step.done) return step.value;
}

const ONE_EYE = `
  O O O O . . .
  X X X O O . .
  . X X X . . .`;

test("the open board begins beyond the gaps in the wall, and beyond its end", () => {
  const open = openBoard(corner(`O . O . . \n . . . . O \n . . . . . \n X X . . .`), "white");
  expect(["B4", "D2", "E1", "B5", "F2"].map((point) => open.has(point))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});

test("a group with one eye lives by getting out, and the answer says where", () => {
  const diagram = `
    O O . . . O
    X X X X X O
    X X O O O O
    . X O . O .`;
  const { result, moves, exits, loose } = solve(diagram, "A2", "black");
  expect({ result, loose }).toEqual({ result: "lives", loose: true });
  expect(moves).toContain("D4");
  expect(exits).toContain("D5");
});

test("no move is said to kill a group that then runs out", () => {
  const diagram = `
    O O . . . . . O
    X X X X X X X O
    X X O O O O O O
    . X O . O . . .`;
  expect(solveWithin(500, diagram)).toMatchObject({ result: "unknown", moves: [] });
});

test("a gap that one move closes does not save the group", () => {
  const diagram = `
    O O . O O O
    X X X X X O
    X X O O O O
    . X O . O .`;
  const { result, moves } = solveWithin(500, diagram);
  expect([result, moves.includes("C4")]).toEqual(["dies", true]);
});

test("a crawl along the first line is no way out", () => {
  expect(solve(ONE_EYE, "A2", "black")).toMatchObject({ result: "dies", moves: [], complete: true });
});

test("a group is not called dead while some region is still unread", () => {
  let pauses = 0;
  expect(solve(ONE_EYE, "A2", "black", () => pauses++ / 3)).toMatchObject({
    result: "unknown",
    reason: "time",
  });
});
