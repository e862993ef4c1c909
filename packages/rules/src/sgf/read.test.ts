import { describe, expect, test } from "vitest";
import { readSgf, writeSgf } from "./index.js";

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

describe("a broken file names its line and the cause", () => {
  test.each([
    ["", "no-record", 1, ""],
    ["<html>Not found (404)</html>", "no-record", 1, ""],
    ["(;SZ[9]\n;B[aa]\nC[never\nends", "unclosed-value", 3, "C"],
    ["(;C[ends in a backslash\\])", "unclosed-value", 1, "C"],
    ["(;C[one\r\ntwo\\\nthree]\r;B[aa](;W[bb])", "unclosed-record", 4, ""],
    ["mail\n\n(;SZ[9]\n;B\n;W[aa])", "missing-value", 4, "B"],
    ["(;SZ[9]\n;B[aa]?;W[bb])", "unexpected-character", 2, "?"],
    ["(;SZ[9];[aa])", "unexpected-character", 1, "["],
    ["(;SZ[9]\n;B[aa])\n;W[bb])", "unexpected-character", 2, ")"],
    ["(;B[aa])\n(;B[bb]", "unclosed-record", 2, ""],
  ])("%j", (text, code, line, detail) => {
    expect(() => readSgf(text)).toThrow(expect.objectContaining({ name: "SgfError", code, line, detail }));
  });

  test("in a sentence", () => {
    expect(() => readSgf("(;\nC[oops")).toThrow('Line 2: The value of C has no closing "]".');
  });
});
