import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Game, Position } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { seededDice } from "./dice.js";
import { GtpProgram } from "./gtp-program.js";
import { noviceMove } from "./novice.js";
import { playOpening } from "./opening.js";
import { playGame } from "./play-game.js";
import { appendResult, readResults, summarize, winRateInterval } from "./results.js";

const scripted = (moves) => ({
  ask: async (request) => (request.startsWith("genmove") ? moves.shift() : ""),
  cpuSeconds: () => -moves.length,
});

test.each([
  [["C3", "PASS"], ["A1", "pass"], "black", "count"],
  [["C3", "resign"], ["A1"], "white", "resignation"],
  [["C3"], ["C3"], "black", "illegal move"],
  [["Z9"], [], "white", "illegal move"],
])("Black's %j against White's %j is won by %s, by %s", async (black, white, winner, by) => {
  const asked = black.length;
  const players = { black: scripted(black), white: scripted(white) };
  const outcome = await playGame(Game.start({ size: 5 }), players, { deadStones: async () => ["A1"] });
  expect(outcome).toMatchObject({ winner, by, effort: { black: { moves: asked, cpuSeconds: asked } } });
});

test("the referee ends a game only after seeing the same leader six times in a row", async () => {
  const column = (letter) => scripted([1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => letter + row));
  const clearLeader = async ({ moveNumber }) => (moveNumber === 6 ? undefined : "white");
  const outcome = await playGame(
    Game.start({ size: 9 }),
    { black: column("C"), white: column("G") },
    { clearLeader },
    5,
  );
  expect([outcome.winner, outcome.by, outcome.game.moveNumber]).toEqual(["white", "referee", 13]);
});

test("a program that ends is reported with its last words", async () => {
  const program = new GtpProgram(`"${process.execPath}" -e "console.error('out of tea')"`);
  await expect(program.ask("name")).rejects.toThrow(/failed at "name": it ended. out of tea/);
});

test("openings vary from pair to pair, and repeat for the same pair", () => {
  const openings = [0, 0, 1, 2, 3].map((pair) => `${playOpening(Game.start({ size: 19 }), pair).position}`);
  expect([openings[0] === openings[1], new Set(openings).size]).toEqual([true, 4]);
});

test("a log resumes its own match only", () => {
  const folder = mkdtempSync(join(tmpdir(), "arena-"));
  const log = join(folder, "log.jsonl");
  for (const points of [1, 1, 0.5, 0]) {
    appendResult(log, { match: "a against b", points, by: "count", moves: [10, 20], cpuSeconds: [5, 4] });
  }
  expect(summarize(readResults(log, "a against b"), ["a", "b"])).toBe(
    "The first won 2.5 of 4: 63% (95% interval 22% to 91%); 4 by count\n" +
      "CPU 20.0 s, 0.500 s a move: a\nCPU 16.0 s, 0.200 s a move: b",
  );
  expect(() => readResults(log, "a against c")).toThrow("holds another match");
  rmSync(folder, { recursive: true });
});

test("the interval is Wilson's", () => {
  expect(winRateInterval(20, 20)).toEqual([expect.closeTo(0.839), expect.closeTo(1)]);
});

test.each([
  ["captures", ". . . .\n. X . .\nX O X .\n. . . .", "B1"],
  ["escapes from atari", ". . . .\n. O . .\nO X . .\n. O . .", "C2"],
  ["keeps its eyes", ". X X X\nX X X X\nX X X .", "pass"],
])("the novice %s", (_, diagram, point) => {
  expect(noviceMove(Game.start({ setup: Position.fromDiagram(diagram) }), seededDice(""))).toBe(point);
});
