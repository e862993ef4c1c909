import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { solve as command } from "../cli/solve.js";
import { drawn } from "../solver/testing/problems.js";
import { createEngine } from "./engine.js";

const engine = await createEngine({ worker: false, network: false });
afterAll(() => engine.dispose());

/** Black has three points in a row in the top left corner. */
const STONES = "SZ[9]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]";
const LOOSE = "(;SZ[19]AB[ab][bb][cb][db]AW[bc][cc][dc][eb][fc][be]PL[W])";

test("it finds the group, the region and the side to play, and says so", async () => {
  expect(await engine.solve(`(;${STONES};W[ba];B[aa])`)).toMatchObject({
    result: "dies",
    moves: ["B9"],
    complete: true,
    toPlay: "white",
    goal: "kill",
    region: ["A8", "A9", "B8", "B9", "C8", "C9", "D8", "D9"],
    loose: false,
  });
});

test.each([
  ["PL", `(;${STONES}PL[W])`, {}, "dies"],
  ["a comment", `(;${STONES}C[White to play])`, {}, "dies"],
  ["a later set-up node", `(;SZ[9];${STONES.slice(5)}PL[W])`, {}, "dies"],
  ["the option", `(;${STONES}PL[W])`, { toPlay: "black" }, "lives"],
  ["default", `(;${STONES})`, {}, "lives"],
])("the side to play comes from %s", async (_, sgf, options, result) => {
  expect(await engine.solve(sgf, options)).toMatchObject({ result, moves: ["B9"] });
});

test("a side that fails whatever it plays has no moves", async () => {
  expect(await engine.solve(`(;${STONES}AW[ba]PL[B])`)).toMatchObject({ result: "dies", moves: [] });
});

test("a loose wall is closed by assumption", async () => {
  const solution = await engine.solve(LOOSE, { timeMs: 200_000 });
  expect(solution).toMatchObject({ result: "dies", loose: true, complete: true });
  expect(solution.region).toContain("A17");
}, 300_000);

test("a ko that was just taken cannot be retaken without a threat", async () => {
  const game = drawn(`
    . . . . . . .
    O O O O O O .
    X X X O O O .
    . X O . O . .`).play("D1");
  const region = ["A1", "B1", "C1", "D1"];
  expect(await engine.solve(game, { target: "A2", region })).toMatchObject({ result: "dies" });
});

test("it does not guess when time or room runs out", async () => {
  expect(await engine.solve(LOOSE, { timeMs: 0.001 })).toMatchObject({
    result: "unknown",
    reason: "time",
    moves: [],
  });
  const wall = [..."bcdefghijklmnopqr"].map((column) => `[${column}j]`).join("");
  expect(await engine.solve(`(;AB${wall}AW[aa])`, { target: "K10" })).toMatchObject({
    result: "unknown",
    reason: "too-large",
  });
});

test.each([
  [`(;${STONES})`, { target: "J1" }, "no stone on the target, J1"],
  [`(;${STONES})`, { target: "T19" }, "not a point of this 9×9 board"],
  [`(;${STONES}AB[zz])`, {}, "AB[zz]"],
  ["(;SZ[9])", {}, "stones of both colors"],
])("a faulty problem is explained: %#", async (sgf, options, message) => {
  await expect(engine.solve(sgf, options)).rejects.toThrow(message);
});

test("the command prints for programs and for people", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hinoki-"));
  const file = join(folder, "three.sgf");
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  writeFileSync(file, `(;${STONES})`);
  await command.run([file, "--target", "a8", "--to-play", "white", "--json"]);
  await command.run([file]);
  rmSync(folder, { recursive: true });
  expect(JSON.parse(log.mock.calls[0][0])).toMatchObject({ result: "dies", moves: ["B9"] });
  expect(log.mock.calls[1][0]).toMatch(/^Black to save the chain at A8\.\nIt lives after B9\.\n\nAssumed: /);
  log.mockRestore();
});
