import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../testing/random-games.js";
import { readSgf, writeSgf } from "./index.js";

const node = (properties, ...children) => ({ properties, children });

test("text cannot break out of its value", () => {
  expect(writeSgf(node({ PB: ["x];B[aa\\"] }))).toBe("(;PB[x\\];B[aa\\\\])\n");
  expect(() => writeSgf(node({ "C[x]B": ["aa"] }))).toThrow(/not the name of an SGF property/);
});

test("colons within the parts of a value are escaped", () => {
  const text = "(;AP[a\\:b:1.0]LB[aa:1\\:2]AB[aa:bb])\n";
  expect(writeSgf(readSgf(text))).toBe(text);
});

test("CA says UTF-8 wherever it matters", () => {
  expect(writeSgf(node({ CA: ["GB2312"] }))).toBe("(;CA[UTF-8])\n");
  expect(writeSgf(node({}, node({ C: ["schön"] })))).toBe("(;CA[UTF-8]\n;C[schön])\n");
});

const value = fc.oneof(
  fc.string({ unit: fc.constantFrom(..."[]\\:;()\n\r aB") }),
  fc.string({ unit: "grapheme", maxLength: 5 }),
);
const name = fc.constantFrom("B", "W", "C", "LB", "AP", "AB", "KGSDE", "X1");
const properties = fc.dictionary(name, fc.array(value, { minLength: 1, maxLength: 3 }), { maxKeys: 3 });
const { tree } = fc.letrec((tie) => ({
  tree: fc.record({
    properties,
    children: fc.oneof(
      { maxDepth: 5 },
      fc.constant([]),
      fc.array(tie("tree"), { minLength: 1, maxLength: 3 }),
    ),
  }),
}));

test("any collection reads back as it was written, from text and from bytes", () => {
  fc.assert(
    fc.property(fc.array(tree, { minLength: 1, maxLength: 3 }), (trees) => {
      const roots = trees.map((root) => ({ ...root, properties: { CA: ["UTF-8"], ...root.properties } }));
      const text = writeSgf(roots);
      expect(readSgf(text)).toEqual(roots);
      expect(readSgf(new TextEncoder().encode(text))).toEqual(roots);
    }),
    SEEDED,
  );
});
