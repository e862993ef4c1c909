import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { allPoints } from "@hinoki-go/rules";
import { readRecords } from "@hinoki-go/rules/files";
import { Cursor } from "@hinoki-go/rules/record";
import { marksOf, readSgfText, writeSgf } from "@hinoki-go/rules/sgf";
import sabaki from "@sabaki/sgf";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findSharedData } from "../../../../tests/support/requirements.js";
import { playLine, promote, removeBranch, setComment, switchSide, TOOLS, useTool } from "./changes.js";
import { detailOf, setDetail } from "./details.js";
import { EditHistory } from "./history.js";
import { layOutTree } from "./tree-layout.js";

const open = (sgf, node = 0) => new EditHistory(Cursor.open(readSgfText(sgf)[0]).to(node));
const written = ({ cursor }) => writeSgf(cursor.record.root).replaceAll("\n", "");

/** Gives the refusal, if there is one. */
function make(history, change, field?) {
  if (typeof change === "string") return change;
  if (change.edits.length) return history.apply(change.edits, change.to, field);
  history.go(history.cursor.to(change.to));
}

/** Uses tools, as in "black A1, label B2", and gives the last refusal or else the record. */
function after(sgf, uses, node = 0) {
  const history = open(sgf, node);
  const refusals = uses.split(", ").map((use) => make(history, useTool(history.cursor, ...use.split(" "))));
  return refusals.at(-1) ?? written(history);
}

describe("the tools", () => {
  test.each([
    ["(;SZ[3];B[aa])", "play A3, play B3", 0, "(;SZ[3];B[aa];W[ba])"],
    ["(;SZ[3];B[aa])", "play B3", 0, "(;SZ[3](;B[aa])(;B[ba]))"],
    ["(;SZ[3];B[aa])", "play A3", 1, "occupied"],
    ["(;SZ[3]AW[ab][ba])", "play A3", 0, "suicide"],
    ["(;SZ[3])", "black A3, white B3, white A3, white B3", 0, "(;SZ[3]AW[aa])"],
    ["(;SZ[3]AB[aa:ca])", "black A1", 0, "(;SZ[3]AB[aa:ca][ac])"],
    ["(;SZ[3]AB[aa:ca])", "erase B3", 0, "(;SZ[3]AB[aa][ca])"],
    ["(;SZ[3];B[aa])", "white B3, erase A3", 1, "(;SZ[3];B[aa];AW[ba]AE[aa])"],
    ["(;SZ[3];B[aa];AE[aa]C[Gone])", "black A3", 2, "(;SZ[3];B[aa];C[Gone])"],
    ["(;SZ[9]HA[2];W[ee])", "black A9", 0, /AB(\[gc\]\[cg\]|\[cg\]\[gc\])\[aa\]/],
    ["(;SZ[3])", "triangle A3, square A3, circle B3, cross C3, circle B3", 0, "(;SZ[3]SQ[aa]MA[ca])"],
    ["(;SZ[3])", "label A3, label B3, label A3, label C3, number A1", 0, "(;SZ[3]LB[ba:B][ca:A][ac:1])"],
    ["(;SZ[3]TR[aa])", "label A3 a:]", 0, "(;SZ[3]LB[aa:a\\:\\]])"],
    ["(;SZ[3]L[aa][ba]M[ca])", "erase A3, cross C3", 0, "(;SZ[3]LB[ba:b])"],
    ["(;SZ[3]AB[aa]TR[aa])", "erase A3", 0, "(;SZ[3]AB[aa])"],
    ["(;SZ[3])", "erase A3", 0, "nothing-there"],
  ])("in %s: %s", (sgf, uses, node, expected) => {
    if (typeof expected === "string") expect(after(sgf, uses, node)).toBe(expected);
    else expect(after(sgf, uses, node)).toMatch(expected);
  });

  test("letters go on after Z", () => {
    const history = open("(;SZ[9])");
    const { position } = history.cursor.game;
    for (const point of allPoints(position).slice(0, 28))
      make(history, useTool(history.cursor, "label", point));
    expect(
      marksOf(history.cursor.node, position)
        .map(({ text }) => text)
        .slice(25),
    ).toEqual(["Z", "AA", "AB"]);
  });
});

