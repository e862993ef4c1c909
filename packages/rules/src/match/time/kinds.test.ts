import { expect, test } from "vitest";
import { freeTime, timing } from "../index.js";
import { BY_POST, BYO_YOMI, CLOCK, HostedMatch, NO_CLOCK } from "../testing/hosted-match.js";

const words = { noClock: "no clock", daysPerMove: (days) => `${days} days` };

test.each([
  [CLOCK, 1, "5+3"],
  [{ type: "clock", minutes: 7, increment: 0 }, 1, "7+0"],
  [NO_CLOCK, 1, "no clock"],
  [BY_POST, 1, "3 days"],
  [BYO_YOMI, 2, "1+3×30"],
])("a match of %o is stamped with the lowest version that can fold it", (time, version, label) => {
  expect(new HostedMatch({ time }).events[0].version).toBe(version);
  expect(timing(time).label(words)).toBe(label);
});

test("a kind that this release does not know is listed by its name", () => {
  expect(timing({ type: "canadian" }).label(words)).toBe("canadian");
});

test("a free time is copied without what does not belong to it", () => {
  expect(freeTime({ ...BYO_YOMI, minutes: 0, increment: 3 })).toEqual({ ...BYO_YOMI, minutes: 0 });
});

test.each([
  { ...CLOCK, minutes: 0 },
  { ...CLOCK, minutes: 601 },
  { ...CLOCK, increment: -1 },
  { ...CLOCK, increment: "3" },
  { ...BYO_YOMI, periods: 0 },
  { ...BYO_YOMI, seconds: 4 },
  { ...BYO_YOMI, seconds: 7.5 },
  { type: "byo-yomi", minutes: 5 },
  { type: "constructor" },
  BY_POST,
])("%o is no free time", (time) => expect(freeTime(time)).toBeUndefined());
