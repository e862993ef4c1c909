// What scripts and GTP controllers got from the first release's `hinoki-engine`. Add to it; change nothing.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../site/testing/command.js";
import { runNode } from "../../support/run.js";
import { ENGINE_COMMAND, GAME, PROBLEM } from "../checkout.js";

function engine(line: string, input?: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "problems.sgf"), `(;SZ[9]AB[ee]AW[aa])${PROBLEM}`);
  writeFileSync(join(cwd, "games.sgf"), `(;SZ[5];B[cc])${GAME}`);
  writeFileSync(join(cwd, "japanese.sgf"), "(;SZ[5]KM[0.5]RU[Japanese]AB[ca:ce]AW[da:de];B[ac];W[];B[])");
  return runNode([ENGINE_COMMAND, ...line.split(" ").filter(Boolean)], { cwd, input });
}

const DIALOGUE = `
  protocol_version => = 2
  7 name => =7 Hinoki
  frobnicate => ? unknown command
  boardsize 20 => ? unacceptable size
  boardsize 19 => =
  fixed_handicap 3 => = D4 D16 Q16
  fixed_handicap 2 => ? board not empty
  clear_board => =
  place_free_handicap 2 => = D4 Q16
  boardsize 5 => =
  set_free_handicap A2 C3 => =
  undo => ? cannot undo
  play w A1 => =
  play b B1 => =
  captures black => = 1
  is_legal w A1 => = 0
  play w A1 => ? illegal move
  play w C3 => ? illegal move
  undo => =
  list_stones white => = A1
  showboard => = | . . . . . | . . . . . | . . X . . | X . . . . | O . . . .
  time_settings 600 30 5 => =
  time_left b 500 0 => =
  loadsgf none.sgf => ? cannot load file: Cannot read none.sgf. There is no such file.
  loadsgf japanese.sgf 1 => = black
  list_stones black => = C1 C2 C3 C4 C5
  loadsgf japanese.sgf => = white
  boardsize 7 => =
  ${[..."1234567"].map((row) => `play b D${row} => =\nplay w E${row} => =`).join("\n")}
  play b B4 => =
  play w G4 => =
  play w F4 => =
  play w A7 => =
  final_status_list dead => = A7
  final_score => = B+8.5
  komi 10 => =
  final_score => = W+1
  quit => =`;

test("gtp answers as it did", async () => {
  const lines = DIALOGUE.trim().split(/\n\s*/);
  const commands = lines.map((line) => line.split(" => ")[0]);
  const { out, status } = await engine("gtp --seed 1", commands.join("\n"));
  const responses = out.split("\n\n").map((response) => response.trim().replace(/ ?\n/g, " | "));
  expect(commands.map((command, index) => `${command} => ${responses[index]}`)).toEqual(lines);
  expect(status).toBe(0);
});

test("gtp takes its flags, and with a seed repeats its moves", async () => {
  const flags = "gtp --level medium --playouts 50 --seed 3 --capture-dead --no-resign --no-network";
  const commands = "boardsize 9\ngenmove b\nreg_genmove w\nkgs-genmove_cleanup w\n";
  const { out } = await engine(flags, commands);
  expect(out).toMatch(/^= \n\n(= [A-J]\d\n\n){3}$/);
  expect((await engine(flags, commands)).out).toBe(out);
  const timed = await engine("gtp --time 0.1 --ponder", "boardsize 9\ngenmove b\nknown_command version\n");
  expect(timed).toMatchObject({ out: expect.stringMatching(/^= \n\n= [A-J]\d\n\n= true\n\n$/), status: 0 });
});

test("solve prints its result as JSON", async () => {
  const { out, status } = await engine(
    "solve problems.sgf --problem 2 --target B8 --to-play white --time 100 --json",
  );
  expect(status).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    result: "lives",
    moves: ["B9"],
    complete: true,
    target: "B8",
    toPlay: "white",
    goal: "live",
    region: ["A8", "A9", "B8", "B9", "C8", "C9", "D8", "D9"],
    exits: [],
    loose: false,
  });
});

test("review prints its result as JSON", async () => {
  const { out, status } = await engine("review games.sgf --game 2 --time 1 --json");
  expect(status).toBe(0);
  const review = JSON.parse(out);
  expect(Object.keys(review)).toEqual(["winRate", "score", "mistakes", "scoreMistakes"]);
  expect([review.winRate.length, review.score.length]).toEqual([7, 7]);
  expect(review.winRate.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  expect(review.winRate[6]).toBeLessThan(0.3);
  // How many it finds in a second depends on the machine.
  for (const { move, ...mistake } of [...review.mistakes, ...review.scoreMistakes]) {
    expect(mistake).toMatchObject({
      color: move % 2 ? "black" : "white",
      played: ["A9", "E5", "J9", "C3", "A1", "G7"][move - 1],
      better: mistake.continuation[0],
      cost: expect.any(Number),
      points: expect.any(Number),
    });
  }
});

test.each([
  ["--version", 0, /^\d+\.\d+\.\d+\n$/],
  ["review --help", 0, /^Usage: hinoki-engine review /],
  ["solve none.sgf", 1, /^$/],
  ["solve problems.sgf --nope", 2, /^$/],
  ["", 2, /^$/],
])("hinoki-engine %s ends with %i", async (line, status, out) => {
  expect(await engine(line)).toEqual({
    status,
    out: expect.stringMatching(out),
    err: expect.stringMatching(status ? /^hinoki-engine: / : /^$/),
  });
});
