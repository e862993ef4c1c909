import { expect, test } from "vitest";
import { commentOf, infoOf, marksOf, pointsOf, readSgf } from "./index.js";

const size = { width: 9, height: 9 };
const root = (text) => readSgf(text)[0];

test("shapes and labels are read, old kinds too, and those off the board are left out", () => {
  expect(marksOf(root("(;TR[aa:ab]CR[zz]M[cc]L[dd][ee]LB[aa:1\\:0][ff][zz:x])"), size)).toEqual([
    { point: "C7", type: "cross" },
    { point: "A9", type: "triangle" },
    { point: "A8", type: "triangle" },
    { point: "D6", type: "label", text: "a" },
    { point: "E5", type: "label", text: "b" },
    { point: "A9", type: "label", text: "1:0" },
  ]);
  expect(pointsOf(root("(;VW[hh:ii])"), "VW", size)).toEqual(["H2", "H1", "J2", "J1"]);
});

test("a comment has plain line breaks", () => {
  expect(commentOf(root("(;C[one\r\ntwo\n]C[three])"))).toBe("one\ntwo\n\nthree");
  expect(commentOf(root("(;)"))).toBe("");
});

test("game information is found below the root and under other programs' names", () => {
  expect(infoOf(root("(;GN[]PB[Ann\nLee ];B[aa](;PW[Bo]RE[W+R]TE[1])(;PW[Cy]))"))).toEqual({
    black: "Ann Lee",
    white: "Bo",
    result: "W+R",
  });
  expect(infoOf(root("(TE[Spring Cup]RD[2020-04-01];B[aa])"))).toEqual({
    event: "Spring Cup",
    date: "2020-04-01",
  });
});
