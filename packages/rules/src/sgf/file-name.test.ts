import { expect, test } from "vitest";
import { readSgf, sgfFileName } from "./index.js";

test.each([
  ["DT[2026-05-31,06-01]PB[本因坊]PW[Hinoki (Easy)]", "x7", "2026-05-31_本因坊_Hinoki_Easy_x7.sgf"],
  ["PB[../a:b]PW[?]", undefined, "a_b.sgf"],
  [`PB[${"n".repeat(100_000)}]`, "review", `${"n".repeat(24)}_review.sgf`],
  ["", undefined, "game.sgf"],
])("names a file, case %#", (details, tag, name) => {
  expect(sgfFileName(readSgf(`(;${details})`)[0], tag)).toBe(name);
});
