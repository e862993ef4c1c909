import { allPoints, Game, Position } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { poseProblem } from "../../api/problem.js";
import { rankTargets } from "../framing/ranking.js";
import { twoSidedFrame } from "../framing/two-sided.js";
import { corner } from "../testing/problems.js";
import { solveProblem } from "./solve.js";

/** The clock counts the solver's pauses. */
function solve(setup, toPlay, targets = rankTargets(setup)) {
  let spent = 0;
  const work = solveProblem(Game.start({ setup, toPlay }), targets, () => spent / 600);
  for (let step = work.next(); ; step = work.next(), spent++) if (step.done) return step.value;
}

/** Three liberties each, between a black wall on the left and a white one on the right. */
const RACE = corner(`
  . . . . . . . . . . .
  . X X X X X O O O O O
  . . X O O O X X X O .
  . . X . . . . . . O .`);

/** White has an eye, and one liberty in common with Black, who has two more. */
const EYE = corner(`
  . X X X X X . . . . . .
  . X O O O X O O O O O .
  . X O . O O X X X X O .
  . X O O O . X X . . O .`);

test("whoever moves first wins an even race, whichever chain is asked about", () => {
  const [white, black] = ["D2", "G2"];
  expect(solve(RACE, "black", [white])).toMatchObject({ result: "dies", loose: true });
  expect(solve(RACE, "white", [black])).toMatchObject({ result: "dies", loose: true });
  expect(solve(RACE, "black", [black])).toMatchObject({ result: "lives", goal: "live" });
  expect(solve(RACE, "black").moves).toContain("D1");
  expect(solve(RACE, "black").moves).not.toContain("J1");
});

test("a long chain with one eye is no safe wall: its liberties are counted too", () => {
  const { result, moves } = solve(EYE, "white", ["G2"]);
  expect(result).toBe("dies");
  expect(moves).not.toContain("F1");
  expect(solve(EYE, "black", ["C2"])).toMatchObject({ result: "dies", moves: ["F1"] });
});

test("a group with no friend outside has no two-sided region", () => {
  expect(twoSidedFrame(corner(`O O O O O . O \n X X X X O . . \n . . . X . . .`), "A2")).toEqual([]);
});

test("a ladder is proven on the whole board, unless it is broken", () => {
  const ladder = Position.empty(13).edit({ black: ["K11", "L10", "J11"], white: ["K10"] });
  expect(solve(ladder, "black", ["K10"])).toMatchObject({
    result: "dies",
    loose: false,
    region: allPoints(ladder),
  });
  const broken = ladder.edit({ white: ["D4", "C4", "D3", "M8"] });
  expect(solve(broken, "black", ["K10"]).loose).toBe(true);
});

const TWO_CORNERS =
  "SZ[13]AB[ab][bb][cb][db][da][hm][hl][hk][ik][jk][kk][lk][mk]AW[ac][bc][cc][dc][ec][eb][ea][im][il][jl][kl][ll][ml]";

test.each([
  ["the larger group that is shut in", "", "white"],
  ["where the answer is played", ";B[ba]", "black"],
  ["a circle on the last move", "CR[eb]", "black"],
  ["a comment that says to live", "C[Black to live]", "black"],
  ["one that says to kill", "C[White to play and kill]", "black"],
  ["one in Chinese", "C[黑先活]", "black"],
])("with no mark, the target is found by %s", (_, clue, color) => {
  const { diagram, targets } = poseProblem(`(;${TWO_CORNERS}${clue})`, {});
  expect(Position.fromDiagram(diagram).chain(targets[0])).toMatchObject({
    color,
    stones: { length: color === "black" ? 5 : 6 },
  });
});
