import { Game } from "@hinoki-go/rules";
import { describe, expect, test } from "vitest";
import { toGameData } from "../api/game-data.js";
import { countArea, Random } from "../board/index.js";
import { pointOf, startSearch } from "../jobs/job.js";
import { loadNetwork } from "../network/index.js";
import { playAll } from "../testing/diagram.js";
import { situationOf } from "./situation.js";

describe.each([
  ["with the network", await loadNetwork(), 150],
  ["without it", undefined, 1500],
])("a search %s", (_, network, simulations) => {
  const tools = { network, random: new Random(1), memory: {} };
  const start = (game, earlier?) => startSearch(tools, situationOf(toGameData(game)), earlier);
  const searched = (game) => {
    const search = start(game);
    for (let i = 0; i < simulations; i++) search.simulate();
    return search;
  };

  test("keeps the part of its tree that the game went into, and no other", () => {
    const game = Game.start({ size: 7 });
    const search = searched(game);
    const [best] = search.candidates();
    const point = pointOf(best.cell, game.position);
    expect(start(game, search).visits).toBe(search.visits);
    expect(start(game.play(point), search).visits).toBeGreaterThan(best.visits - 10);
    expect(start(game.play(point), search).visits).toBeLessThanOrEqual(best.visits);
    expect(start(game.play(point, "white"), search).visits).toBeLessThan(2);
    expect(start(Game.start({ size: 7, komi: 0.5 }), search).visits).toBeLessThan(2);
    expect(start(Game.start({ size: 6 }), search).visits).toBeLessThan(2);
  });

  test("never offers a move that only superko forbids", () => {
    const cycle = playAll(Game.start({ size: 2 }), "A1 B2 B1 A2 A1 B1");
    expect(cycle.barredPoints()).toEqual(["A1"]);
    expect(
      searched(cycle)
        .candidates()
        .map(({ cell }) => pointOf(cell, cycle.position)),
    ).toEqual(["pass"]);
  });
});

test.each(["chinese", "japanese", "aga", "tromp-taylor"])(
  "a situation counts as the rules do: %s",
  (rules) => {
    const game = playAll(Game.start({ size: 9, handicap: 3, komi: 2.5, rules }), "A1 A2 pass B1 E5 A1");
    const { board, komiNow } = situationOf(toGameData(game));
    expect(countArea(board) - komiNow).toBe(game.score().margin);
  },
);

test("a record that plays on top of a stone is followed as the rules package shows it", () => {
  const game = playAll(Game.start({ size: 5, komi: 0 }), "C3 D3 C4").force("C3", "white");
  expect(countArea(situationOf(toGameData(game)).board)).toBe(game.score().margin);
});
