import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { achievementsOfProgress, mergeProgress, NO_PROGRESS } from "../../api/progress.js";
import { addDays, currentStreak, dayToShow, gainsOfSolve, weekOf } from "./streak.js";

beforeEach(() => vi.stubEnv("TZ", "Europe/Berlin"));
afterEach(() => vi.unstubAllEnvs());

const run = (first, length) => Array.from({ length }, (_, day) => addDays(first, day));

test("a streak stands until today is over, and a missed day ends it", () => {
  const days = run("2026-12-29", 4);
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => currentStreak(days, today))).toEqual([
    4, 4, 0,
  ]);
  expect(currentStreak([...days, "2027-01-03"], "2027-01-03")).toBe(1);
});

test("a page holds on to its day for an hour after midnight, and no longer", () => {
  const times = ["24T23:59", "25T00:59", "25T01:01", "25T08:00", "26T00:30", "23T22:00"];
  expect(times.map((time) => dayToShow("2026-12-24", new Date(`2026-12-${time}`)).slice(8))).toEqual([
    "24",
    "24",
    "25",
    "25",
    "26",
    "23",
  ]);
  expect(dayToShow("2026-12-25", new Date("2026-12-25T00:05"))).toBe("2026-12-25");
});

test("the day is the player's own, wherever they are", () => {
  const moment = new Date("2026-12-24T23:30:00Z");
  expect(dayToShow("2026-12-01", moment)).toBe("2026-12-25");
  vi.stubEnv("TZ", "America/New_York");
  expect(dayToShow("2026-12-01", moment)).toBe("2026-12-24");
});

test.each([
  ["today's puzzle", { puzzle: "2-1", date: "2026-12-24" }, { puzzles: ["2-1"], days: ["2026-12-24"] }],
  ["an earlier day's", { puzzle: "2-1", date: "2026-12-23" }, { puzzles: ["2-1"], days: [] }],
  ["one of a level", { puzzle: "2-1" }, { puzzles: ["2-1"], days: [] }],
  ["one whose solution was ever shown", { puzzle: "1-3", date: "2026-12-24" }, {}],
  ["an author's", { problem: 1 }, {}],
])("what solving %s counts for", (_, detail, gains) => {
  expect(gainsOfSolve({ ...NO_PROGRESS, revealed: ["1-3"] }, detail, "2026-12-24")).toEqual(gains);
});

test("flying west, back into yesterday, loses nothing", () => {
  expect(currentStreak(run("2026-12-23", 3), "2026-12-24")).toBe(3);
});

test("the night on which the clocks change is one day", () => {
  expect(currentStreak(["2027-03-27", "2027-03-28", "2027-03-29"], "2027-03-29")).toBe(3);
  expect(weekOf("2027-03-28")).toEqual(run("2027-03-22", 7));
});

test("days solved on two devices make one streak, and seven earn the achievement", () => {
  const week = run("2026-12-21", 7);
  const [phone, desk] = [0, 1].map((side) => ({
    ...NO_PROGRESS,
    days: week.filter((_, day) => day % 2 === side),
  }));
  const both = mergeProgress(phone, desk);
  expect([phone, both].map(({ days }) => currentStreak(days, "2026-12-27"))).toEqual([1, 7]);
  expect(achievementsOfProgress(both).length).toBe(achievementsOfProgress(phone).length + 1);
});
