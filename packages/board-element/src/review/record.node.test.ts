import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gameFromSgf, readSgf } from "@hinoki-go/rules/sgf";
import sabaki from "@sabaki/sgf";
import { expect, test } from "vitest";
import { findGnuGo } from "../../../../tests/support/requirements.js";
import { reviewText } from "../language/en/review.js";
import { annotate } from "./annotate.js";
import { Study } from "./study.js";

const gnugo = findGnuGo();
const [record] = readSgf("(;SZ[9]KM[7.5]PB[A \\] b]XY[kept];B[ee]C[mine];W[aa](;B[cc])(;B[gg]))");
const mistake = {
  move: 2,
  color: "white",
  played: "A9",
  better: "C5",
  cost: 0.31,
  points: 8.25,
  continuation: ["C5", "G5"],
};
const review = {
  winRate: [0.5, 0.5, 0.81, 0.8],
  score: [0, -0.5, 8, 7],
  mistakes: [mistake],
  scoreMistakes: [mistake],
};
const saved = annotate(record, review, reviewText.english);

test("a saved review keeps the record, and adds comments and the better line; Sabaki reads it", () => {
  const [root] = sabaki.parse(saved);
  const [first] = root.children;
  const [played, better] = first.children;
  expect(root.data).toMatchObject({
    PB: ["A ] b"],
    XY: ["kept"],
    C: ["Only one move was a real mistake:\nMove 2"],
  });
  expect(first.data.C).toEqual(["mine\n\nBlack 50%, White +0.5"]);
  expect(played.data).toMatchObject({ W: ["aa"], BM: ["1"] });
  expect(played.data.C[0]).toContain(
    "White's A9 gave away 8.3 points and 31% of the chance of winning. Better was C5.",
  );
  expect(played.children).toHaveLength(2);
  expect([better.data.W, better.children[0].data.B]).toEqual([["ce"], ["ge"]]);
  expect(gameFromSgf(saved).moves).toEqual(gameFromSgf(record).moves);
  expect(record.children[0].children).toHaveLength(1);
});

test.skipIf(!gnugo)("GNU Go reads a saved review to the game's last position", () => {
  const folder = mkdtempSync(join(tmpdir(), "hinoki-review-"));
  writeFileSync(join(folder, "review.sgf"), saved);
  const input = "loadsgf review.sgf\nlist_stones black\nlist_stones white\nquit\n";
  const answers = execFileSync(gnugo, ["--mode", "gtp"], { cwd: folder, input, encoding: "utf8" }).split(
    "\n\n",
  );
  rmSync(folder, { recursive: true });
  expect(answers.slice(1, 3)).toEqual(["= C7 E5", "= A9"]);
});

test("a study has one position for each move, with what was set up before the next", () => {
  const study = new Study(readSgf("(;SZ[9];AB[ii];B[aa]W[bb];AE[aa];B[cc];AE[cc])")[0]);
  expect(study.games.map(({ position }) => position.stones("black").join())).toEqual([
    "J1",
    "A9,J1",
    "J1",
    "C7,J1",
  ]);
});

test("tried moves are taken back one by one, and then the game's", () => {
  const study = new Study(record);
  study.goTo(1);
  expect([study.tryMove("E5"), study.tryMove("C3"), study.tryMove("D3")]).toEqual([
    "occupied",
    undefined,
    undefined,
  ]);
  expect(study.shown.position.at("C3")).toBe("white");
  const after = [1, 2, 3].map(() => (study.back(), [study.shown.moveNumber, !!study.trial]));
  expect(after).toEqual([
    [2, true],
    [1, false],
    [0, false],
  ]);
});
