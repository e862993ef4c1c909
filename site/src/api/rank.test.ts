import { expect, test } from "vitest";
import { DECLARABLE_ELOS, eloOf, formatRank, rankOf } from "./rank.js";

test.each([
  [2049, "1k"],
  [2050, "1d"],
  [2149, "1d"],
  [2150, "2d"],
  [1950, "1k"],
  [1949, "2k"],
  [1000, "11k"],
  [-900, "30k"],
  [-5000, "30k"],
  [2900, "9d"],
  [4000, "9d"],
])("%i Elo is %s", (elo, rank) => expect(formatRank({ elo })).toBe(rank));

test("a provisional rank has a question mark", () => {
  expect(formatRank({ elo: 1000, provisional: true })).toBe("11k?");
});

test("a player may declare each rank from 30 kyu to 3 dan", () => {
  const ranks = DECLARABLE_ELOS.map((elo) => formatRank({ elo }));
  expect([ranks[0], ranks.at(-1), new Set(ranks).size]).toEqual(["30k", "3d", 33]);
  expect(DECLARABLE_ELOS.map((elo) => eloOf(rankOf(elo)))).toEqual(DECLARABLE_ELOS);
});