test("the side to play changes, in a node of its own after a move", () => {
  const history = open("(;SZ[3];B[aa])", 1);
  make(history, switchSide(history.cursor));
  make(history, useTool(history.cursor, "play", "B3"));
  expect(written(history)).toBe("(;SZ[3];B[aa];PL[B];B[ba])");
});

test("promoting goes through every fork above, and deleting leaves the cursor at the parent", () => {
  const history = open("(;SZ[3](;B[aa])(;B[bb](;W[cc])(;W[ac])))", 4);
  make(history, promote(history.cursor));
  expect(written(history)).toBe("(;SZ[3](;B[bb](;W[ac])(;W[cc]))(;B[aa]))");
  expect(promote(history.cursor)).toBe("main-line");
  make(history, removeBranch(history.cursor));
  expect([written(history), history.cursor.node.id]).toEqual(["(;SZ[3](;B[bb];W[cc])(;B[aa]))", 2]);
  history.travel("undo");
  expect(history.cursor.node.id).toBe(4);
  expect(removeBranch(history.cursor.to(0))).toBe("root");
});

test("typing is undone at once, and undoing to what was saved leaves nothing unsaved", () => {
  const history = open("(;C[a])");
  for (const text of ["ab", "", "c"]) make(history, setComment(history.cursor, text), "C");
  expect([written(history), history.unsaved]).toEqual(["(;C[c])", true]);
  history.travel("undo");
  expect([written(history), history.unsaved, history.can("undo")]).toEqual(["(;C[a])", false, false]);
  history.travel("redo");
  history.markSaved();
  history.travel("undo");
  expect(history.unsaved).toBe(true);
  expect(setComment(history.cursor, "x".repeat(100_001))).toBe("long-comment");
});

test.each([
  ["(;SZ[9])", "KM", "6,5", "(;SZ[9]KM[6.5])"],
  ["(;SZ[9])", "KM", "6.3", "bad-komi"],
  ["(;SZ[9])", "KM", "six", "bad-komi"],
  ["(;SZ[9])", "SZ", "9 x 13", "(;SZ[9:13])"],
  ["(;SZ[9])", "SZ", "26", "bad-size"],
  ["(;SZ[9];B[aa])", "SZ", "13", "not-empty"],
  ["(;SZ[9])", "HA", "2", "(;SZ[9]HA[2]AB[cg][gc]PL[W]KM[0.5])"],
  ["(;SZ[9]HA[2]AB[cg][gc]PL[W])", "HA", "0", "(;SZ[9])"],
  ["(;SZ[9]AB[aa])", "HA", "2", "not-empty"],
  ["(;SZ[9])", "HA", "1", "bad-handicap"],
  ["(;SZ[9])", "HA", "10", "bad-handicap"],
  ["(;SZ[9];PB[Ann])", "PB", "Ben", "(;SZ[9];PB[Ben])"],
])("in %s, %s becomes %s", (sgf, name, value, expected) => {
  const history = open(sgf);
  expect(make(history, setDetail(history.cursor, name, value)) ?? written(history)).toBe(expected);
});

test("komi is shown in points, however the file has it", () => {
  expect(detailOf(open("(;AP[foxwq]KM[375])").cursor, "KM")).toBe("7.5");
});

