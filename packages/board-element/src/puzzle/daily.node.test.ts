import { createHash } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { calendarDate, dailyPuzzleId } from "./daily.js";
import { puzzleIds } from "./index.js";

afterEach(() => vi.unstubAllEnvs());

/** Ten years, from a Monday before the first release. */
const IDS = Array.from({ length: 3654 }, (_, day) =>
  dailyPuzzleId(new Date(Date.UTC(2025, 11, 29 + day)).toISOString().slice(0, 10)),
);

test("no release may change a day's puzzle", () => {
  expect(dailyPuzzleId("2026-12-25")).toBe("4-15");
  expect(createHash("sha256").update(IDS.join()).digest("hex").slice(0, 16)).toBe("d2e8a7c5ff6f3b27");
});

test("each week grows harder from Monday to Sunday", () => {
  const all = puzzleIds().flat();
  const places = IDS.map((id) => all.indexOf(id));
  expect(places).not.toContain(-1);
  expect(places.every((place, day) => day % 7 === 0 || place > places[day - 1])).toBe(true);
  expect(IDS.every((id, day) => id[0] === "1223445"[day % 7])).toBe(true);
});

test("no puzzle comes again within a year", () => {
  expect(IDS.filter((id, day) => IDS.slice(day + 1, day + 367).includes(id))).toEqual([]);
});

test.each(["2026-02-30", "2026-13-01", "25.12.2026", "2026-1-5", "2026-12-25T10:00", ""])(
  "%j is no date",
  (date) => {
    expect(dailyPuzzleId(date)).toBeUndefined();
  },
);

test.each([
  ["Pacific/Auckland", "2027-01-01"],
  ["Europe/Berlin", "2027-01-01"],
  ["America/Los_Angeles", "2026-12-31"],
])("in %s the same moment is on %s", (zone, date) => {
  vi.stubEnv("TZ", zone);
  expect(calendarDate(new Date("2026-12-31T23:30:00Z"))).toBe(date);
});
