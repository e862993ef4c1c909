import { allPoints, parsePoint, Position } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { puzzleText } from "../language/en/puzzle.js";
import { loadPuzzle } from "../puzzle/collection.js";
import { judgeOf } from "../puzzle/judge-of.js";
import { remarkOn } from "../puzzle/remark.js";
import { finish } from "../puzzle/testing/finish.js";
import { hintArea, hintIdea } from "./hint.js";
import { judgeOfOwn } from "./own-judge.js";
import { Turn, turnPuzzle } from "./turn.js";

const TURNS = [0, 1, 2, 3, 4, 5, 6, 7];
const IDS = ["0-1", "0-20", "1-1", "1-2", "1-77", "2-5", "2-100"];

const own = (diagram, more) => ({
  id: "a",
  diagram: diagram.replaceAll(" ", "\n"),
  toPlay: "black",
  move: 9,
  ...more,
});
const mistake = (diagram, best, played, more = {}) =>
  own(diagram, { kind: "mistake", played, accepted: [best], line: [best], punishment: [], ...more });

const answersOf = (judge) =>
  (judge.region ?? allPoints(judge.start.position))
    .filter((point) => !judge.start.refusal(point))
    .filter((point) => finish(judge.rule(judge.start.play(point))).verdict !== "failed")
    .sort();

test("the eight turns of a rectangle are all different, and keep neighbors together", () => {
  const position = Position.fromDiagram("XX.\nO..");
  const turned = TURNS.map((by) => new Turn(position, by).position(position));
  expect(new Set(turned.map(String)).size).toBe(8);
  expect(turned[0].equals(position)).toBe(true);
  expect(turned[5].equals(Position.fromDiagram("..\nX.\nXO"))).toBe(true);
  for (const each of turned) expect(each.chain(each.stones("black")[0]).liberties).toHaveLength(2);
});

test.each(IDS)(
  "puzzle %s, turned, has the turned answers, and the area of its hint holds one",
  async (id) => {
    const puzzle = await loadPuzzle(id);
    const answers = answersOf(await judgeOf(puzzle));
    for (const by of [3, 6]) {
      const judge = await judgeOf(turnPuzzle(puzzle, by));
      const turned = answers.map(new Turn(puzzle.game.position, by).point).sort();
      expect(answersOf(judge)).toEqual(turned);
      const area = finish(hintArea(judge, judge.start));
      expect(area.some((point) => turned.includes(point))).toBe(true);
      expect(area.length).toBeGreaterThan(1);
      expect(finish(hintIdea(judge))).not.toBe("reading");
    }
  },
);

test("every stone of the group is marked, in all its chains", async () => {
  const judge = await judgeOf(await loadPuzzle("2-2"));
  const marked = judge.notes(judge.start).marks.map(({ point }) => point);
  expect(marked.sort()).toEqual(["B2", "C2", "D2", "E1", "E2"]);
  const other = await judgeOf(await loadPuzzle("2-1"));
  expect(
    other
      .notes(other.start)
      .marks.map(({ point }) => point)
      .sort(),
  ).toEqual(["R17", "R18", "S17", "T18"]);
});

test("an own mistake accepts each good move, punishes the one of the game, and fails the rest", () => {
  const more = {
    accepted: ["C2", "A1"],
    line: ["C2", "D2", "D1"],
    punishment: ["C2", "D1"],
    toPlay: "white",
  };
  const judge = judgeOfOwn(mistake("X... .... ....", "C2", "B3", more), 1);
  const rule = (point) => finish(judge.rule(judge.start.play(point)));
  expect([judge.start.toPlay, judge.notes(judge.start).marks]).toEqual([
    "white",
    [{ point: "C3", type: "cross" }],
  ]);
  expect(["B2", "D1", "C3", "A3"].map(rule)).toEqual([
    { verdict: "solved", reply: "A2" },
    { verdict: "solved" },
    { verdict: "failed", reply: "B2" },
    { verdict: "failed" },
  ]);
  expect(finish(judge.line(judge.start))).toEqual(["B2", "A2", "A1"]);
});

test("the answer that is named to the move of the game is the first of its punishment", () => {
  const punishment = ["C2", "D1", "D2"];
  const judge = judgeOfOwn(mistake("X... .... ....", "C2", "B3", { punishment }), 0);
  let game = judge.start.play("B3");
  for (const point of punishment) {
    game = game.play(point);
    const { detail } = remarkOn({ judge, game, verdict: "failed" }, true, puzzleText.english);
    expect(detail).toBe("White answers at C2.");
  }
});

test("an own moment of life and death is solved for White too, in any turn", () => {
  const region = ["A4", "B4", "C4", "D4", "A3", "B3", "C3", "D3"];
  const more = { kind: "life-and-death", toPlay: "white", played: "A4", goal: "live", target: "A3", region };
  const puzzle = own("...OX. OOOOX. XXXXX. ......", more);
  const turn = (by) => new Turn({ width: 6, height: 4 }, by).point("B4");
  for (const by of TURNS) expect(answersOf(judgeOfOwn(puzzle, by))).toEqual([turn(by)]);
});

test.each([
  ["capture", "OX... ..... ..... ..... .....", "A4", "E1"],
  ["rescue", "XO... ..... ..... ..... .....", "A4", "E1"],
  ["threat", "O.... ..... ..... ..... .....", "A4", "E1"],
  ["connection", "X.... ..... X.... ..... .....", "A4", "E1"],
  ["nearby", "XX... X.... ..... ..... .....", "B4", "C3"],
  ["elsewhere", "..... ..... ..... ..... .....", "A4", "E1"],
  ["play on", "..... ..... ..... ..... .....", "A4", "pass"],
])("the hint for a better move says %s", (idea, diagram, best, played) => {
  const judge = judgeOfOwn(mistake(diagram, best, played), 0);
  expect(finish(hintIdea(judge))).toBe(idea);
  const area = finish(hintArea(judge, judge.start));
  expect([area.length, area.includes(best), area.includes(played)]).toEqual([6, true, false]);
  expect(area.every((point) => parsePoint(point, judge.start.position).x <= 3)).toBe(true);
});
