import { Game } from "@hinoki-go/rules";
import { afterAll, describe, expect, test } from "vitest";
import { describeReview } from "../cli/review-text.js";
import { createEngine } from "../index.js";
import { partsOf } from "./parts.js";
import { handicapTurns, rank } from "./ranking.js";

const engine = await createEngine({ worker: false });
afterAll(() => engine.dispose());

// Black's three stones in the middle are in atari, and can connect at E4. White takes them after A1.
// With this komi Black wins clearly by connecting, and loses clearly otherwise.
const BLUNDER = `(;SZ[7]KM[-6.5]RU[Chinese]AB[dc][dd][de][fb][fc][fd][fe][ff][ef][eb]
  AW[db][cc][cd][ce][df][ec][ee][cb][cf]PL[B];B[ag];W[ed])`;

describe("a review", () => {
  test("names the blunder, the better move and its continuation", async () => {
    const { winRate, score, mistakes, scoreMistakes } = await engine.review(BLUNDER, {
      playouts: 1200,
      seed: 1,
    });
    expect([winRate.length, score.length]).toEqual([3, 3]);
    expect(score[0] - score[1]).toBeGreaterThan(4);
    expect(mistakes[0]).toMatchObject({ move: 1, color: "black", played: "A1", better: "E4" });
    expect(mistakes[0].continuation[0]).toBe("E4");
    expect(scoreMistakes[0].move).toBe(1);
  });

  test("names only the moves of the color that was asked for", async () => {
    const named = async (color) =>
      (await engine.review(BLUNDER, { playouts: 300, seed: 1, color })).scoreMistakes.map(({ move }) => move);
    expect(await named("black")).toEqual([1]);
    expect(await named("white")).not.toContain(1);
  });

  test("shows the whole curve before it searches, and is repeatable", async () => {
    const game = Game.start({ size: 7 }).play("D4").play("D5").play("C5");
    const news = [];
    const first = await engine.review(game, {
      playouts: 600,
      seed: 2,
      onProgress: (each) => news.push(each),
    });
    expect(news.at(-1).winRate).toHaveLength(4);
    expect(news.map(({ fraction }) => fraction)).toEqual(
      news.map(({ fraction }) => fraction).sort((a, b) => a - b),
    );
    expect(await engine.review(game, { playouts: 600, seed: 2 })).toEqual(first);
  });

  test("honours komi and handicap", async () => {
    const first = async (sgf) => (await engine.review(sgf, { playouts: 60, seed: 1 })).winRate[0];
    expect(await first("(;SZ[9]KM[40.5];B[ee])")).toBeLessThan(0.2);
    expect(await first("(;SZ[9]KM[0.5]HA[4]AB[cc][cg][gc][gg];W[ee])")).toBeGreaterThan(0.8);
  });

  test("does not blame the passes between handicap stones", async () => {
    const sgf = "(;SZ[9]KM[7.5];B[cc];W[];B[gg];W[ee];B[cg])";
    const { mistakes, scoreMistakes } = await engine.review(sgf, { playouts: 600, seed: 1 });
    expect([...mistakes, ...scoreMistakes].filter(({ move }) => move <= 3)).toEqual([]);
  });

  test("works without the network", async () => {
    const plain = await createEngine({ worker: false, network: false });
    const { scoreMistakes } = await plain.review(BLUNDER, { playouts: 8000, seed: 1 });
    plain.dispose();
    expect(scoreMistakes[0]).toMatchObject({ move: 1, better: "E4" });
  });

  test("obeys an abort", async () => {
    const stop = new AbortController();
    const options = {
      timeMs: 600_000,
      signal: stop.signal,
      onProgress: () => stop.abort(new Error("enough")),
    };
    await expect(engine.review(BLUNDER, options)).rejects.toThrow("enough");
  });

  test.each([
    ["(;SZ[9])", "no moves"],
    ["(;SZ[25];B[aa])", "25×25"],
    ["(;SZ[9];B[aa", "cannot be read"],
    [`(;SZ[9]${";B[];W[]".repeat(1001)})`, "up to 2000 moves, not 2002"],
  ])("refuses %.20s with the cause", async (sgf, cause) => {
    await expect(engine.review(sgf)).rejects.toThrow(cause);
  });
});

test("stones set up between moves start a new part, and no move is lost", () => {
  const parts = partsOf("(;SZ[9];B[aa]W[bb];B[cc];AE[aa]AW[dd];W[ee];AE[ee])");
  expect(parts.map(({ moves, black, white }) => [moves.length, black.length, white.length])).toEqual([
    [3, 0, 0],
    [1, 1, 2],
  ]);
});

test.each([
  [";B[cc];W[];B[gg];W[];B[cg];W[ee];B[dd];W[]", 5],
  [";B[cc];B[gg];W[ee]", 2],
  ["AB[cc];W[];B[gg];W[];B[cg];W[ee]", 4],
  [";B[cc];W[ee];B[gg];W[]", 0],
  ["AW[ee];B[cc];W[];B[gg]", 0],
])("of %s, %i moves place a handicap", (moves, count) => {
  expect(handicapTurns(partsOf(`(;SZ[9]${moves})`)[0])).toBe(count);
});

describe("the ranking", () => {
  const loss = (move, cost, points, played = "A1") => ({ move, color: "white", cost, points, played });
  const flat = Array(5).fill(0.5);
  const movesOf = (mistakes) => mistakes.map(({ move }) => move);

  test("leaves out noise, and the neutral points that a pass gives away", () => {
    const measured = [loss(1, 0.04, 2), loss(2, 0.3, 0.2), loss(3, 0.4, 1, "pass"), loss(4, 0.2, 3)];
    expect(movesOf(rank(measured, 19, flat).mistakes)).toEqual([4]);
  });

  test("lets a drop of the curve choose among real mistakes, but not make one", () => {
    const measured = [loss(1, 0.2, 3), loss(2, 0.19, 3), loss(3, 0.18, 3), loss(4, 0.17, 3), loss(5, 0, 0)];
    // These are White's moves, so a rise is a drop.
    expect(movesOf(rank(measured, 19, [0.1, 0.1, 0.1, 0.1, 0.4, 0.9]).mistakes)).toEqual([1, 2, 4]);
  });

  test("names a move that costs no chance by its points alone", () => {
    const ranked = rank([{ ...loss(1, 0.004, 30), better: "B2", continuation: [] }], 19, flat);
    expect([movesOf(ranked.mistakes), movesOf(ranked.scoreMistakes)]).toEqual([[], [1]]);
    expect(describeReview({ winRate: flat, ...ranked })).toContain("white A1, cost 30.0 points.");
  });

  test("orders by chance, and in the score view by points", () => {
    const { mistakes, scoreMistakes } = rank(
      [loss(1, 0.3, 5), loss(2, 0.5, 6), loss(3, 0.4, 9), loss(4, 0, 30)],
      19,
      flat,
    );
    expect(movesOf(mistakes)).toEqual([2, 3, 1]);
    expect(movesOf(scoreMistakes)).toEqual([4, 3, 2]);
  });
});