const START = "(;SZ[4]XY[kept]AB[aa:ba]L[cc][dd]C[Hello](;W[bb]TR[aa:bb];B[cb])(;W[cc]M[aa]))";
const POINTS = allPoints({ width: 4, height: 4 });
const point = fc.constantFrom(...POINTS);
const acts = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: point.map((at) => (cursor) => useTool(cursor, "play", at)) },
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constantFrom(...TOOLS), point).map((use) => (cursor) => useTool(cursor, ...use)),
    },
    {
      weight: 3,
      arbitrary: fc.nat(6).map((back) => (cursor) => ({ edits: [], to: cursor.step(-back).node.id })),
    },
    fc.string().map((text) => (cursor) => setComment(cursor, text)),
    fc
      .tuple(fc.constantFrom("PB", "KM", "HA", "SZ"), fc.constantFrom("", "2", "x]"))
      .map((detail) => (cursor) => setDetail(cursor, ...detail)),
    fc.constantFrom(promote, removeBranch, switchSide, (cursor) =>
      playLine(cursor, [{ color: cursor.game.toPlay, point: "pass" }]),
    ),
    fc.constantFrom("undo", "redo"),
  ),
  { maxLength: 60, size: "max" },
);

function edited(series) {
  const history = open(START);
  for (const act of series) {
    if (typeof act === "string") history.travel(act);
    else make(history, act(history.cursor));
  }
  return history;
}

test("any series of edits, undone, gives the record back, and redone gives the edited one", () => {
  const original = written(open(START));
  fc.assert(
    fc.property(acts, (series) => {
      const history = edited(series);
      const last = written(history);
      let steps = 0;
      while (history.travel("undo")) steps++;
      expect([written(history), history.unsaved]).toEqual([original, false]);
      while (steps--) history.travel("redo");
      expect(written(history)).toBe(last);
      // SGF allows no node to hold both a move and a set-up.
      for (const pending = sabaki.parse(last); pending.length;) {
        const { data, children } = pending.pop();
        expect(!!(data.B ?? data.W) && !!(data.AB ?? data.AW ?? data.AE ?? data.PL)).toBe(false);
        pending.push(...children);
      }
    }),
    { seed: 16, numRuns: 150 },
  );
});

test("in the drawn tree every node has a place of its own, and no line runs through a node", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 60, size: "max" }), (parents) => {
      const nodes = [{ properties: {}, children: [] }];
      for (const parent of parents) {
        const node = { properties: {}, children: [] };
        nodes.at(-1 - (parent % Math.min(nodes.length, 7))).children.push(node);
        nodes.push(node);
      }
      const { columns } = layOutTree(Cursor.open(nodes[0]).record.root);
      expect(columns.flat().length).toBe(nodes.length);
      columns.forEach((column, depth) =>
        column.forEach(({ row, parent, index }, at) => {
          expect(row).toBeGreaterThan(column[at - 1]?.row ?? -1);
          if (!parent) return;
          expect(row === parent.row).toBe(index === 0);
          expect(columns[depth - 1].filter((other) => other.row > parent.row && other.row < row)).toEqual([]);
        }),
      );
    }),
    { seed: 16, numRuns: 100 },
  );
});

const data = findSharedData();
const files = data ? readdirSync(join(data, "sgf")).filter((name) => name.endsWith(".sgf")) : ["nothing"];

test.skipIf(!data).each(files)("%s survives an edit with all else unchanged", async (name) => {
  for (const root of await readRecords(readFileSync(join(data, "sgf", name)))) {
    const history = new EditHistory(Cursor.open(root).step(Infinity));
    make(history, setComment(history.cursor, "A note] \\ here"));
    make(history, playLine(history.cursor, [{ color: "black", point: "pass" }]));
    const [after] = readSgfText(writeSgf(history.cursor.record.root));

    const [expected] = readSgfText(writeSgf(root));
    let end = expected;
    while (end.children[0]) end = end.children[0];
    end.properties = { ...end.properties, C: ["A note] \\ here"] };
    end.children = [{ properties: { B: [""] }, children: [] }];
    expect(writeSgf(after)).toBe(writeSgf(expected));
  }
});
