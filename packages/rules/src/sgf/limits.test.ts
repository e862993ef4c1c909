import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  commentOf,
  firstStep,
  gameFromSgf,
  infoOf,
  marksOf,
  MAX_SGF_BYTES,
  nextStep,
  readSgf,
  SgfError,
  writeSgf,
} from "./index.js";
import { readCollection } from "./read.js";

const failure = (code) => expect.objectContaining({ name: "SgfError", code });

test("100,000 nested variations are read, written, walked and replayed", () => {
  const move = (index) =>
    `${"BW"[index % 2]}[${String.fromCharCode(97 + (index % 19), 97 + ((index * index) % 17))}]`;
  const opening = Array.from({ length: 100_000 }, (_, index) => `(;${move(index)}`).join("");
  const text = `(;${opening}${")(;C[or])".repeat(100_000)})`;
  const written = writeSgf(readSgf(text));
  expect(written.replace(/\n/g, "") === text).toBe(true);
  const game = gameFromSgf(written);
  expect(game.moves).toHaveLength(100_000);
  expect(game.score().black).toBeGreaterThan(0);
});

test("a file past 32 MB is refused, and one of 32 MB is read", () => {
  expect(() => readSgf(new Uint8Array(MAX_SGF_BYTES + 1))).toThrow(failure("too-large"));
  expect(() => readSgf(" ".repeat(MAX_SGF_BYTES + 1))).toThrow("The file is larger than 32 MB");
  expect(readSgf(`(;C[${"x".repeat(MAX_SGF_BYTES - 6)}])`)[0].properties.C[0]).toHaveLength(
    MAX_SGF_BYTES - 6,
  );
});

test("the limit on nodes holds for a whole collection", () => {
  expect(readCollection("(;;)(;(;)(;))", 5)).toHaveLength(2);
  expect(() => readCollection("(;;)(;(;)(;))", 4)).toThrow(failure("too-large"));
});

const isPutAside = (root) => "get" in Object.getOwnPropertyDescriptor(root, "children");

test("a large collection puts no small record aside, which would take seven times the memory", () => {
  const text = [1, 1, 16, 17].map((nodes) => `(${";".repeat(nodes)})`).join("");
  expect(readCollection(text, 100, 0).map(isPutAside)).toEqual([false, false, false, true]);
});

test("records that a large collection puts aside are the same as those it keeps, and can be changed", () => {
  const more = ";".repeat(20);
  const text = `(;B[aa];W[bb])\n(;SZ[9]\n;B[aa](;W[aa])(;W[cc]C[or]${more}))\n(;;B[dd]${more})`;
  const roots = readCollection(text, 100, 0);
  expect(roots.map(isPutAside)).toEqual([false, true, true]);
  expect(structuredClone(roots)).toEqual(readSgf(text));
  expect(nextStep(nextStep(firstStep(roots[1]))).warnings).toMatchObject([{ code: "occupied", line: 3 }]);
  roots[1].children.pop();
  roots[2].children = [];
  expect(writeSgf(roots.slice(1))).toBe("(;SZ[9])\n(;)\n");
  expect(() => readCollection(`${text}\n(;B)`, 100, 0)).toThrow(failure("missing-value"));
});

test("a line of play past 200,000 nodes is refused", () => {
  expect(() => gameFromSgf(`(${";".repeat(200_001)})`)).toThrow(failure("too-long"));
});

/** Does all that a viewer does with a file, in every variation. */
function open(file) {
  try {
    const roots = readSgf(file);
    const written = writeSgf(roots);
    expect(writeSgf(readSgf(written))).toBe(written);
    infoOf(roots[0]);
    const steps = [firstStep(roots[0])];
    for (const step of steps) {
      marksOf(step.node, step.game.position);
      commentOf(step.node);
      step.node.children.forEach((_, child) => steps.push(nextStep(step, child)));
    }
    return "opened";
  } catch (error) {
    if (!(error instanceof SgfError)) throw error;
    expect(error.line).toBeGreaterThan(0);
    expect(error.message.length).toBeLessThan(120);
    return error.code;
  }
}

describe("any input gives records or an SgfError", () => {
  const names = "B W AB AW AE PL SZ KM HA RU GM CA LB L TR C".split(" ");
  const values = [
    "",
    "aa",
    "ba",
    "tt",
    "aa:cc",
    "aa:",
    ":",
    "2",
    "-1",
    "9:3",
    "1e999",
    "W",
    "gbk",
    "\\",
    "[",
    "名",
  ];
  const property = fc
    .tuple(fc.constantFrom(...names), fc.constantFrom(...values))
    .map(([name, value]) => `${name}[${value}]`);
  const piece = fc.oneof(
    { arbitrary: property, weight: 6 },
    fc.constantFrom(...";;;;;;()]\n?B", "(;", ")(;"),
  );
  const record = fc.array(piece, { maxLength: 20, size: "max" }).map((pieces) => `(;${pieces.join("")})`);

  test("pieces of SGF in any order", () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(record, (text) => void outcomes.add(open(text))),
      { seed: 3, numRuns: 2000 },
    );
    expect([...outcomes]).toEqual(
      expect.arrayContaining(["opened", "bad-size", "unclosed-value", "missing-value"]),
    );
  });

  test("any bytes within a record", () => {
    const splice = (text, noise, at) => {
      const bytes = [...new TextEncoder().encode(text)];
      return Uint8Array.from(bytes.toSpliced(at % bytes.length, 0, ...noise));
    };
    fc.assert(
      fc.property(record, fc.uint8Array(), fc.nat(), (...parts) => void open(splice(...parts))),
      { seed: 3, numRuns: 500 },
    );
  });

  // At this length, a step that is quadratic would outlast the test's timeout many times over.
  test.each([
    ["(", " ", ""],
    ["", "(", ""],
    ["", "(A[", ""],
    ["(;", "(", ""],
    ["(;", "a", "[])"],
    ["(;C[", "[] ", "])"],
    ["(;C[[]", " ", "?])"],
    ["(;KM[", "1", "]SZ[9])"],
    ["(;SZ[", "0", "x])"],
    ["(;", "AB[aa:ss]", ")"],
    ["(;)", ") ", ""],
    ["CA", " ", "(;)"],
  ])("%j, then %j for a megabyte, then %j", (before, repeated, after) => {
    const text = before + repeated.repeat(1_000_000 / repeated.length) + after;
    expect(open(new TextEncoder().encode(text))).toMatch(/^[a-z-]+$/);
  });
});
