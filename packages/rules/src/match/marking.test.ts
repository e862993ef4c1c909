import { describe, expect, test } from "vitest";
import { canResume, countWithoutAgreement, nextDeadline, stillStanding, waitingFor } from "./index.js";
import {
  BY_POST,
  DAY,
  DEAD,
  HostedMatch,
  inMarking,
  MINUTE,
  NO_CLOCK,
  SECOND,
} from "./testing/hosted-match.js";

const flip = (point: string, color = "white") => ({ type: "flip", color, point }) as const;
const resume = { type: "resume", color: "white" } as const;

test("two passes in a row open marking, and when both confirm, that marking is scored", () => {
  expect(new HostedMatch().play("pass", "E5", "pass").match.phase).toBe("playing");
  const host = inMarking().propose(DEAD, DEAD);
  expect(waitingFor(host.match)).toEqual(["black", "white"]);
  expect(waitingFor(host.confirm("black").match)).toEqual(["white"]);
  const count = { basis: "agreed", dead: DEAD, black: 45, white: 43.5, margin: 1.5 };
  expect(host.confirm("white").match.result).toEqual({
    winner: "black",
    reason: "count",
    count,
    rated: true,
  });
});

test("a level count has no winner", () => {
  const { result } = inMarking({ komi: 9 }).propose(DEAD, DEAD).confirm("black", "white").match;
  expect([result?.winner, result?.rated]).toEqual([undefined, false]);
});

describe("proposals", () => {
  test("have the fallback in common, and marking starts from it", () => {
    expect(inMarking().propose(DEAD, ["H5"]).match.marking).toMatchObject({ fallback: ["H5"], dead: ["H5"] });
  });

  test("keep only whole chains of stones", () => {
    const nonsense = ["H5", "H5", "A1", "Z99", "b5", "E1", "E2"];
    expect(inMarking().propose(nonsense, nonsense).match.marking?.fallback).toEqual(["H5"]);
  });

  test("are one for each device, within 15 seconds, after which the site's stands in", () => {
    const host = inMarking()
      .wait(15 * SECOND - 1)
      .do({ type: "propose", color: "black", dead: DEAD });
    expect(host.try({ type: "propose", color: "black", dead: [] })).toBe("already-proposed");
    expect([host.try(flip("B5")), host.try(resume)]).toEqual(["too-early", "too-early"]);
    expect(host.try({ type: "stand-in", dead: [] })).toBe("too-early");
    expect(host.wait(1).try({ type: "propose", color: "white", dead: [] })).toBe("too-late");
    host.wait(MINUTE).do({ type: "stand-in", dead: ["B5"] });
    expect(host.match.marking?.fallback).toEqual(["B5"]);
    expect(nextDeadline(host.match)).toEqual({ kind: "marking", at: host.now + 3 * MINUTE });
  });
});

describe("a flip", () => {
  test("turns a whole group, there and back", () => {
    const host = inMarking().propose([], []).do(flip("E5"));
    expect(host.match.marking?.dead).toHaveLength(9);
    expect(host.do(flip("E1")).match.marking?.dead).toEqual([]);
    expect([host.try(flip("A1")), host.try(flip("T19"))]).toEqual(["no-stone", "off-board"]);
  });

  test("withdraws both confirmations, and makes one that crossed it stale", () => {
    const host = inMarking().propose(DEAD, DEAD).confirm("white").do(flip("B5"));
    expect(host.match.marking?.confirmed).toEqual({ black: false, white: false });
    expect(host.confirm("white").try({ type: "confirm", color: "black", dead: DEAD })).toBe("stale");
  });

  test("cannot kill a pass-alive group, and nor can proposals", () => {
    const alive = ["A2", "B2", "C2", "D2", "D1", "B1"];
    const host = new HostedMatch()
      .play(...alive.flatMap((point) => [point, "pass"]), "pass")
      .propose(alive, alive);
    expect(host.match.marking?.fallback).toEqual([]);
    expect(host.try(flip("B2"))).toBe("pass-alive");
  });

  test("in the last 20 seconds leaves 30, at most five times", () => {
    const host = inMarking().propose(DEAD, DEAD);
    const leftAfterFlip = (before: number) =>
      nextDeadline(host.waitForDeadline(before).do(flip("B5")).match)!.at - host.now;
    expect([20_001, 20_000, 1, 1, 1, 1, 1].map(leftAfterFlip)).toEqual([20_001, ...Array(5).fill(30_000), 1]);
  });

  test("has a limit for each player, which leaves the other free", () => {
    const host = inMarking({ time: BY_POST }).propose(DEAD, DEAD);
    for (let flips = 0; flips < 300; flips++) host.do(flip("B5"));
    expect([host.try(flip("B5")), host.try(flip("B5", "black"))]).toEqual(["too-many-flips", undefined]);
  });
});

