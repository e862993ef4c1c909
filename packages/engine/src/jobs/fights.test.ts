import { describe, expect, test } from "vitest";
import { toGameData } from "../api/game-data.js";
import { CELLS, Random } from "../board/index.js";
import { SIGNS } from "../playout/playout.js";
import { afterPassing, situationOf } from "../search/situation.js";
import { gameFromDiagram } from "../testing/diagram.js";
import { BENT_FOUR, FINISHED, NAKADE, SEKI } from "../testing/positions.js";
import { findFights, findLife } from "./fights.js";
import { pointOf } from "./job.js";

/** White's ten stones live with a move on C1, and die if Black gets there first. */
const UNSETTLED = `
  . . . . X O . . .
  . X . . X O . O .
  . . X . X O . . .
  . . . . X O O O O
  . X . . X O . . .
  X . . X X O O O .
  O X X X X X X O .
  O O O O O O X O O
  O . . . O O X O .`;

/** The fights that arise when all stones are thought alive, but for the chains on `doubted`. */
function fightsIn(diagram, doubted) {
  const game = gameFromDiagram(diagram);
  const situation = situationOf(toGameData(game));
  const { board } = situation;
  const stones = doubted.flatMap((point) => game.position.chain(point).stones);
  const opinion = new Float32Array(CELLS).map((_, cell) =>
    board.cells.includes(cell) && !stones.includes(pointOf(cell, board)) ? SIGNS[board.stones[cell]] : 0,
  );
  return { board, starts: [board, afterPassing(situation).board], fights: findFights(board, [opinion]) };
}

function livingAmong(diagram, doubted) {
  const { board, starts, fights } = fightsIn(diagram, doubted);
  expect(fights).toHaveLength(1);
  const work = findLife(fights[0], starts, new Random(1), 3000);
  let step = work.next();
  while (!step.done) step = work.next();
  return doubted.filter((point) => step.value.some((cell) => pointOf(cell, board) === point));
}

test("a board without doubt has no fight", () => {
  expect(fightsIn(FINISHED, []).fights).toEqual([]);
});

test("a doubt in open space is left unread", () => {
  expect(fightsIn(SEKI, ["B8"]).fights).toEqual([]);
});

describe("a reading finds life", () => {
  test.each([
    ["for both sides of a seki", SEKI, ["A2", "B1"], ["A2", "B1"]],
    [
      "in a seki with outside liberties",
      SEKI.replace(". . . X X O O O", "X X X X X O O O").replace("X X X X X X X O", ". . X X X X X O"),
      ["A2", "B1"],
      ["A2", "B1"],
    ],
    ["for a large group that needs the first move", UNSETTLED, ["A2"], ["A2"]],
  ])("%s", (_, diagram, doubted, living) => {
    expect(livingAmong(diagram, doubted)).toEqual(living);
  });

  test.each([
    ["one large eye", NAKADE, ["A7", "B8"], "A7"],
    ["a bent four in the corner", BENT_FOUR, ["B2", "A1"], "B2"],
    [
      "a few stones that need the first move",
      UNSETTLED.replace("O O O O O O X", "O O O O O X X").replace("O O X O .", "O X X O ."),
      ["A2"],
      "A2",
    ],
  ])("but not for %s", (_, diagram, doubted, dying) => {
    expect(livingAmong(diagram, doubted)).not.toContain(dying);
  });
});
