import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { achievementsOfProgress } from "../../api/achievements.js";
import { mergeProgress, NO_PROGRESS } from "../../api/progress.js";
import { addDays, countsForStreak, currentStreak, weekOf } from "./streak.js";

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

test("a puzzle begun before midnight counts for its own day, for an hour more", () => {
  const counts = (opened, solved) => countsForStreak("2026-12-24", new Date(opened), new Date(solved));
  expect(counts("2026-12-24T23:58", "2026-12-24T23:59")).toBe(true);
  expect(counts("2026-12-24T23:58", "2026-12-25T00:05")).toBe(true);
  expect(counts("2026-12-24T23:58", "2026-12-25T08:00")).toBe(false);
  expect(counts("2026-12-25T00:01", "2026-12-25T00:05")).toBe(false);
});

test("the day is the player's own, wherever they are", () => {
  const moment = new Date("2026-12-24T23:30:00Z");
  expect(countsForStreak("2026-12-25", moment, moment)).toBe(true);
  vi.stubEnv("TZ", "America/New_York");
  expect(countsForStreak("2026-12-25", moment, moment)).toBe(false);
  expect(countsForStreak("2026-12-24", moment, moment)).toBe(true);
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