test.each([
  ["3 minutes", {}, 3 * MINUTE],
  ["the period of a correspondence game", { time: BY_POST }, 3 * DAY],
])("with no agreement after %s, the fallback is scored, not the marking on screen", (_, terms, period) => {
  const host = inMarking(terms)
    .propose(DEAD, DEAD)
    .do(flip("B5"))
    .confirm("white")
    .wait(period - 1);
  const announced = countWithoutAgreement(host.match);
  expect(announced).toMatchObject({ basis: "fallback", dead: DEAD, margin: 1.5 });
  expect(host.wait(1).match.result?.count).toEqual(announced);
});

describe("Resume", () => {
  test("lets whoever passed first move, needs two new passes, and is had once", () => {
    const host = inMarking().propose(DEAD, DEAD).do(resume);
    expect(host.match).toMatchObject({ phase: "playing", game: { toPlay: "black" } });
    expect(host.play("pass").match.phase).toBe("playing");
    expect(canResume(host.play("pass").propose([], []).match)).toBe(false);
    expect(host.try({ ...resume, color: "black" })).toBe("no-resume");
  });

  test("keeps the ko history", () => {
    const host = new HostedMatch()
      .play("B1", "C1", "A2", "D2", "B3", "C3", "C2", "B2", "pass", "pass")
      .propose([], [])
      .do(resume);
    expect(host.try({ type: "play", color: "black", point: "C2" })).toBe("ko");
  });

  test("makes a count without agreement strict, but not an agreed one", () => {
    const again = () => inMarking().propose([], []).do(resume).play("pass", "pass").propose(DEAD, DEAD);
    expect(again().waitForDeadline().match.result?.count).toMatchObject({
      basis: "strict",
      dead: [],
      black: 10,
    });
    expect(again().confirm("black", "white").match.result?.count).toMatchObject({
      basis: "agreed",
      black: 45,
    });
  });

  test("remembers the stones that each player called dead, until they are captured", () => {
    const host = inMarking().propose(DEAD, []).do(resume);
    expect([stillStanding(host.match, "black"), stillStanding(host.match, "white")]).toEqual([["B5"], []]);
    host.play("A5", "pass", "C5", "pass", "B4", "pass", "B6");
    expect(stillStanding(host.match, "black")).toEqual([]);
  });
});

test("at one device, one proposal starts marking, which can be replaced whole or counted strictly", () => {
  const local = () => inMarking({ kind: "local", time: NO_CLOCK }).do({ type: "stand-in", dead: DEAD });
  expect(local().do(flip("B5"), { type: "mark", color: "black", dead: ["B5"] }).match.marking?.dead).toEqual([
    "B5",
  ]);
  expect(local().do({ type: "count-strictly", color: "black" }).match.result?.count?.basis).toBe("strict");
  const online = inMarking().propose(DEAD, DEAD);
  expect(online.try({ type: "count-strictly", color: "white" })).toBe("not-local");
  expect(online.try({ type: "mark", color: "white", dead: [] })).toBe("not-local");
});
