import { readSgf } from "@hinoki-go/rules/sgf";
import { describe, expect, test } from "vitest";
import { finish } from "../testing/finish.js";
import { judgeFor } from "./author-judge.js";
import { listProblems, readProblem } from "./lines.js";
import { verdictOf } from "./verdicts.js";

/** Black has three points in a row, A9 to C9, and lives by B9. */
const STONES = "SZ[9]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]";
/** Nothing lives or dies here, so only the author's word counts. */
const OPEN = "SZ[9]AB[cc]AW[gg]";

const pose = (sgf, index = 0) => finish(judgeFor(readProblem(listProblems(readSgf(sgf))[index]())));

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
    ["a check mark", "(;B[aa])(;B[ba];W[ia]CH[1])"],
    ["good for the player", "(;B[aa])(;B[ba];W[ia]GB[1])"],
    ["good for the opponent", "(;B[aa];W[ia]GW[2])(;B[ba])"],
    ["a plus sign", "(;B[aa]C[+2 for White])(;B[ba]C[+])"],
    ["TE at the end of the line", "(;B[aa];W[ia])(;B[ba];W[ia]TE[1])"],
    ["the main line, beside TE on a refutation", "(;B[ba])(;B[aa];W[ia]TE[1])"],
    ["a variation without a move", "(;B[aa])(;B[ba](;W[ia])(;N[x];C[RIGHT]))"],
    ["a heading", "(;N[Failure];B[aa])(;N[x](;N[Solution];B[ba]))"],
    ["the main reply's verdict", "(;B[aa](;W[ia]C[Wrong])(;W[ib]))(;B[ba])"],
    ["a verdict after the reply", "(;B[aa];W[ia]C[Wrong])(;B[ba];W[ia];C[Correct])"],
  ])("%s", (_, lines) => {
    expect(["B9", "A9"].map((point) => tried(`(;${OPEN}${lines})`, point).verdict)).toEqual([
      "solved",
      "failed",
    ]);
  });
});

test.each([
  [
    "right",
    "Correct|Also correct.|That's right!|Yes, correct|White dies. Correct!|This is the correct answer.|Correct answer 2|" +
      "Correct - White is dead|Correct, A would be wrong|Black 1 is correct|Well done!|Good job!|The correct answer.|黑先活 正解|You found the right move!|** Correct **|Das ist richtig.|" +
      "Richtige Lösung|Правильно!|正解図|これが正解です。|正確|正确答案|正解：黑先白死|정해|정해도 1|정답입니다|+ White dies|✓",
  ],
  [
    "wrong",
    "Wrong|Wrong move!|That isn't right.|Not quite correct|This is not the solution|Black fails.|This fails to a ko|" +
      "Failure 1|Sorry, incorrect. A is correct.|White lives. Wrong!|Das ist leider falsch|Nicht richtig|Неверно|" +
      "黑先活 失败|不正确|錯誤|错误，白活|失敗図|黒失敗|正解ではない|실패도|흑 실패|정답이 아닙니다",
  ],
  [
    undefined,
    "White lives. The correct move was elsewhere.|This looks correct, but White has two eyes.|Correct is A.|" +
      "A is correct.|The correct answer: A|The correct move is A.|Correct?|Right, but too slow.|Right side first|White fails.|Failure for White|A would be wrong|" +
      "Wrong would be A|White's reply is correct|Correctly answered, White lives|Richtig wäre A|COPYRIGHT|正解は別です|" +
      "白失敗|正确的下法在别处|정해진 수순",
  ],
])("comments that mean %s", (verdict, comments) => {
  const misread = (C) => verdictOf({ properties: { C: [C] }, children: [] }, "black", true) !== verdict;
  expect(comments.split("|").filter(misread)).toEqual([]);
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

test("a right move that is listed without a verdict is accepted, even with a reply", () => {
  const row = "SZ[13]AB[db][eb][fb][gb][hb][ib][jb]AW[cb][ca][cc][dc][ec][fc][gc][hc][ic][jc][kc][kb][ka]";
  for (const lines of ["(;B[da])(;B[ja])(;B[ea])", "(;B[da]C[RIGHT])(;B[ja];W[da])(;B[ea])"]) {
    expect(tried(`(;${row}${lines})`, "K13").verdict).not.toBe("failed");
    expect(tried(`(;${row}${lines})`, "E13")).toMatchObject({ verdict: "failed", outcome: "dies" });
  }
});

test("every listed move kills a marked group that is dead as it stands", () => {
  const square = "(;SZ[9]MA[ac]AW[ca][cb][cc][bc][ac]AB[da][db][dc][dd][cd][bd][ad](;B[aa])(;B[bb]))";
  expect(tried(square, "B8").verdict).not.toBe("failed");
  expect(tried(square, "G3").outcome).toBe("unlisted");
});

test("where no verdict is understood, a main line that fails is not the answer", () => {
  const sgf = `(;${STONES}(;B[aa];W[ba]C[Väärin])(;B[ba]C[Oikein]))`;
  expect(["B9", "A9"].map((point) => tried(sgf, point).verdict)).toEqual(["solved", "failed"]);
  const judge = pose(sgf);
  expect(finish(judge.line(judge.start))).toEqual(["B9"]);
});

describe("where the best result is a ko", () => {
  /** White's four points bend round the corner, and with no liberty outside, B9 makes a ko of them. */
  const BENT = "SZ[9]PL[B]AW[ac][bc][bb][cb][db][da]AB[ad][bd][cd][cc][dc][ec][eb][ea]";

  test("the ko solves the problem, and nothing better is promised", () => {
    expect(tried(`(;${BENT})`, "B9")).toEqual({ verdict: "solved", outcome: "ko" });
    expect(tried(`(;${BENT};B[ba];W[aa];B[ab])`, "C9")).toMatchObject({
      verdict: "failed",
      outcome: "lives",
    });
  });
});

test("where nothing can be proven, a move that is left out is only called that", () => {
  expect(tried(`(;${OPEN};B[aa])`, "E5")).toEqual({ verdict: "failed", outcome: "unlisted" });
  expect(tried(`(;${OPEN}(;B[aa])(;B[ee]))`, "E5")).toEqual({ verdict: "failed", outcome: "unlisted" });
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
