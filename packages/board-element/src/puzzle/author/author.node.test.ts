import { readSgf } from "@hinoki-go/rules/sgf";
import { describe, expect, test } from "vitest";
import { finish } from "../testing/finish.js";
import { judgeFor } from "./pose.js";
import { listProblems, readTree } from "./tree.js";

/** Black has three points in a row, A9 to C9, and lives by B9. */
const STONES = "SZ[9]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]";
/** Nothing lives or dies here, so only the author's word counts. */
const OPEN = "SZ[9]AB[cc]AW[gg]";

const pose = (sgf, index = 0) => finish(judgeFor(readTree(listProblems(readSgf(sgf))[index]())));

/** The ruling on the last of the player's moves. */
function tried(sgf, points) {
  const judge = pose(sgf);
  let game = judge.start;
  let ruling;
  for (const point of points.split(" ")) {
    game = (ruling?.reply ? game.play(ruling.reply) : game).play(point);
    ruling = finish(judge.rule(game));
  }
  return ruling;
}

describe("B9 is right and A9 is wrong, by", () => {
  test.each([
    ["RIGHT", "(;B[aa])(;B[ba]C[RIGHT])"],
    ["RIGHT among other keywords", "(;B[aa])(;B[ba]C[Well done. CHOICERIGHT])"],
    ["a sentence", "(;B[aa]C[Incorrect.])(;B[ba]C[Correct! A is wrong.])"],
    ["a denial", "(;B[aa]C[That is not correct.])(;B[ba])"],
    ["German", "(;B[aa]C[Leider falsch])(;B[ba]C[Richtig!])"],
    ["Japanese", "(;B[aa]C[不正解])(;B[ba]C[正解])"],
    ["a node's name", "(;B[aa])(;B[ba]N[Solution])"],
    ["TE", "(;B[aa])(;B[ba]TE[1])"],
    ["BM", "(;B[aa]BM[1])(;B[ba])"],
    ["WV", "(;B[aa]WV[])(;B[ba])"],
    ["the main line", "(;B[ba]C[Look at the right side.])(;B[aa])"],
    ["a verdict after the reply", "(;B[aa];W[ia]C[Wrong])(;B[ba];W[ia];C[Correct])"],
  ])("%s", (_, lines) => {
    expect(["B9", "A9"].map((point) => tried(`(;${OPEN}${lines})`, point).verdict)).toEqual([
      "solved",
      "failed",
    ]);
  });
});

test("a line goes on to its verdict, by the reply that the author chose", () => {
  const sgf = `(;${OPEN};B[aa](;W[ba];B[ca]C[RIGHT])(;W[ca]C[CHOICE](;B[da];W[ea])(;B[ba]C[RIGHT])))`;
  expect(tried(sgf, "A9")).toEqual({ reply: "C9" });
  expect(tried(sgf, "A9 B9")).toMatchObject({ verdict: "solved" });
  expect(tried(sgf, "A9 D9")).toEqual({ verdict: "failed", reply: "E9" });
  expect(finish(pose(sgf).line(pose(sgf).start))).toEqual(["A9", "C9", "B9"]);
});

test("the solver refutes a move that the author left out", () => {
  expect(tried(`(;${STONES};B[ba]C[RIGHT])`, "A9")).toMatchObject({ verdict: "failed", outcome: "dies" });
  expect(tried(`(;${STONES};B[ba]C[RIGHT])`, "H2")).toMatchObject({ verdict: "failed", reply: "B9" });
});

test("the author's verdict wins over the truth", () => {
  const three = "SZ[9]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea]PL[B]";
  expect(tried(`(;${three}(;B[aa]TE[1]))`, "A9").verdict).toBe("solved");
  expect(tried(`(;${three}(;B[aa]TE[1])(;B[ba]BM[1]))`, "B9").verdict).toBe("failed");
});

test("the solver accepts a second answer that the author left out", () => {
  // Black's seven stones on the second line live by descending at either end.
  const row = "SZ[13]AB[db][eb][fb][gb][hb][ib][jb]AW[cb][ca][cc][dc][ec][fc][gc][hc][ic][jc][kc][kb][ka]";
  const { verdict } = tried(`(;${row};B[da]C[RIGHT])`, "K13");
  expect(verdict).not.toBe("failed");
  expect(tried(`(;${row};B[da]C[RIGHT])`, "E13").verdict).toBe("failed");
});

test("where nothing can be proven, a move that is left out is only called that", () => {
  expect(tried(`(;${OPEN};B[aa])`, "E5")).toEqual({ verdict: "failed", outcome: "unlisted" });
});

test("a position without an answer is solved by the solver", () => {
  expect(pose(`(;${STONES}PL[W])`).goal).toBe("kill");
  expect(tried(`(;${STONES}PL[W])`, "B9")).toMatchObject({ verdict: "solved", outcome: "dies" });
});

test("a collection is several records, or branches that set up stones", () => {
  for (const sgf of [
    `(;${OPEN};B[aa])(;${OPEN};W[aa])`,
    "(;SZ[9](;AB[cc]AW[gg];B[aa])(;AB[cc]AW[gg];W[aa]))",
  ]) {
    expect([0, 1].map((index) => pose(sgf, index).start.toPlay)).toEqual(["black", "white"]);
  }
});

test("the opponent's first move is part of the question", () => {
  expect(tried(`(;${OPEN}PL[B];W[aa];B[ba])`, "B9").verdict).toBe("solved");
});

test("comments lose their keywords", () => {
  const judge = pose(`(;${OPEN}C[Find it.];B[aa]C[Good. RIGHT])`);
  expect([judge.start, judge.start.play("A9")].map((game) => judge.notes(game).comment)).toEqual([
    "Find it.",
    "Good.",
  ]);
});

test.each([
  ["a game", "(;SZ[9];B[ee];W[cc];B[gg])", "no-puzzle"],
  ["an empty board", "(;SZ[9])", "no-puzzle"],
  ["a settled group", `(;${STONES}AB[ba])`, "no-puzzle"],
  ["only wrong lines", `(;${OPEN};B[aa]BM[1])`, "no-answer"],
  ["a line of 500 moves", `(;${OPEN}${";B[aa];W[ba]".repeat(250)})`, "too-large"],
  ["a point off the board", `(;${OPEN};B[zz])`, "bad-point"],
])("%s is refused", (_, sgf, code) => {
  expect(() => pose(sgf)).toThrow(expect.objectContaining({ code }));
});
