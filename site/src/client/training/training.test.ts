// The sample is what browsers hold. Never change it.
import { gameFromSgf } from "@hinoki-go/rules/sgf";
import { afterEach, expect, test, vi } from "vitest";
import { TRAINING_LIMITS } from "../../api/training.js";

const [ANNA, BEN] = ["anna", "ben"].map((id) => ({ id, guest: false }));
const POSITION = {
  kind: "mistake",
  id: "k3",
  diagram: "X..\n...\n..O",
  toPlay: "black",
  move: 3,
  played: "A1",
  accepted: ["B2"],
  line: ["B2"],
  punishment: ["B2"],
};
const VERSION_1 = {
  "": [{ type: "try", puzzle: "1-2", at: 9, result: "hint" }],
  anna: [
    { type: "drop", puzzle: "k2" },
    {
      type: "try",
      puzzle: "1-1",
      at: 5,
      result: "failed",
      first: { puzzle: 1000, player: 800, deviation: 500 },
    },
    {
      type: "own",
      puzzle: "k3",
      at: 7,
      position: POSITION,
      game: {
        black: "Anna",
        white: "",
        date: "2026-12-30",
        path: "/review?local=a1",
        sgf: "(;SZ[3];B[aa];W[cc];B[ac])",
      },
    },
  ],
};

async function open(value = {}) {
  const items = new Map([["hinoki:training", JSON.stringify({ version: 1, value })]]);
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  vi.resetModules();
  return {
    ...(await import("../account/session.js")),
    ...(await import("./training.js")),
    ...(await import("./own-puzzles.js")),
  };
}

afterEach(() => vi.unstubAllGlobals());

test("version 1 opens whole: a visitor's log passes to the next member, and a member's to nobody", async () => {
  const { training, adoptAccount } = await open(VERSION_1);
  expect(training.entries).toEqual(VERSION_1[""]);
  adoptAccount(ANNA);
  expect(training.entries).toEqual([...VERSION_1.anna, ...VERSION_1[""]]);
  for (const other of [null, BEN]) {
    adoptAccount(other);
    expect(training.entries).toEqual([]);
  }
  training.forget("anna");
  expect(localStorage.getItem("hinoki:training")).not.toMatch(/anna|1-1|1-2/i);
});

test("an own puzzle is kept once, with the bare main line of its game, and stays dropped", async () => {
  const { training, keepOwnPuzzles, gameOfOwnPuzzle } = await open();
  const sgf = "(;SZ[3]PB[Anna]DT[2026-12-01,02]C[Hello];B[aa]TR[aa](;W[cc];B[ac])(;W[bb]))";
  for (let time = 0; time < 2; time++) keepOwnPuzzles([POSITION], { sgf, side: "black" });
  expect(training.entries).toMatchObject([{ game: { black: "Anna", date: "2026-12-01" } }]);
  expect(gameFromSgf(gameOfOwnPuzzle("k3").sgf).moves).toEqual(gameFromSgf(sgf).moves);
  expect(gameOfOwnPuzzle("k3").color).toBe("black");
  expect(gameOfOwnPuzzle("k3").sgf).not.toMatch(/Hello|TR|bb/);
  training.add([{ type: "drop", puzzle: "k3" }]);
  keepOwnPuzzles([POSITION], { sgf, side: "black" });
  expect(training.entries).toEqual([{ type: "drop", puzzle: "k3" }]);
});

test("the opponent's mistakes do not become the player's puzzles", async () => {
  const { training, keepOwnPuzzles } = await open();
  keepOwnPuzzles([POSITION, { ...POSITION, id: "k4", toPlay: "white" }], { sgf: "(;SZ[3])", side: "white" });
  expect(training.entries.map(({ puzzle }) => puzzle)).toEqual(["k4"]);
});

test("a game of unknown players adds nothing by itself, and a dropped puzzle is not offered again", async () => {
  const { training, keepOwnPuzzles, countOwnPuzzles } = await open();
  const puzzles = [POSITION, { ...POSITION, id: "k4" }];
  keepOwnPuzzles(puzzles, { sgf: "(;SZ[3])" });
  expect(countOwnPuzzles(puzzles)).toEqual({ kept: 0, fresh: 2 });
  keepOwnPuzzles(puzzles, { sgf: "(;SZ[3])", side: "black" });
  training.add([{ type: "drop", puzzle: "k3" }]);
  expect(countOwnPuzzles(puzzles)).toEqual({ kept: 1, fresh: 0 });
});

test("past the limit, a new own puzzle displaces the oldest", async () => {
  const full = Array.from({ length: TRAINING_LIMITS.ownPuzzles }, (_, at) => ({
    type: "own",
    puzzle: `p${at}`,
    at,
  }));
  const { training, keepOwnPuzzles } = await open({ "": full });
  keepOwnPuzzles([POSITION], { sgf: "(;SZ[3])", side: "black" });
  const ids = training.entries.filter(({ type }) => type === "own").map(({ puzzle }) => puzzle);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([full.length, "p1", "k3"]);
});
