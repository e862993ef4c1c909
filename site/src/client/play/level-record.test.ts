import { LEVEL_RANKS, RANKS } from "@hinoki-go/engine";
import { decide, evolve, foldMatch, startMatch } from "@hinoki-go/rules/match";
import { expect, test } from "vitest";
import { suggestedRank, withResult } from "./level-record.js";

const MOVES = [..."ABCDE"].flatMap((column) => [`${column}1`, `${column}9`]);
let games = 0;

/** The record after a game in which the player had Black. */
function played(record, opponent, won, { handicap = 0, moves = MOVES, undo = false } = {}) {
  const events = startMatch({ size: 9, komi: 7.5, handicap, time: { type: "none" }, kind: "local" }, 0);
  let match = foldMatch(events);
  const run = (command) => {
    const fresh = decide(match, { color: match.game.toPlay, ...command }, 0).events;
    events.push(...fresh);
    match = fresh.reduce(evolve, match);
  };
  for (const point of moves) run({ type: "play", point });
  if (undo)
    for (const command of [
      { type: "play", point: "E5" },
      { type: "undo", color: "black" },
    ])
      run(command);
  run({ type: "resign", color: won ? "white" : "black" });
  const computer = {
    color: "white",
    ...(opponent in LEVEL_RANKS ? { level: opponent } : { level: "easy", rank: opponent }),
  };
  return withResult(record, { id: `${games++}`, game: { events, computer } });
}

const NEW = { levels: {} };

test("the suggestion climbs faster in a run of wins, and turns at a loss", () => {
  let record = played(NEW, "24k", true);
  const suggestions = [true, true, true, false, false, true].map((won) => {
    record = played(record, suggestedRank(record), won);
    return suggestedRank(record);
  });
  expect(suggestions).toEqual(["21k", "18k", "15k", "16k", "18k", "17k"]);
  expect(record.levels).toMatchObject({ "18k": { wins: 2, losses: 0 }, "15k": { wins: 0, losses: 1 } });
  expect(record.levels.easy).toBeUndefined();
});

test("it stays among the engine's ranks", () => {
  expect(suggestedRank(played(NEW, RANKS[0], false))).toBe(RANKS[0]);
  expect(suggestedRank(played(NEW, RANKS.at(-1), true))).toBe(RANKS.at(-1));
});

test("a result that says nothing new leaves it alone", () => {
  const record = played(NEW, "16k", true);
  const others = [
    played(record, "beginner", true),
    played(record, "strong", false),
    played(record, "15k", true, { handicap: 2 }),
    played(record, "15k", true, { undo: true }),
    played(record, "15k", false, { moves: [] }),
  ];
  expect(others.map(suggestedRank)).toEqual(Array(5).fill("15k"));
  expect(suggestedRank(played(NEW, "strong", false))).toBeUndefined();
});

test("wins that were counted before there were ranks give the first suggestion", () => {
  const levels = { medium: { wins: 3, losses: 1 }, strong: { wins: 1, losses: 4 } };
  expect(suggestedRank({ levels })).toBe(RANKS[RANKS.indexOf(LEVEL_RANKS.medium) + 1]);
});
