import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SEEDED, smallGames } from "../testing/random-games.js";
import { assumptionsOf, commentOf, gameFromSgf, gameToRecord, readSgf, writeSgf } from "./index.js";

const rootOf = (text) => readSgf(text)[0].properties;
const rewritten = (text) => writeSgf(readSgf(text)).replace(/\n/g, "");

test("a record is a tree of nodes, main line first", () => {
  const leaf = (properties) => ({ properties, children: [] });
  expect(readSgf("(;SZ[9]XY[one][two](;B[aa];W[bb])(;B[cc]))(;)")).toEqual([
    {
      properties: { SZ: ["9"], XY: ["one", "two"] },
      children: [{ properties: { B: ["aa"] }, children: [leaf({ W: ["bb"] })] }, leaf({ B: ["cc"] })],
    },
    leaf({}),
  ]);
});

test.each([
  [String.raw`a\]b`, "a]b"],
  [String.raw`C:\\go\\`, "C:\\go\\"],
  [String.raw`(;B[aa\] \\\]`, "(;B[aa] \\]"],
  ["soft\\\nbreak\\\r\nhere", "softbreakhere"],
  ["hard\nbreak", "hard\nbreak"],
  ["kim [3d]: hello", "kim [3d]: hello"],
  ["kim [3d]", "kim [3d]"],
  ["an open [", "an open ["],
])("the value %j is %j", (written, value) => {
  expect(rootOf(`(;C[${written}]N[next])`)).toEqual({ C: [value], N: ["next"] });
});

test("a list of values that nodes share cannot be changed through one of them", () => {
  const [first, second] = readSgf("(;AB[aa][bb]B[aa]B[cc])(;AB[aa])");
  expect(first.properties).toEqual({ AB: ["aa", "bb"], B: ["aa", "cc"] });
  expect(() => second.properties.AB.push("dd")).toThrow(TypeError);
  expect(rootOf("(;B[aa])")).toEqual({ B: ["aa"] });
});

describe("dialects", () => {
  test.each([
    ["space anywhere", "( \t;\r\n SZ [9]\u00a0AB[aa]\n[bb] ; W [cc] )", "(;SZ[9]AB[aa][bb];W[cc])"],
    ["a byte-order mark in text", "\ufeff(;B[aa])", "(;B[aa])"],
    ["long names", "(;GaMe[1]CoPyright[me];Black[aa])", "(;GM[1]CP[me];B[aa])"],
    ["names in lower case", "(;sz[9];b[aa])", "(;SZ[9];B[aa])"],
    ["a property twice", "(;AP[one]KM[0]AP[two])", "(;AP[one][two]KM[0])"],
    [
      "no first semicolon",
      "(\nTE[Cup]\nKM[6.5]\n;B[aa](;W[bb])(W[cc]))",
      "(;TE[Cup]KM[6.5];B[aa](;W[bb])(;W[cc]))",
    ],
    [
      "a last variation without parentheses",
      "(;B[aa](;W[bb]);W[cc];B[dd])",
      "(;B[aa](;W[bb])(;W[cc];B[dd]))",
    ],
    ["one variation for each move", "(;SZ[9](;B[aa](;W[bb])))", "(;SZ[9];B[aa];W[bb])"],
    ["an empty variation", "(;B[aa]()(;W[bb]))", "(;B[aa];W[bb])"],
    ["a mail around it", "Re: [go] (B[dd] was bad) (;-)\n(;B[aa]))\nbye (really) :)\x1a", "(;B[aa])"],
    ["text between records", "(;B[aa])\nGame (2):\n(;B[bb])", "(;B[aa])(;B[bb])"],
  ])("%s", (_name, text, plain) => {
    expect(rewritten(text)).toBe(plain);
  });
});

describe("a damaged record reads like the clean one", () => {
  const wrap = (text, width, mark) => text.replace(new RegExp(`.{${width}}`, "g"), `$&${mark}`);
  const quote = (text, marks) => `Ann wrote:\n${`Look:\n${text}`.replace(/^/gm, marks)}\n\nThanks (again)!`;
  const facts = (game) => [game.start, game.moves, game.komi, game.handicap, game.rules];

  test.each([
    ["wrapped anywhere", (text, width) => wrap(text, width, "\n")],
    ["wrapped with a space and Windows' line ends", (text, width) => wrap(text, width, " \r\n")],
    ["wrapped with zero-width spaces", (text, width) => wrap(text, width, "\u200b")],
    ["wrapped as quoted-printable", (text, width) => wrap(text, width + 2, "=\r\n")],
    ["quoted", (text, width) => quote(wrap(text, width, "\n"), "> ")],
    ["quoted twice", (text, width) => quote(wrap(text, width, "\n"), width % 2 ? ">>" : " > > ")],
    ["copied out of a quote", (text, width) => wrap(text, width, "\n> ")],
    ["with Fox's spelled-out line breaks", (text) => text.replaceAll("]", "]\\r\\n")],
    ["with a forum's HTML", (text) => text.replaceAll("]", "]<br />&nbsp;")],
    ["without its last parenthesis", (text) => text.slice(0, -1)],
  ])("%s", (_name, damage) => {
    const property = fc.property(smallGames, fc.integer({ min: 1, max: 40 }), (game, width) => {
      const text = writeSgf(gameToRecord(game)).replaceAll("\n", "");
      expect(facts(gameFromSgf(damage(text, width)))).toEqual(facts(gameFromSgf(text)));
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });

  test.each([
    ["> > (;C[one\n> > > said\n> > two])", "one\n> said\ntwo"],
    ["(;C[one\n> said])", "one\n> said"],
    [String.raw`(;FF[4]\r\nC[one\r\ntwo\\n])`, "one\ntwo\\n"],
    [String.raw`(;C[one\r\ntwo])`, "onerntwo"],
  ])("and its comments: %j", (text, comment) => {
    expect(commentOf(readSgf(text)[0])).toBe(comment);
  });

  test("an unfinished one says so", () => {
    const roots = readSgf("(;B[aa])(;B[bb](;W[cc])(;W[dd]");
    expect(roots.map(assumptionsOf)).toEqual([[], [{ code: "unfinished", detail: "" }]]);
    expect(roots[1].children).toHaveLength(2);
  });
});

describe("a broken file names its line and the cause", () => {
  test.each([
    ["", "no-record", 1, ""],
    ["<html>Not found (404)</html>", "no-record", 1, ""],
    ["(;SZ[9]\n;B[aa]\nC[never\nends", "unclosed-value", 3, "C"],
    ["(;C[ends in a backslash\\])", "unclosed-value", 1, "C"],
    ["(;C[one\r\ntwo\\\nthree]\r;B[aa](;SZ[9];B[bb])", "unclosed-record", 4, ""],
    ["mail\n\n(;SZ[9]\n;B\n;W[aa])", "missing-value", 4, "B"],
    ["(;SZ[9]\n;B[aa]?;W[bb])", "unexpected-character", 2, "?"],
    ["(;SZ[9];[aa])", "unexpected-character", 1, "["],
    ["(;SZ[9]\n;B[aa])\n;W[bb])", "unexpected-character", 2, ")"],
    ["(;B[aa]\n(;FF[4];B[bb]", "unclosed-record", 2, ""],
  ])("%j", (text, code, line, detail) => {
    expect(() => readSgf(text)).toThrow(expect.objectContaining({ name: "SgfError", code, line, detail }));
  });

  test("in a sentence", () => {
    expect(() => readSgf("(;\nC[oops")).toThrow('Line 2: The value of C has no closing "]".');
  });
});
