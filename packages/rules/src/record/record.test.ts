import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { firstStep, infoOf, nextStep, readSgf, writeSgf } from "../sgf/index.js";
import { applyEdits, Cursor, GameRecord, movesEdit, newNodeId, playMoves } from "./index.js";

const SGF = "(;SZ[5]XY[kept]PB[Ann];B[cc]C[one](;W[bb];B[dd](;W[aa])(;W[ee]))(;W[db];AB[aa];W[]))";
const open = (sgf = SGF) => Cursor.open(readSgf(sgf)[0]);
const textOf = (record) => writeSgf(record.root).replace(/\n/g, "");
const pointsAt = (cursor) => cursor.game.moves.map(({ point }) => point).join(" ");
const [black, white] = ["black", "white"].map((color) => (point) => ({ color, point }));

function nodesOf(record) {
  const nodes = [record.root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

describe("a record", () => {
  test("numbers its nodes as they are written, and is a tree to the SGF functions", () => {
    const { record } = open();
    expect([4, 5, 6].map((id) => record.node(id).properties.W[0])).toEqual(["aa", "ee", "db"]);
    expect([9, -1, 0.5, NaN].map((id) => record.node(id))).toEqual(Array(4).fill(undefined));
    expect([textOf(record), infoOf(record.root)]).toEqual([SGF, { black: "Ann" }]);
  });

  test("refuses a line of more than 200,000 nodes, also in a variation", () => {
    expect(() => GameRecord.from(readSgf(`(;(;)(${";".repeat(200_000)}))`)[0])).toThrow("200,000");
  });
});

describe("a cursor", () => {
  test("steps within its line, and stays in a variation on the way back and forth", () => {
    const cursor = open();
    expect([cursor.step(-1), cursor.step(2), cursor.step(99)].map(pointsAt)).toEqual([
      "",
      "C3 B4",
      "C3 B4 D2 A5",
    ]);
    expect(pointsAt(cursor.to(5).step(-Infinity).step(Infinity))).toBe("C3 B4 D2 E1");
    expect(pointsAt(cursor.to(5).to(1).parent.toMove(4))).toBe("C3 B4 D2 E1");
    expect(cursor.to(6).toMove(3).node.id).toBe(8);
    expect(cursor.to(99)).toBe(cursor);
  });

  test("changes the variation at the nearest fork behind, in a circle", () => {
    const ids = [0, 1, 3, 4, 5, 8].map((id) => open().to(id).variation(1).node.id);
    expect(ids).toEqual([0, 1, 6, 5, 4, 2]);
    expect(open("(;(;)(;)(;))").to(1).variation(-1).node.id).toBe(3);
  });

  test("warns with the line of the file, and refuses what is no game of Go", () => {
    expect(open("(;B[aa]\n;W[aa])").step(1).warnings).toEqual([{ code: "occupied", line: 2, detail: "A19" }]);
    expect(() => open("\n(;GM[2])")).toThrow("Line 2: GM[2]");
  });

  test("goes to the nearest ancestor when its node is removed", () => {
    const cursor = open().to(5);
    const after = cursor.in(applyEdits(cursor.record, [{ type: "remove", id: 2 }]).record);
    expect([after.node.id, after.line]).toEqual([1, [0, 1, 6, 7, 8]]);
  });

  test("replays nothing after an edit that leaves the positions alone", () => {
    const cursor = open().to(8);
    const { game } = cursor;
    const edits = [0, 1, 7].map((id) => ({ type: "set", id, name: "C", values: ["new"] }));
    expect(cursor.in(applyEdits(cursor.record, edits).record).game).toBe(game);
  });
});

describe("edits", () => {
  test.each([
    [{ type: "set", id: 1, name: "B", values: ["ca"] }, ";B[cc]C[one]", ";B[ca]C[one]"],
    [{ type: "set", id: 1, name: "C", values: [] }, "C[one]", ""],
    [{ type: "remove", id: 4 }, "(;W[aa])(;W[ee])", ";W[ee]"],
    [{ type: "move", id: 5, parent: 3, index: 0 }, "(;W[aa])(;W[ee])", "(;W[ee])(;W[aa])"],
    [{ type: "add", nodes: [{ id: 70, parent: 3, properties: {} }], index: 1 }, "(;W[ee])", "(;)(;W[ee])"],
  ])("%j changes that and nothing else", (edit, before, after) => {
    const { record } = open();
    expect(textOf(applyEdits(record, [edit]).record)).toBe(SGF.replace(before, after));
    expect(textOf(record)).toBe(SGF);
  });

  test.each([
    [{ type: "set", id: 5, name: "C", values: ["late"] }, "no-such-node"],
    [{ type: "add", nodes: [{ id: 70, parent: 3, properties: {} }] }, "no-such-node"],
    [{ type: "move", id: 6, parent: 4 }, "no-such-node"],
    [{ type: "remove", id: 0 }, "root"],
    [{ type: "move", id: 6, parent: 8 }, "into-itself"],
    [{ type: "set", id: 1, name: "__proto__", values: ["x"] }, "bad-property"],
    [{ type: "add", nodes: [{ id: 70, parent: 1, properties: { b: [""] } }] }, "bad-property"],
    [{ type: "set", id: 0, name: "SZ", values: ["99"] }, "unreadable"],
  ])("after a branch is removed, %j is refused", (edit, refusal) => {
    const { record } = open();
    expect(applyEdits(record, [{ type: "remove", id: 2 }, edit])).toEqual({ refusal });
    expect(textOf(record)).toBe(SGF);
  });

  test("a move that the record has is followed, however it is spelled", () => {
    const cursor = playMoves(open("(;SZ[9];B[tt];W[aa])"), [black("pass"), white("a9"), black("B1")]);
    expect([textOf(cursor.record), cursor.depth]).toEqual(["(;SZ[9];B[tt];W[aa];B[bi])", 3]);
  });

  test("two clients that add the same move get one node, under which both go on", () => {
    const [first, second] = ["A1", "B1"].map((point) => movesEdit(open().to(4), [black("E5"), white(point)]));
    const { record } = applyEdits(open().record, [first.edit]);
    const both = applyEdits(record, [second.edit]);
    expect(textOf(both.record)).toContain(";W[aa];B[ea](;W[ae])(;W[be])");
    expect(textOf(applyEdits(both.record, both.undo).record)).toBe(textOf(record));
  });

  test("a move can be played again after its node was corrected to another", () => {
    const played = playMoves(open("(;SZ[9])"), [black("A9")]);
    const { record } = applyEdits(played.record, [
      { type: "set", id: played.node.id, name: "B", values: ["bb"] },
    ]);
    expect(textOf(playMoves(played.in(record).parent, [black("A9")]).record)).toBe(
      "(;SZ[9](;B[bb])(;B[aa]))",
    );
  });

  test.each([
    ["deep", ";B[];W[]".repeat(25_000)],
    ["wide", `;${"(;C[x])".repeat(50_000)}`],
  ])("a %s branch of 50,000 nodes is removed, and put back from JSON", (_, branch) => {
    const cursor = open(`(;SZ[9]${branch})`).to(50_000);
    const { record, undo } = applyEdits(cursor.record, [{ type: "remove", id: 1 }]);
    expect([textOf(record), cursor.in(record).depth]).toEqual(["(;SZ[9])", 0]);
    const back = applyEdits(record, JSON.parse(JSON.stringify(undo))).record;
    expect(textOf(back) === textOf(cursor.record)).toBe(true);
    expect(cursor.in(back).depth).toBe(cursor.depth);
  });
});

describe("any series of edits", () => {
  const point = fc.constantFrom("aa", "ab", "ba", "bb", "ca", "cc", "");
  const property = fc.oneof(
    fc.tuple(fc.constantFrom("B", "W", "B", "W", "AB", "AE", "C", "XY"), fc.array(point, { maxLength: 2 })),
    fc.constantFrom(["PL", ["W"]], ["SZ", ["3"]], ["KM", ["3"]], ["RU", ["Japanese"]], ["HA", ["2"]]),
  );
  const wish = fc.record({
    type: fc.constantFrom("add", "add", "add", "set", "set", "move", "remove", "undo"),
    picks: fc.tuple(fc.nat(), fc.nat()),
    index: fc.option(fc.nat(3), { nil: undefined }),
    property,
  });

  /** Calls `visit` with each version, and gives what undoes them all, last first. */
  function edit(start, wishes, visit = () => {}) {
    const undos = [];
    let record = start;
    for (const {
      type,
      picks,
      index,
      property: [name, values],
    } of wishes) {
      const nodes = nodesOf(record);
      const [id, parent] = picks.map((pick) => nodes[pick % nodes.length].id);
      const properties = values.length ? { [name]: values } : {};
      const added = [{ id: newNodeId(record, parent, properties), parent, properties }];
      const edits = type === "undo" ? undos[0] : [{ type, id, parent, index, name, values, nodes: added }];
      const outcome = applyEdits(record, edits ?? []);
      if (outcome.refusal) continue;
      undos.unshift(JSON.parse(JSON.stringify(outcome.undo)));
      visit((record = outcome.record), id);
    }
    return { record, undos };
  }
  const check = (property, numRuns = 200) =>
    fc.assert(fc.property(fc.array(wish, { maxLength: 25, size: "max" }), property), {
      seed: 6,
      numRuns,
    });
  const describeAll = (record) => [textOf(record), nodesOf(record).map(({ id, parent }) => [id, parent?.id])];

  test("undone, gives the record back, and no version ever changes", () => {
    check((wishes) => {
      const start = open().record;
      const versions = [[start, describeAll(start)]];
      const { record, undos } = edit(start, wishes, (each) => versions.push([each, describeAll(each)]));
      const undone = applyEdits(record, undos.flat());
      expect(describeAll(undone.record)).toEqual(versions[0][1]);
      expect(describeAll(applyEdits(undone.record, undone.undo).record)).toEqual(describeAll(record));
      for (const [version, described] of versions) expect(describeAll(version)).toEqual(described);
    });
  });

  test("in a long line, leaves a cursor with the position that a new one finds", () => {
    const facts = ({ game, depth }) => [`${game.position}`, game.toPlay, game.moveNumber, game.komi, depth];
    const { record: start } = open(`(;SZ[3]${`;AE[bb]${";".repeat(20)};W[bb];B[]`.repeat(12)})`);
    check((wishes) => {
      let cursor = Cursor.open(start).step(Infinity);
      edit(start, wishes.slice(0, 6), (record, id) => {
        cursor = cursor.in(record);
        const fresh = Cursor.open(record);
        for (const at of [cursor.to(id).step(-15), cursor.to(id), cursor.step(Infinity)])
          expect(facts(at)).toEqual(facts(fresh.to(at.node.id)));
      });
    }, 60);
  });

  test("leaves a cursor with the positions that replaying the saved file gives", () => {
    const facts = ({ game, move, depth, warnings }) => [
      [`${game.position}`, game.toPlay, game.moves, game.captures, game.komi, game.rules, game.handicap],
      [move, depth, warnings.map(({ code }) => code)],
    ];
    check((wishes) => {
      let cursor = open();
      edit(cursor.record, wishes, (record, id) => {
        cursor = cursor.to(id).in(record);
        expect(cursor.line[cursor.depth]).toBe(cursor.node.id);
        const pairs = [[cursor.to(0), firstStep(readSgf(textOf(record))[0])]];
        for (const [ours, step] of pairs) {
          pairs.push(...ours.children.map((child, index) => [child, nextStep(step, index)]));
        }
        const [ours, replayed] = [0, 1].map((side) => JSON.stringify(pairs.map((pair) => facts(pair[side]))));
        expect(ours).toBe(replayed);
      });
    });
  });
});
