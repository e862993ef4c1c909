import { expect, test } from "vitest";
import { isOvertaken, isUnfinished, needsWarning, openingOf } from "./current-games.js";
import { withResult } from "./level-record.js";

const computer = { color: "white", level: "easy" };
const played = (color: string) => ({ type: "played", color });
const ended = (winner?: string) => ({ type: "ended", result: { winner } });
const game = (id: string, ...events) => ({
  id,
  game: { computer, events: [{ type: "started" }, ...events] },
});

const untouched = game("a", played("white"));
const running = game("a", played("black"));
const over = game("a", played("black"), ended("black"));

test("a game is unfinished once the player has moved, until it ends", () => {
  const damaged = { id: "a", game: { events: "?" } };
  expect([null, damaged, untouched, over, running].filter(isUnfinished)).toEqual([running]);
});

test.each([
  [null, null, false, "form"],
  [null, "a", false, "form"],
  [null, null, true, "new"],
  [running, null, false, "current"],
  [running, "b", false, "current"],
  [running, null, true, "form"],
  [over, null, false, "form"],
  [over, "a", false, "current"],
  [over, null, true, "new"],
])(
  "case %#: a page opens with the stored game, a new one or the form",
  (current, named, isNewWished, opens) => {
    expect(openingOf(current, named, isNewWished)).toBe(opens);
  },
);

test("a new game replaces only an unfinished one that the player was warned of", () => {
  expect([undefined, "b", "a"].map((warnedOf) => needsWarning(running, warnedOf))).toEqual([
    true,
    true,
    false,
  ]);
  expect([null, untouched, over].some((current) => needsWarning(current, undefined))).toBe(false);
});

test("a running game gives way to what another tab stored, but a result and a new game stay", () => {
  for (const current of [over, game("b")]) expect(isOvertaken(running, current)).toBe(true);
  expect(isOvertaken(running, structuredClone(running))).toBe(false);
  expect(isOvertaken(running, null)).toBe(false);
  for (const shown of [over, { id: "c" }, undefined]) expect(isOvertaken(shown, game("b"))).toBe(false);
});

test("each decided game against the computer counts once for its level", () => {
  const twoPeople = { id: "d", game: { events: [ended("black")] } };
  const games = [running, over, over, game("b", ended("white")), game("c", ended()), twoPeople];
  expect(games.reduce(withResult, { levels: {} }).levels).toEqual({ easy: { wins: 1, losses: 1 } });
});
