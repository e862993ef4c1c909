import { describe, expect, test } from "vitest";
import { leavesAt, nextDeadline, timeLeft } from "./index.js";
import {
  BY_POST,
  CLOCK,
  DAY,
  HostedMatch,
  inMarking,
  MINUTE,
  NO_CLOCK,
  SECOND,
  START,
} from "./testing/hosted-match.js";

const away = { type: "presence", color: "white", connected: false } as const;
const left = (host: HostedMatch) => ["black", "white"].map((color) => timeLeft(host.match, color, host.now));

test("a move costs its time and earns the increment, and only the mover's clock runs", () => {
  const host = new HostedMatch()
    .wait(10 * SECOND)
    .play("E5")
    .wait(4 * SECOND);
  expect(left(host)).toEqual([293 * SECOND, 296 * SECOND]);
});

test.each([
  [9800, 9800],
  [9000, 9500],
  [-1e9, 9500],
  [60_000, 10_000],
  [undefined, 10_000],
])("of 10 s with %s ms of thought, %i ms are charged", (thought, charged) => {
  const host = new HostedMatch().wait(10_000).do({ type: "play", color: "black", point: "E5", thought });
  expect(left(host)[0]).toBe(303_000 - charged);
});

test("a move that was in time on the player's screen is in time, and one that was not loses", () => {
  const late = (thought: number) =>
    new HostedMatch().wait(5 * MINUTE + 300).do({ type: "play", color: "black", point: "E5", thought }).match;
  expect(late(5 * MINUTE - 100).game.moveNumber).toBe(1);
  expect(late(5 * MINUTE + 100).result).toMatchObject({ winner: "white", reason: "time" });
});

test.each([
  ["with a clock", CLOCK, 5 * MINUTE + 500],
  ["with no clock", NO_CLOCK, 10 * MINUTE],
  ["in correspondence", BY_POST, 3 * DAY],
])("%s, the mover loses on time at the deadline and not before", (_, time, limit) => {
  const host = new HostedMatch({ time })
    .wait(MINUTE)
    .play("E5")
    .wait(limit - 1);
  expect(host.match.phase).toBe("playing");
  expect(host.wait(1).match.result).toMatchObject({ winner: "black", reason: "time" });
  expect(left(host)[1]).toBe(0);
});

test("without a clock, each move has the whole period afresh", () => {
  const host = new HostedMatch({ time: NO_CLOCK });
  for (const point of ["E5", "C3", "G7", "C4"]) host.wait(9 * MINUTE).play(point);
  expect(left(host)).toEqual([10 * MINUTE, 10 * MINUTE]);
});

test("past a deadline, players are refused until the host has decided", () => {
  const host = new HostedMatch();
  host.now += 6 * MINUTE;
  expect(host.try({ type: "play", color: "black", point: "E5" })).toBe("too-late");
  expect(host.try({ type: "resign", color: "white" })).toBe("too-late");
  expect(host.wait(0).match.endedAt).toBe(START + 5 * MINUTE + 500);
});

test("a local match has no deadline, in play or in marking", () => {
  const terms = { kind: "local", time: NO_CLOCK } as const;
  expect(nextDeadline(new HostedMatch(terms).match)).toBeUndefined();
  expect(inMarking(terms).wait(DAY).do({ type: "stand-in", dead: [] }).wait(DAY).match.phase).toBe("marking");
});

test("clocks stop during marking, and go on with the Resume", () => {
  const host = inMarking();
  const before = left(host);
  host
    .propose([], [])
    .wait(2 * MINUTE)
    .do({ type: "resume", color: "white" });
  expect(left(host.wait(SECOND))).toEqual([before[0] - SECOND, before[1]]);
});

describe("being disconnected", () => {
  test("loses after two minutes of one's own turn", () => {
    const host = new HostedMatch().do(away).wait(3 * MINUTE);
    expect(leavesAt(host.match)).toBeUndefined();
    expect(leavesAt(host.play("E5").match)).toBe(host.now + 2 * MINUTE);
    expect(host.wait(2 * MINUTE - 1).match.phase).toBe("playing");
    expect(host.wait(1).match.result).toMatchObject({ winner: "black", reason: "left" });
  });

  test("is forgotten on coming back", () => {
    const host = new HostedMatch()
      .play("E5")
      .do(away)
      .wait(110 * SECOND)
      .do({ ...away, connected: true }, away);
    expect(host.wait(110 * SECOND).match.phase).toBe("playing");
  });

  test("never loses without a clock, in correspondence or during marking", () => {
    for (const time of [NO_CLOCK, BY_POST]) {
      expect(
        new HostedMatch({ time })
          .play("E5")
          .do(away)
          .wait(9 * MINUTE).match.phase,
      ).toBe("playing");
    }
    const host = inMarking()
      .do(away, { ...away, color: "black" })
      .propose([], [])
      .wait(170 * SECOND);
    expect(host.do({ type: "resume", color: "black" }).wait(119 * SECOND).match.phase).toBe("playing");
  });
});

describe("an outage", () => {
  const outage = (from: number, to: number) =>
    ({ type: "outage", from: START + from, to: START + to }) as const;

  test.each([
    ["a clock", () => new HostedMatch()],
    ["the ten minutes", () => new HostedMatch({ time: NO_CLOCK })],
    ["the period", () => new HostedMatch({ time: BY_POST })],
    ["an absence", () => new HostedMatch().play("E5").do(away)],
    ["the proposals", () => inMarking()],
    ["marking", () => inMarking().propose([], [])],
  ])("is not charged to %s", (_, begin) => {
    const host = begin();
    const { at, kind } = nextDeadline(host.match)!;
    host.now += 5 * DAY;
    host.do(outage(SECOND, 5 * DAY)).wait(0);
    expect(nextDeadline(host.match)).toEqual({ kind, at: at + 5 * DAY - SECOND });
  });

  test("counts once, however often and in whatever pieces it is told, and only within the turn", () => {
    const host = new HostedMatch()
      .wait(20 * SECOND)
      .play("E5")
      .wait(MINUTE);
    host.do(outage(0, 10 * SECOND), outage(15 * SECOND, 30 * SECOND), outage(15 * SECOND, 30 * SECOND));
    host.do(outage(15 * SECOND, 40 * SECOND), outage(50 * SECOND, 55 * SECOND));
    expect(left(host)[1]).toBe(5 * MINUTE - 35 * SECOND);
    expect(host.events.filter(({ type }) => type === "outage")).toHaveLength(3);
  });
});
