import { createEngine } from "@hinoki-go/engine";
import { applyEdits, Cursor, playMoves } from "@hinoki-go/rules/record";
import { gameToRecord, readSgfText, writeSgf } from "@hinoki-go/rules/sgf";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { authorText } from "../../language/en/author.js";
import { problemAround, readLines } from "../author/lines.js";
import { loadPuzzle } from "../index.js";
import { Referee } from "../testing/referee.js";
import { summaryOf } from "./check-view.js";
import { checkProblem } from "./check.js";
import { markLine, pathTo } from "./marking.js";

const WALL = "AW[ac][bc][cc][dc][ec][eb][ea]";
/** Black has three points in a row, A9 to C9, and lives by B9. */
const THREE = `SZ[9]AB[ab][bb][cb][db][da]${WALL}`;
/** Black has four in a row, and is alive. */
const FOUR = "SZ[9]AB[ab][bb][cb][db][eb][ea]AW[ac][bc][cc][dc][ec][fc][fb][fa]";

const open = (sgf) => Cursor.open(readSgfText(sgf)[0]);
const linesOf = (cursor) => readLines(problemAround(cursor)).root;
const verdictAt = (cursor) => pathTo(linesOf(cursor), cursor).at(-1).verdict;

function mark(cursor, verdict) {
  const edits = markLine(linesOf(cursor), cursor, verdict);
  return typeof edits === "string" ? edits : cursor.in(applyEdits(cursor.record, edits).record);
}

describe("marking", () => {
  test("writes RIGHT and WV, and takes them away without a trace", () => {
    const start = open(`(;${THREE};B[ba]C[Two eyes. CHOICE]XX[kept])`).to(1);
    const right = mark(start, "right");
    expect(right.node.properties.C).toEqual(["Two eyes. CHOICE\nRIGHT"]);
    const wrong = mark(right, "wrong");
    expect(wrong.node.properties).toEqual({ ...start.node.properties, WV: [""] });
    expect(mark(wrong, undefined).node.properties).toEqual(start.node.properties);
  });

  test("gives the verdict that the saved puzzle reads, whatever stood there", () => {
    const written = ["", "TE[1]", "BM[1]", "WV[]", "CH[1]", "GB[1]", "GW[1]", "N[RIGHT]", "N[Solution]"];
    const comments = [
      "",
      "C[+]",
      "C[Correct]",
      "C[Wrong]",
      "C[FORCERIGHT]",
      "C[That is NOT]",
      "C[RIGHT RIGHT]",
    ];
    const said = fc
      .tuple(fc.constantFrom(...written), fc.constantFrom(...comments))
      .map((both) => both.join(""));
    fc.assert(
      fc.property(
        said,
        said,
        fc.boolean(),
        fc.constantFrom("right", "wrong"),
        (own, after, isReply, verdict) => {
          const sgf = `(;${THREE};B[ba]${isReply ? ";W[aa]" : ""}${own};${after})`;
          const marked = mark(open(sgf).step(Infinity), verdict);
          expect(verdictAt(open(writeSgf(marked.record.root)).step(Infinity))).toBe(verdict);
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });

  test.each([
    ["no-line", ";B[ba]", 0, "right"],
    ["no-line", ";B[ba];B[aa]", 2, "wrong"],
    ["after-wrong", ";B[aa]WV[];W[ba]", 2, "right"],
    ["in-words", ";B[ba]C[Correct!]", 1, undefined],
  ])("refuses with %s in %s", (refusal, line, node, verdict) => {
    expect(mark(open(`(;${THREE}${line})`).to(node), verdict)).toBe(refusal);
  });

  test("keeps to the cursor's problem in a collection", () => {
    const cursor = open("(;SZ[9](;AB[aa]AW[cc];B[bb])(;AB[ii]AW[gg];W[hh]))").to(4);
    expect(linesOf(mark(cursor, "right"))).toMatchObject({ stated: "right", next: [{ verdict: "right" }] });
  });
});

describe("the check", () => {
  let engine;
  beforeAll(async () => void (engine = await createEngine()));
  afterAll(() => engine.dispose());

  const solve = (game, target) => engine.solve(game, { target, timeMs: 60_000 });
  const brief = ({ findings }) => findings.map(({ kind, moves, node }) => [kind, moves.at(-1).point, node]);
  const summary = (check) => summaryOf(check, authorText.english);

  test.each([
    ["(;B[ba]C[RIGHT])(;B[aa]WV[])", []],
    ["", [["missing", "B9", 0]]],
    ["(;B[aa]WV[])(;B[ba]WV[])", [["works", "B9", 2]]],
    [
      "(;B[aa];W[ii];B[ca]C[RIGHT])(;B[ba])",
      [
        ["unmarked", "B9", 4],
        ["fails", "A9", 1],
      ],
    ],
    [";B[ba];W[ii];B[aa]C[RIGHT]", [["fails", "A9", 3]]],
  ])("of %s", async (lines, findings) => {
    const check = await checkProblem(linesOf(open(`(;${THREE}PL[B]${lines})`)), solve);
    expect(brief(check)).toEqual(findings);
    expect(summary(check).includes("No first move is missing")).toBe(!findings.length);
  });

  test("misses no move where none is needed", async () => {
    const check = await checkProblem(linesOf(open(`(;${FOUR};B[ba])`)), solve);
    expect([brief(check), summary(check)]).toEqual([[], expect.stringContaining("even without a move")]);
  });

  test("says nothing of lines that the solver cannot read", async () => {
    const unknown = { result: "unknown", reason: "time", moves: [], target: "A8", goal: "live", loose: true };
    const check = await checkProblem(linesOf(open(`(;${THREE};B[aa]C[RIGHT])`)), async () => unknown);
    expect([brief(check), summary(check)]).toEqual([
      [],
      "The black group at A8 could not be read out in time. One move on right lines could not be checked.",
    ]);
  });

  test.each(["1-1", "1-2", "2-1", "2-2"])("agrees with the referee on each first move of %s", async (id) => {
    const puzzle = await loadPuzzle(id);
    const { game, goal, marked, region } = puzzle;
    const referee = new Referee(puzzle);
    const wins = (point) =>
      goal === "kill"
        ? referee.captures(game.play(point), "defender")
        : !referee.captures(game.play(point), "attacker");
    const points = region.filter((point) => !game.refusal(point));
    const solveMarked = (at) => solve(at, marked[0]);
    for (const verdict of ["right", "wrong"]) {
      let cursor = Cursor.open(gameToRecord(game));
      for (const point of points)
        cursor = mark(playMoves(cursor, [{ color: game.toPlay, point }]), verdict).parent;
      const found = brief(await checkProblem(linesOf(cursor), solveMarked)).filter(
        ([kind]) => kind !== "missing",
      );
      expect(found.map(([, point]) => point).sort()).toEqual(
        points.filter((point) => wins(point) === (verdict === "wrong")).sort(),
      );
    }
  });
});
