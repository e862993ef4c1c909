import { afterEach, expect, test, vi } from "vitest";
import { foldMatch, matchToRecord, startMatch } from "./index.js";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Europe/Berlin", "2027-01-01"],
  ["America/Los_Angeles", "2026-12-31"],
])("in %s, a game that began at 23:30 UTC is dated %s", (zone, date) => {
  vi.stubEnv("TZ", zone);
  const terms = { size: 9, komi: 7.5, handicap: 0, kind: "local", time: { type: "none" } };
  const match = foldMatch(startMatch(terms, Date.parse("2026-12-31T23:30:00Z")));
  expect(matchToRecord(match).properties.DT).toEqual([date]);
});
