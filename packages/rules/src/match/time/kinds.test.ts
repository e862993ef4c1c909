import { expect, test, vi } from "vitest";
import { decide, evolve, foldMatch, matchToRecord, nextDeadline, startMatch, timing } from "../index.js";
import { KINDS } from "./kinds.js";
import { MINUTE, SECOND } from "./timing.js";

// A later release, which has one more kind of time.
vi.mock("../events.js", () => ({ MATCH_VERSION: 2 }));

KINDS["byo-yomi"] = ({ minutes, periods, seconds }) => {
  const period = seconds * SECOND;
  return {
    version: 2,
    live: true,
    start: minutes * MINUTE + periods * period,
    clock: {
      afterMove: (left) => (left > periods * period ? left : Math.ceil(left / period) * period),
      afterUndo: (left) => left,
    },
    label: () => `${minutes}+${periods}×${seconds}`,
    sgf: { time: `${minutes * 60}`, overtime: `${periods}x${seconds} byo-yomi` },
  };
};

const BYO_YOMI = { type: "byo-yomi", minutes: 1, periods: 3, seconds: 30 };
const start = (time) => startMatch({ size: 9, komi: 7.5, handicap: 0, kind: "rated", time }, 0);
const words = { noClock: "no clock", daysPerMove: (days) => `${days} days` };

test.each([
  [{ type: "clock", minutes: 10, increment: 5 }, 1, "10+5"],
  [{ type: "none" }, 1, "no clock"],
  [{ type: "correspondence", days: 3 }, 1, "3 days"],
  [BYO_YOMI, 2, "1+3×30"],
])("a match of %o is stamped with the lowest version that can fold it", (time, version, label) => {
  expect(start(time)[0].version).toBe(version);
  expect(timing(time).label(words)).toBe(label);
});

test("one more kind of time brings its own clock, deadline and record", () => {
  let match = foldMatch(start(BYO_YOMI));
  // Black uses the main time, one period, and a third of the next.
  for (const [color, point] of [
    ["black", "C3"],
    ["white", "G7"],
  ]) {
    match = decide(match, { type: "play", color, point }, 100 * SECOND).events.reduce(evolve, match);
  }
  expect(match.clock.left).toEqual({ black: 60 * SECOND, white: 150 * SECOND });
  expect(nextDeadline(match)).toEqual({ kind: "time", at: 160.5 * SECOND });
  expect(matchToRecord(match).properties).toMatchObject({ TM: ["60"], OT: ["3x30 byo-yomi"] });
});

test("a kind that this release does not know is listed by its name", () => {
  expect(timing({ type: "canadian" }).label(words)).toBe("canadian");
});
