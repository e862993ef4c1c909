import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { annotate } from "@hinoki-go/engine/annotate";
import { applyEdits, playMoves } from "@hinoki-go/rules/record";
import { gameFromSgf, readSgf, writeSgf } from "@hinoki-go/rules/sgf";
import sabaki from "@sabaki/sgf";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findGnuGo } from "../../../../tests/support/requirements.js";
import { text as german } from "../language/de/review.js";
import { reviewText } from "../language/en/review.js";
import { ReviewedGame } from "./reviewed-game.js";
import { wordingOf } from "./wording.js";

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
const save = (root, found = review, text = reviewText.english) =>
  writeSgf(annotate(root, found, wordingOf(text)));
const saved = save(record);
const open = (sgf) => new ReviewedGame(readSgf(sgf)[0]);
const flat = (root) => writeSgf(root).replace(/\n/g, "");

test("a saved review keeps the record, and adds comments and the better line; Sabaki reads it", () => {
  const [root] = sabaki.parse(saved);
  const [first] = root.children;
  const [played, better] = first.children;
  expect(root.data).toMatchObject({
    PB: ["A ] b"],
    XY: ["kept"],
    C: ["One mistake to learn from:\nMove 2"],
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

test("a review that is saved again replaces the one before, in any language", () => {
  const other = {
    ...review,
    mistakes: [],
    scoreMistakes: [{ ...mistake, move: 3, color: "black", cost: 0 }],
  };
  const [reopened] = readSgf(saved);
  expect(save(reopened)).toBe(saved);
  expect(writeSgf(open(saved).toSave)).toBe(writeSgf(record));
  expect(save(reopened, other, german)).toBe(save(record, other, german));
  expect(save(record, other)).toContain("Black's A9 gave away 8.3 points. Better");
});

test("what a reader added to a saved review survives the next", () => {
  const noted = saved.replace("White +0.5]", "White +0.5\nReally?]").replace("B[ge]", "B[ge]TR[ge]");
  const again = save(readSgf(noted)[0], { ...review, mistakes: [], scoreMistakes: [] });
  expect(again).toContain("C[mine\nReally?\n\nBlack 50%, White +0.5]");
  expect(again.replace(/\n/g, "")).toContain("(;W[ce];B[ge]TR[ge])");
  expect(again).not.toMatch(/BM|Better/);
});

test("a saved review names three moves at most, and as many as its heading says", () => {
  const [root] = readSgf("(;SZ[9];B[aa];W[bb];B[cc];W[dd];B[ff];W[gg])");
  const at = (...moves) => moves.map((move) => ({ ...mistake, move }));
  const curves = { winRate: Array(7).fill(0.5), score: Array(7).fill(0) };
  const named = (mistakes, scoreMistakes) => {
    const sgf = save(root, { ...curves, mistakes, scoreMistakes });
    return [readSgf(sgf)[0].properties.C[0], sgf.split("BM[").length - 1];
  };
  const heading = "The three moves that cost the most:";
  expect(named(at(5, 1, 3), at(2, 4, 6))).toEqual([`${heading}\nMove 1\nMove 3\nMove 5`, 3]);
  expect(named(at(4), at(4, 6, 2))).toEqual([`${heading}\nMove 2\nMove 4\nMove 6`, 3]);
});

const tryMoves = (reviewed, ...points) =>
  points.forEach((point) => reviewed.follow(playMoves(reviewed.cursor, [{ color: reviewed.toPlay, point }])));

test("a move is shown with the stones that were set up before the next", () => {
  const reviewed = open("(;SZ[9];AB[ii];B[aa];W[bb];AE[aa];B[cc];AE[cc])");
  const blackAt = (move) => reviewed.atMove(move).game.position.stones("black").join();
  expect([0, 1, 2, 3].map(blackAt)).toEqual(["J1", "A9,J1", "J1", "J1"]);
});

test("tried moves are taken back one by one, and then the game goes on as it was played", () => {
  const reviewed = new ReviewedGame(record);
  reviewed.follow(reviewed.atMove(1));
  tryMoves(reviewed, "C3", "D3");
  expect([reviewed.variation.position.at("C3"), reviewed.fork.depth]).toEqual(["white", 1]);
  const after = [-1, -1, 1].map((nodes) => {
    reviewed.follow(reviewed.cursor.step(nodes));
    return [reviewed.cursor.move.point, reviewed.isTrying];
  });
  expect(after).toEqual([
    ["C3", true],
    ["E5", false],
    ["A9", false],
  ]);
});

test("tried moves are saved as variations, also after the last move, where stepping stops", () => {
  const reviewed = open("(;SZ[9];B[ee];W[aa]C[end])");
  const { identity } = reviewed;
  for (const move of [2, 1]) {
    reviewed.follow(reviewed.atMove(move));
    tryMoves(reviewed, "C3", "D3");
  }
  expect(flat(reviewed.toSave)).toBe("(;SZ[9];B[ee](;W[aa]C[end])(;W[aa];B[cg];W[dg])(;W[cg];B[dg]))");
  expect(flat(reviewed.toReview)).toBe("(;SZ[9];B[ee](;W[aa]C[end])(;W[cg];B[dg]))");
  reviewed.follow(reviewed.atMove(0));
  expect([reviewed.limitStep(reviewed.cursor.step(Infinity)).depth, reviewed.identity]).toEqual([
    2,
    identity,
  ]);
  const short = open("(;SZ[9]B[ee])");
  tryMoves(short, "C3");
  expect(flat(short.toSave)).toBe("(;SZ[9]B[ee](;)(;W[cg]))");
});

test("the game follows deleting, undoing and promoting", () => {
  const reviewed = open("(;SZ[9];B[aa];W[bb];B[cc];W[dd])");
  const { identity } = reviewed;
  const edit = (...edits) => {
    const { record, undo } = applyEdits(reviewed.cursor.record, edits);
    reviewed.follow(reviewed.cursor.in(record));
    return undo;
  };
  const undo = edit({ type: "remove", id: 2 });
  expect(reviewed.moves).toBe(1);
  edit(...undo, { type: "set", id: 1, name: "C", values: ["No other game."] });
  expect([reviewed.moves, reviewed.identity]).toEqual([4, identity]);
  reviewed.follow(reviewed.atMove(2));
  tryMoves(reviewed, "E5");
  edit({ type: "move", id: reviewed.cursor.node.id, parent: 2, index: 0 });
  expect([reviewed.moves, reviewed.variation, reviewed.identity === identity]).toEqual([3, undefined, false]);
});

test("the place of any position, tried or in the file, leads back to it in the file", () => {
  const sgf = "(;SZ[9];B[ee];C[aside];W[aa](;B[cc];B[dd])(;B[gg](;W[hh])(;W[ii])))";
  const tries = fc.uniqueArray(fc.constantFrom("C3", "G3", "H5", "pass"), { maxLength: 3 });
  fc.assert(
    fc.property(fc.nat(8), tries, (id, points) => {
      const reviewed = open(sgf);
      reviewed.follow(reviewed.cursor.to(id));
      fc.pre(points.every((point) => !reviewed.cursor.game.refusal(point)));
      tryMoves(reviewed, ...points);
      const { from, moves } = open(sgf).find(reviewed.place);
      expect(playMoves(from, moves).node.id).toBe(reviewed.cursor.node.id);
    }),
    { seed: 1 },
  );
  expect(open(sgf).place).toEqual({});
});
