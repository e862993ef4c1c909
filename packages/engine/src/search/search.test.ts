import { Game } from "@hinoki-go/rules";
import { describe, expect, test } from "vitest";
import { toGameData } from "../api/game-data.js";
import { BLACK, CELLS, countArea, Random } from "../board/index.js";
import { pointOf, startSearch } from "../jobs/job.js";
import { loadNetwork } from "../network/index.js";
import { cellNamed, playAll } from "../testing/diagram.js";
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

test("an unlikely move that reads a little better is chosen after a long search, and not after a short one", () => {
  const situation = situationOf(toGameData(Game.start({ size: 19 })));
  const [natural, odd] = ["Q16", "D4"].map((point) => cellNamed(situation.board, point));
  const evaluate = (board) => {
    const policy = new Float32Array(CELLS);
    if (board.moveCount > 0) policy[board.empties[0]] = 1;
    else [policy[natural], policy[odd]] = [0.9, 0.1];
    const edge = board.stones[odd] === BLACK ? 0.06 : 0;
    const winRate = 0.5 + (board.toPlay === BLACK ? edge : -edge);
    return { policy, pass: 0, winRate, score: 0, ownership: new Float32Array(CELLS) };
  };
  const search = startSearch({ network: { evaluate }, random: new Random(1), memory: {} }, situation);
  const choices = [100, 400].map((visits) => {
    while (search.visits < visits) search.simulate();
    return search.candidates()[0].cell;
  });
  expect(choices).toEqual([natural, odd]);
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
