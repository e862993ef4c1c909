import { Game, Position } from "@hinoki-go/rules";
import { afterAll, describe, expect, test } from "vitest";
import { findGnuGo } from "../../../../tests/support/requirements.js";
import { BLACK, Board, CELLS, PASS, Random, WHITE } from "../board/index.js";
import { createEngine } from "../index.js";
import { pointOf } from "../jobs/job.js";
import { SIGNS } from "../playout/playout.js";
import { boardFromDiagram, cellNamed } from "../testing/diagram.js";
import { captureBy, played } from "./capture.js";
import { distinct, isAboutAsGood, isWorthLearning, mostInstructive } from "./choice.js";
import { gameOf, GroupReader } from "./life-and-death.js";
import { reasonFor } from "./reasons.js";
import { refutationOf } from "./testing/referee.js";

const gnugo = findGnuGo();

function finish(work) {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** As if the searches said that all of the board hangs on the move: so only the proofs keep a reason true. */
function reasonAt(before, playedCell, betterCell, answers, swing = 1, steps = 0) {
  const all = (owner) => new Float32Array(CELLS).fill(SIGNS[before.toPlay] * owner);
  const facts = {
    before,
    answers,
    played: { cell: playedCell, ownership: all(-swing) },
    better: { cell: betterCell, ownership: all(swing) },
  };
  return finish(reasonFor(facts, new GroupReader(steps)));
}

function reasonIn(diagram, moves, ...more) {
  const before = boardFromDiagram(diagram);
  const [played, better, answer] = moves.split(" ");
  const cell = (point) => cellNamed(before, point);
  const reason = reasonAt(before, cell(played), cell(better), [cell(answer)], ...more);
  if (reason) expect(refutationOf(gameOf(before), { played, better, reason }, gnugo)).toBeUndefined();
  return reason;
}

const board = (...rows) =>
  [...rows, ...Array(9 - rows.length).fill("")].map((row) => row.padEnd(9, ".")).join("\n");
const swapped = (diagram) => diagram.replace(/[XO]/g, (stone) => (stone === "X" ? "O" : "X"));

const ATARI = board("", ".OO", "OXX", ".OO");
// Black's C7 runs at C6, and is chased to the lower right.
const LADDER = board("", "..O", ".OXO", ".O");
const BROKEN_LADDER = board("", "..O", ".OXO", ".O", "", "", "", "......XX", "......X");
const NET = board("", "..OO", ".OX", ".O", ".O", "", "", ".X.X..XXX", "......X");
const DOUBLE = board("", "..O.O", "..X.X", "..O.O");
const THREE_IN_A_ROW = board("...XO", "XXXXO", "OOOOO");

describe("a reason", () => {
  test.each([
    ["atari", ATARI, "J1 D7 D7", 2],
    ["self-atari", board("", "..O", "OX.O", ".OO"), "C7 J1 B8", 2],
    ["ladder", LADDER, "C6 J1 C5", 2],
    ["caught", NET, "J9 D6 D6", 1],
    ["double-atari", DOUBLE, "J1 D7 D7", 2],
    ["missed-capture", swapped(ATARI), "J1 D7 D7", 2],
    ["already-caught", board("XOO.X", "XXXXX"), "D9 J1 J2", 2],
    ["missed-catch", swapped(NET), "J9 D6 D6", 1],
    ["missed-double-atari", swapped(DOUBLE), "J1 D7 D7", 2],
    ["ladder-fails", swapped(BROKEN_LADDER).replace(".XOX", ".XO."), "D7 J9 C6", 1],
  ])("is %s", (code, diagram, moves, stones) => {
    const reason = reasonIn(diagram, moves);
    expect([reason?.code, reason?.stones.length]).toEqual([code, stones]);
  });

  test("is not given for a ladder that is broken, or for stones that the loss is not about", () => {
    const broken = played(boardFromDiagram(BROKEN_LADDER), cellNamed(new Board(9), "C6"));
    expect(captureBy(broken, cellNamed(broken, "C6"), cellNamed(broken, "C5"))).toBeUndefined();
    expect(reasonIn(ATARI, "J1 D7 D7", 0)).toBeUndefined();
  });

  test.each([
    ["dies", THREE_IN_A_ROW],
    ["missed-kill", swapped(THREE_IN_A_ROW)],
  ])("is %s only behind a wall that seems to live", (code, diagram) => {
    const before = boardFromDiagram(diagram);
    const [far, vital] = ["J1", "B9"].map((point) => cellNamed(before, point));
    const reasonWith = (wall) => {
      const ownership = new Float32Array(CELLS).fill(wall * SIGNS[code === "dies" ? WHITE : BLACK]);
      const facts = {
        before,
        answers: [PASS],
        played: { cell: far, ownership },
        better: { cell: vital, ownership },
      };
      return finish(reasonFor(facts, new GroupReader(500)));
    };
    const reason = reasonWith(1);
    expect([reason.code, reason.line[0], reason.stones.length]).toEqual([code, "B9", 5]);
    expect(refutationOf(gameOf(before), { played: "J1", better: "B9", reason }, gnugo)).toBeUndefined();
    expect(reasonWith(0)).toBeUndefined();
  });

  test("holds before the referee in random positions", () => {
    const random = new Random(5);
    const codes = new Map();
    for (let game = 0; game < 14; game++) {
      let before = new Board(9);
      const pick = (at) => {
        const moves = [...at.cells].filter((cell) => at.isLegal(cell));
        return moves[random.below(moves.length)];
      };
      for (let turn = 0; turn < 44; turn++) {
        const [cell, better] = [pick(before), pick(before)];
        const after = played(before, cell);
        const answers = [pick(after), pick(after), pick(after)];
        const reason = turn > 20 && cell !== better && !before.ko && reasonAt(before, cell, better, answers);
        if (reason) {
          const mistake = { played: pointOf(cell, before), better: pointOf(better, before), reason };
          const seen = codes.set(reason.code, (codes.get(reason.code) ?? 0) + 1).get(reason.code);
          // GNU Go starts anew for each question.
          const refutation = refutationOf(gameOf(before), mistake, seen <= 8 ? gnugo : undefined);
          expect(refutation, `${gameOf(before).position}\n${JSON.stringify(mistake)}`).toBeUndefined();
        }
        before = after;
      }
    }
    expect(codes.size).toBeGreaterThanOrEqual(6);
  });

  test("is refuted by the referee if it is false", () => {
    const game = Game.start({ setup: Position.fromDiagram(BROKEN_LADDER) });
    const reason = { code: "ladder", stones: ["C7", "C6"], line: ["C5"] };
    expect(refutationOf(game, { played: "C6", better: "J9", reason }, gnugo)).toBe("it is no ladder");
  });
});

describe("the choice", () => {
  const big = new Board(19);
  const suspect = (turn, better, answer) => ({
    turn,
    better: cellNamed(big, better),
    answer: cellNamed(big, answer),
    clarity: 0.5,
  });

  test("names a missed point once, and a weakness once", () => {
    const all = [
      suspect(1, "D4", "D4"),
      suspect(3, "D5", "E5"),
      suspect(5, "Q16", "K10"),
      suspect(7, "Q4", "K10"),
      suspect(9, "C16", "C3"),
    ];
    expect(distinct(all, 3, 19).map(({ turn }) => turn)).toEqual([1, 5, 9]);
  });

  test("keeps the worst mistake, and a place for one that can be explained", () => {
    const all = ["D4", "Q4", "Q16", "D16"].map((point, turn) => ({
      ...suspect(turn, point, point),
      cost: 0,
      points: 30 - 8 * turn,
      reason: turn === 3,
    }));
    expect(
      mostInstructive(all, 19)
        .map(({ turn }) => turn)
        .sort(),
    ).toEqual([0, 1, 3]);
  });

  test("prefers a mistake with a plain answer to a somewhat larger one without, but for the worst", () => {
    const all = ["D4", "Q4", "Q16", "D16"].map((point, turn) => ({
      ...suspect(turn, point, point),
      cost: 0,
      points: 12 - 2 * turn,
      clarity: turn < 2 ? 0.05 : 0.7,
    }));
    expect(mostInstructive(all, 19).map(({ turn }) => turn)).toEqual([0, 2, 3]);
  });

  test.each([
    [{ cost: 0, points: 0.5 }, false],
    [{ cost: 0.5, points: 0.5 }, false],
    [{ cost: 0.01, points: 3 }, false],
    [{ cost: 0.4, points: 3 }, true],
    [{ cost: 0, points: 20 }, true],
  ])("of %o is %s", (loss, isChosen) => expect(isWorthLearning(loss, 19)).toBe(isChosen));

  test("accepts no move that loses a point and the game with it", () => {
    const mistake = { cost: 0.6, points: 5 };
    expect([0.05, 0.5].map((cost) => isAboutAsGood({ cost, points: 1 }, mistake))).toEqual([true, false]);
  });
});

describe("the coach", async () => {
  const engine = await createEngine({ worker: false });
  afterAll(() => engine.dispose());

  test("names stones that were left in atari twice only once, with the punishment and the moves that will do", async () => {
    const sgf = `(;SZ[7]KM[2.5]RU[Chinese]AB[dc][dd][de][fb][fc][fd][fe][ff][ef][eb]
      AW[db][cc][cd][ce][df][ec][ee][cb][cf]PL[B];B[gg];W[];B[ga];W[ed])`;
    const { coached, phases } = await engine.coach(sgf, { color: "black", playouts: 1200, seed: 1 });
    expect(coached).toMatchObject([{ better: "E4", reason: { code: "atari", line: ["E4"] } }]);
    expect(coached[0].punishment[0]).toBe("E4");
    expect(coached[0].alternatives.filter(({ isGood }) => isGood)).toMatchObject([{ point: "E4" }]);
    expect(phases).toMatchObject([{ name: "opening", from: 1, to: 4 }]);
    expect(phases[0].lost.black).toBeGreaterThan(8);
  });

  test("finds the first time that a group could have been killed", async () => {
    const sgf = `(;SZ[9]KM[7.5]AW[da][ab][bb][cb][db][gg][gf][fg]AB[ea][eb][ac][bc][cc][dc][ec][gc][ce][cg]
      ;B[ee];W[hd];B[eg];W[ba];B[hc])`;
    const { missedFights } = await engine.coach(sgf, { color: "black", playouts: 300, seed: 1 });
    expect(missedFights).toMatchObject([{ move: 1, goal: "kill" }]);
    expect(missedFights[0].region).toContain("B9");
  });
});
