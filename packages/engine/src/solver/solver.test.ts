import { describe, expect, test } from "vitest";
import { frame, likelyTargets, Solver } from "./index.js";
import { DISPROOF, Graph, PROOF, SIZE } from "./search/graph.js";
import { Prover } from "./search/prover.js";
import { drawn, finish } from "./testing/problems.js";

function posed(diagram, toPlay?) {
  const game = drawn(`${". . . . . . . . .\n".repeat(4)}${diagram}`, toPlay);
  const [problem] = frame(game.position, likelyTargets(game.position)[0]).problems;
  return { game, problem, solver: new Solver(problem) };
}

const STRAIGHT_THREE = `
  O O O O O . . . .
  X X X X O . . . .
  . . . X O . . . .`;

describe("the textbook's shapes", () => {
  test.each([
    ["three in a row", "lives", "dies", STRAIGHT_THREE],
    ["four in a row", "lives", "lives", `O O O O O O . . . \n X X X X X O . . . \n . . . . X O . . .`],
    [
      "four in a square",
      "dies",
      "dies",
      `O O O O . . . . . \n X X X O . . . . . \n . . X O . . . . . \n . . X O . . . . .`,
    ],
    [
      "the bulky five",
      "lives",
      "dies",
      `O O O O O . . . . \n X X X O O . . . . \n . . X X O . . . . \n . . . X O . . . .`,
    ],
    ["an eye and a false eye", "dies", "dies", `O O O O O . . . . \n X X X O O . . . . \n . X . X O . . . .`],
    [
      "four bent round the corner",
      "lives",
      "ko",
      `O O O O O . . . . \n X X O O O . . . . \n . X X X O . . . . \n . . . X O . . . .`,
    ],
    ["a seki", "lives", "lives", `O O O O O O O . . \n X X X X X X O . . \n . O O O . X O . .`],
  ])("%s: %s if Black begins, %s if White does", (_, blackFirst, whiteFirst, diagram) => {
    const { game, solver } = posed(diagram);
    expect([game, game.play("pass")].map((each) => finish(solver.fate(each)))).toEqual([
      blackFirst,
      whiteFirst,
    ]);
  });

  test("the bent four in the corner is dead, as the attacker removes the ko threats first", () => {
    const { game, problem, solver } = posed(`
      O O O O . . . . .
      X X X O . . . . .
      . X X O O . . . .
      O X X X O . . . .
      O O . X O . . . .`);
    expect(finish(solver.fate(game))).toBe("dies");
    expect(finish(new Prover(problem, "finite").fate(game))).toBe("ko");
  });
});

test("the best move is the vital point, and a plain result needs no more moves", () => {
  const { game, solver } = posed(STRAIGHT_THREE);
  expect(finish(solver.line(game))).toEqual(["B1"]);
  expect(finish(solver.bestMove(game.play("pass")))).toBe("B1");
  expect(finish(solver.resistance(game.play("B1"), true))).toBeUndefined();
});

test("the losing side resists with a threat, which has to be answered", () => {
  const { game, solver } = posed(`O O O O O O . . . \n X X X X X O . . . \n . . . . X O . . .`, "white");
  const [threat, answer] = finish(solver.line(game));
  expect([threat, answer].sort()).toEqual(["B1", "C1"]);
});

test("seki is told from two eyes", () => {
  const seki = posed(`O O O O O O O . . \n X X X X X X O . . \n . O O O . X O . .`);
  const eyes = posed(`O O O O O O . . . \n X X X X X O . . . \n . . . . X O . . .`);
  const settled = posed(`O O O O O . . . . \n X X X X O . . . . \n . X . X O . . . .`);
  const dead = posed(`O O O O . . . . . \n X X X O . . . . . \n . . X O . . . . .`);
  const all = [seki, eyes, settled, dead];
  expect(all.map(({ game, solver }) => finish(solver.isSeki(game)))).toEqual([true, false, false, false]);
  expect(all.map(({ game, solver }) => finish(solver.makesTwoEyes(game)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("a region that is too large is refused", () => {
  const { game } = posed(STRAIGHT_THREE);
  const region = [..."ABCDEFGHJ"].flatMap((column) => [4, 5, 6, 7].map((row) => column + row));
  expect(() => new Solver({ position: game.position, target: "A2", region })).toThrow("at most 31");
});

test("a sweep keeps large proofs and forgets positions that were never read", () => {
  const graph = new Graph();
  const [unread, proven] = [1, 2].map((stones) => graph.add(~graph.find(stones, 4, 0), stones, 4, 0));
  graph.nodes[unread + PROOF] = graph.nodes[unread + DISPROOF] = 5;
  graph.nodes[proven + PROOF] = 0;
  graph.nodes[proven + SIZE] = 9;
  graph.sweep(3);
  expect(graph.find(1, 4, 0)).toBeLessThan(0);
  expect(graph.nodes[graph.find(2, 4, 0) + SIZE]).toBe(9);
});
