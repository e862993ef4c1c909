import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readArguments, timeFlag, wholeNumberFlag } from "./command.js";
import { readRecordFile } from "./record-file.js";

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
