import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSgf } from "@hinoki-go/rules/sgf";
import { expect, onTestFinished, test } from "vitest";
import { readArguments, timeFlag, wholeNumberFlag } from "./command.js";
import { readRecordFile } from "./record-file.js";
import { reviewWriter } from "./review-output.js";

function run(args, input = "") {
  const flags = ["--import=tsx", "--conditions=@hinoki-go/source", join(import.meta.dirname, "main.ts")];
  return spawnSync(process.execPath, [...flags, ...args.split(" ")], { input, encoding: "utf8" });
}

test("gtp answers until quit, and a seed repeats its moves", () => {
  const talk = () =>
    run("gtp --playouts 30 --seed 5", "1 name\nboardsize 9\ngenmove b\ngenmove w\nquit\nname\n");
  const { stdout, status } = talk();
  expect(stdout).toMatch(/^=1 Hinoki\n\n= \n\n(= [A-J]\d\n\n){2}= \n\n$/);
  expect([talk().stdout, status]).toEqual([stdout, 0]);
});

test("--help describes a command, and a bad flag is named", () => {
  expect(run("gtp --help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--level LEVEL") });
  expect(run("gtp --level dan")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining('--level must be one of beginner, easy, medium, strong, not "dan".'),
  });
  expect(run("gtp --rank 31k")).toMatchObject({ status: 2, stderr: expect.stringContaining("25k, 24k") });
});

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "hinoki-review-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return (name) => join(folder, name);
}

test("review takes many files, goes on past a bad one, and writes them with comments", () => {
  const at = folderWith({
    "a.sgf": "(;SZ[9]C[Mine];B[ee];W[aa])",
    "bad.sgf": "Dear Ann",
    "b.sgf": "(;SZ[5];B[cc])",
  });
  const { status, stdout, stderr } = run(
    `review ${at("a.sgf")} ${at("bad.sgf")} ${at("b.sgf")} --time 0.2 --json --sgf ${at("all.sgf")}`,
  );
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ file, winRate }) => [file, winRate.length])).toEqual([
    [at("a.sgf"), 3],
    [at("b.sgf"), 2],
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Skipped ${at("bad.sgf")}`)]);
  const written = readFileSync(at("all.sgf"), "utf8");
  expect(readSgf(written)).toHaveLength(2);
  expect(written).toMatch(/C\[Mine\n\n.*W\[aa\].*Black \d+%, Black \+\d/s);
});

test("reviews go into a folder under names of their own, and never replace an input", async () => {
  const at = folderWith({ "a.sgf": "" });
  const write = await reviewWriter(`${at("out")}/`, [at("a.sgf"), "elsewhere/a.gib"]);
  for (const index of [0, 1]) await write(index, "(;)");
  expect(readdirSync(at("out")).sort()).toEqual(["a-review-2.sgf", "a-review.sgf"]);
  await expect(reviewWriter(`${at("out")}/../a.sgf`, [at("a.sgf")])).rejects.toThrow(
    "would replace the input",
  );
});

test.each([
  [() => readArguments(["--tme", "1"], { time: "string" }), 'no option "--tme"'],
  [() => readArguments(["--time"], { time: "string" }), "--time needs a value"],
  [() => readArguments(["--json=1"], { json: "boolean" }), "--json takes no value"],
  [() => readArguments([], {}, ["FILE"]), "FILE is missing"],
  [() => readArguments(["a", "b"], {}, ["FILE"]), '"b" is one too many'],
  [() => timeFlag("0,5"), 'not "0,5"'],
  [() => wholeNumberFlag("--seed", "-1", 0, 9), '--seed must be a whole number from 0 to 9, not "-1"'],
])("a faulty command line is explained: %#", (read, message) => {
  expect(read).toThrow(message);
});

test("a file that cannot be read is named, with the cause", async () => {
  await expect(readRecordFile("nowhere.sgf")).rejects.toThrow(
    "Cannot read nowhere.sgf. There is no such file.",
  );
  await expect(readRecordFile(import.meta.dirname)).rejects.toThrow("It is a folder.");
});
