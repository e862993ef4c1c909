import { afterAll, expect, test, vi } from "vitest";

/** As the first release stored it. */
const SAMPLE = '{"version":1,"value":{"2-17":"2026-12-24","1-3":"2026-12-25"}}';
const storage = new Map([["hinoki:revealed-puzzles", SAMPLE]]);
vi.stubGlobal("localStorage", {
  getItem: (key) => storage.get(key) ?? null,
  setItem: storage.set.bind(storage),
});
vi.setSystemTime("2026-12-25T00:30");
const { isSpoiled, recordSolved } = await import("./record.js");
const { progress } = await import("../records/progress.js");

afterAll(() => vi.useRealTimers());

test("a shown solution spoils a puzzle for that day, and for that day's streak after midnight too", () => {
  expect([isSpoiled("1-3"), isSpoiled("2-17"), isSpoiled("2-17", "2026-12-24")]).toEqual([true, false, true]);
  const openedAt = new Date("2026-12-24T23:50");
  recordSolved({ puzzle: "1-3", mistakes: 0 }, openedAt);
  recordSolved({ puzzle: "2-17", date: "2026-12-24", mistakes: 0 }, openedAt);
  recordSolved({ puzzle: "3-1", date: "2026-12-25", mistakes: 2 }, openedAt);
  expect(progress.current).toMatchObject({ puzzles: ["3-1"], days: ["2026-12-25"] });
});
