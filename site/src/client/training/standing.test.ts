import { dailyPuzzleId } from "@hinoki-go/board-element/puzzles";
import fc from "fast-check";
import { expect, test } from "vitest";
import { NEW_PLAYER, startRating } from "../../api/puzzle-rating.js";
import { mergeTraining } from "../../api/training.js";
import { addDays } from "../puzzles/streak.js";
import { nextExercise } from "./choice.js";
import { standingOf } from "./standing.js";
import { train } from "./testing/simulated-player.js";

const day = (number) => addDays("2027-01-04", number);
const FIRST = { puzzle: 1000, player: 800, deviation: 500 };
const tried = (number, result, first?, puzzle = "1-1") => ({
  type: "try",
  puzzle,
  at: Date.parse(`${day(number)}T12:00`) + (result === "hint" ? 0 : 1),
  result,
  first,
});
const OWN = { type: "own", puzzle: "abc", at: Date.parse(`${day(0)}T12:00`), position: {}, game: {} };
const next = (entries, number, more = {}) =>
  nextExercise(standingOf(entries), {
    today: day(number),
    ratings: {},
    known: new Set(),
    skipped: new Set(),
    ...more,
  });
const ratingAfter = (...entries) => standingOf(mergeTraining([], entries)).player.rating;

/** The days on which the puzzle comes, to a player who meets each return with the next of `results`. */
function returns(first, ...results) {
  const [entries, met] = [[first], []];
  for (let number = 0; number < 40; number++) {
    const { id, turn } = next(entries, number);
    if (id !== first.puzzle) continue;
    met.push({ number, turn });
    for (const result of [results.shift() ?? "solved"].flat())
      entries.push(tried(number, result, undefined, id));
  }
  return met;
}
const daysOf = (met) => met.map(({ number }) => number);

test("a failed puzzle comes back after 1, 3 and 7 days, each time turned another way", () => {
  const met = returns(tried(0, "failed", FIRST));
  expect(daysOf(met)).toEqual([1, 4, 11]);
  expect(new Set([0, ...met.map(({ turn }) => turn)]).size).toBe(4);
});

test("failing a return begins again, a hint repeats the step, and a solved puzzle stays away", () => {
  expect(daysOf(returns(tried(0, "failed"), "solved", "failed"))).toEqual([1, 4, 5, 8, 15]);
  expect(daysOf(returns(tried(0, "failed"), "solved", ["hint", "solved"]))).toEqual([1, 4, 7, 14]);
  expect(returns(tried(0, "solved", FIRST))).toEqual([]);
});

test("an own puzzle comes as it stood in the game on the next day, then turned, and never once it is dropped", () => {
  const met = returns(OWN);
  expect(met.map(({ number, turn }) => [number, turn > 0])).toEqual([
    [1, false],
    [4, true],
    [11, true],
  ]);
  const dropped = mergeTraining(
    [{ type: "drop", puzzle: "abc" }],
    [OWN, tried(0, "failed", undefined, "abc")],
  );
  expect(next(dropped, 5).reason).toBe("new");
});

test("only a first try moves the rating, and no solve after a hint", () => {
  const [up, down] = [ratingAfter(tried(0, "solved", FIRST)), ratingAfter(tried(0, "failed", FIRST))];
  expect([up > NEW_PLAYER.rating, down < NEW_PLAYER.rating]).toEqual([true, true]);
  expect(ratingAfter(tried(0, "hint"), tried(0, "solved", FIRST))).toBe(NEW_PLAYER.rating);
  expect(ratingAfter(tried(0, "hint"), tried(0, "failed", FIRST))).toBe(down);
  // Each of these was a first try as far as its own device knew.
  expect(ratingAfter(tried(1, "solved", FIRST), tried(0, "failed", FIRST))).toBe(down);
  expect(ratingAfter(tried(1, "solved", FIRST), tried(0, "seen"))).toBe(NEW_PLAYER.rating);
});

test("a return that two devices have solved is one step", () => {
  const entries = [tried(0, "failed"), tried(1, "solved"), tried(2, "solved")];
  expect(standingOf(entries).puzzles.get("1-1").due).toEqual({ date: day(4), step: 1 });
});

test("logs merge to the same in any order and any number of times", () => {
  const results = fc.constantFrom("solved", "failed", "hint", "seen");
  const entry = fc.oneof(
    fc
      .tuple(fc.nat(3), results, fc.constant(FIRST), fc.constantFrom("1-1", "abc"))
      .map((given) => tried(...given)),
    fc.constantFrom(OWN, { type: "drop", puzzle: "abc" }),
  );
  const property = fc.property(fc.array(entry), fc.array(entry), fc.array(entry), (a, b, c) => {
    const whole = mergeTraining(mergeTraining(a, b), c);
    expect(mergeTraining(mergeTraining(c, mergeTraining(b, a)), a)).toEqual(whole);
    expect(standingOf(whole).ratings.length).toBeLessThanOrEqual(3);
  });
  fc.assert(property, { seed: 1 });
});

test("a new puzzle is near the rating as the site has adjusted it, stays through a hint, and is none that is known", () => {
  const { id } = next([], 0);
  expect(Math.abs(startRating(id) - NEW_PLAYER.rating)).toBeLessThan(200);
  expect(next([tried(0, "hint", undefined, id)], 0)).toMatchObject({ id, reason: "new" });
  for (const more of [{ known: new Set([id]) }, { skipped: new Set([id]) }, { ratings: { [id]: 1200 } }])
    expect(next([], 0, more).id).not.toBe(id);
});

test("the coming puzzles of the day are spared, and when the near ones run out the oldest comes again, unrated", () => {
  const entries = [];
  for (let exercise; (exercise = next(entries, 0)).reason === "new";)
    entries.push({ ...tried(0, "solved", undefined, exercise.id), at: entries.length });
  const ids = entries.map(({ puzzle }) => puzzle);
  expect(ids).toContain("1-1");
  expect([0, 7, 14].filter((number) => ids.includes(dailyPuzzleId(day(number))))).toEqual([]);
  expect(next(entries, 0)).toMatchObject({ id: ids[0], reason: "again" });
});

test("a player who solves everything is at the hardest level within ten puzzles", () => {
  expect(train({ skill: 3000, misjudged: () => 0, random: () => 0.5 }, 10).at(-1)).toBeGreaterThan(2100);
});

// Each lies midway between two puzzles' ratings: anywhere between them, a player would solve the same ones.
test.each([501, 1375, 1950])("the rating finds a player who solves exactly what is below %i", (skill) => {
  const ratings = train({ skill, misjudged: () => 0, random: () => 0.5 }, 40);
  expect(Math.abs(ratings.at(-1) - skill)).toBeLessThan(150);
});

test("the rating finds players at the hardest level, who solve half of its puzzles", () => {
  const luck = fc.sample(fc.noBias(fc.nat(999)), { seed: 1, numRuns: 300 });
  const player = { skill: 2100, misjudged: () => 0, random: () => luck.pop() / 1000 };
  const [, median] = [0, 1, 2].map(() => train(player, 40).at(-1)).sort((a, b) => a - b);
  expect(Math.abs(median - player.skill)).toBeLessThan(150);
});
