import { describe, expect, test } from "vitest";
import { foldMatch, MATCH_VERSION, moveLimit, startMatch, timeLeft, waitingFor, canResume } from "./index.js";
import {
  BY_POST,
  DAY,
  HostedMatch,
  inMarking,
  MINUTE,
  NO_CLOCK,
  SECOND,
  START,
  WALLS,
} from "./testing/hosted-match.js";

const KO = ["B1", "C1", "A2", "D2", "B3", "C3", "C2", "B2"];

test("a refused move says why, and changes nothing", () => {
  const host = new HostedMatch().play(...KO, "H9", "J1", "J8");
  const { length } = host.events;
  const tryWhite = (point: string, after?: number) =>
    host.try({ type: "play", color: "white", point, after });
  expect(host.try({ type: "play", color: "black", point: "E5" })).toBe("not-your-turn");
  expect(["B1", "J9", "K1", "e5", "I5"].map((point) => tryWhite(point))).toEqual([
    "occupied",
    "suicide",
    ...Array(3).fill("off-board"),
  ]);
  expect(tryWhite("E5", 9)).toBe("stale");
  expect(host.events).toHaveLength(length);
  expect(new HostedMatch().play(...KO).try({ type: "play", color: "black", point: "C2" })).toBe("ko");
});

test("with a handicap White moves first", () => {
  const { match } = new HostedMatch({ handicap: 2, komi: 0.5, kind: "friendly" });
  expect(waitingFor(match)).toEqual(["white"]);
  expect(match.game.position.stones("black")).toEqual(["C3", "G7"]);
});

test("impossible terms, and events from a newer release, are refused", () => {
  const { events, match } = new HostedMatch();
  expect(() => startMatch({ ...match.terms, handicap: 6 }, START)).toThrow(/handicap/);
  expect(() => foldMatch([{ ...events[0], version: MATCH_VERSION + 1 }])).toThrow(
    `version ${MATCH_VERSION + 1}`,
  );
  expect(() => foldMatch([])).toThrow(/started/);
});

test.each([
  ["resign", "resignation"],
  ["leave", "left"],
])("%s loses, in marking too, and nothing follows", (type, reason) => {
  const host = inMarking().do({ type, color: "black" });
  expect(host.match.result).toEqual({ winner: "white", reason, rated: true });
  expect(host.try({ type: "resign", color: "white" })).toBe("finished");
});

test("after four times as many moves as points, marking opens with no Resume", () => {
  const host = new HostedMatch({ size: 3, time: NO_CLOCK });
  const points = ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"];
  while (host.match.phase === "playing") {
    host.play(points.find((point) => !host.match.game.refusal(point)) ?? "pass");
  }
  expect([host.match.game.moveNumber, moveLimit(host.match.terms)]).toEqual([36, 36]);
  expect(canResume(host.propose([], []).match)).toBe(false);
  expect(host.try({ type: "resume", color: "black" })).toBe("no-resume");
});

describe("undo", () => {
  const friendly = () => new HostedMatch({ kind: "friendly" });
  const [offer, accept] = [
    { type: "offer", offer: "undo", color: "black" },
    { type: "accept", offer: "undo", color: "white" },
  ] as const;

  test("takes back the asker's last move, and the reply to it, if the opponent agrees", () => {
    expect(friendly().play("E5").do(offer, accept).match.game.moves).toEqual([]);
    const host = friendly().play("E5", "C3", "G7", "C4").do(offer);
    expect(host.try({ ...accept, color: "black" })).toBe("no-offer");
    expect(host.do(accept).match).toMatchObject({ usedUndo: true, game: { moveNumber: 2, toPlay: "black" } });
  });

  test("is never had in a rated game, without consent, or before a move", () => {
    expect(new HostedMatch().play("E5").try(offer)).toBe("no-undo-when-rated");
    expect(friendly().play("E5").try({ type: "undo", color: "black" })).toBe("not-local");
    expect(friendly().try(offer)).toBe("nothing-to-undo");
  });

  test("leaves the ko history, and gains no time", () => {
    const host = friendly()
      .wait(SECOND)
      .play("E5")
      .wait(20 * SECOND)
      .play("C3")
      .wait(4 * SECOND)
      .do(offer, accept);
    expect(timeLeft(host.match, "black", host.now)).toBe(5 * MINUTE - 5 * SECOND);
    expect(timeLeft(host.match, "white", host.now)).toBe(5 * MINUTE - 20 * SECOND);
    expect(host.play("E5", "C3").match.game.moveNumber).toBe(2);
  });

  test("at one device needs no consent, and goes back out of marking and past a Resume", () => {
    const host = inMarking({ kind: "local", time: NO_CLOCK }).do({ type: "undo", color: "white" });
    expect(host.match).toMatchObject({ phase: "playing", marking: undefined });
    host.play("pass").do({ type: "resume", color: "black" }, { type: "undo", color: "black" });
    expect(host.match).toMatchObject({ resumedAt: undefined, game: { moveNumber: WALLS.length } });
  });
});

describe("offers", () => {
  test.each(["undo", "abort"])(
    "to %s lapse with the next move, and cannot be repeated before it",
    (offer) => {
      const host = new HostedMatch({ kind: "friendly" })
        .play("E5")
        .do({ type: "offer", offer, color: "black" });
      host.do({ type: "decline", offer, color: "white" });
      expect(host.try({ type: "offer", offer, color: "black" })).toBe("already-offered");
      host.play("C3").do({ type: "offer", offer, color: "black" }).play("G7");
      expect(host.try({ type: "accept", offer, color: "white" })).toBe("no-offer");
    },
  );

  test.each(["accept", "offer"])("an abort, answered with %s, ends the game with no result", (type) => {
    const host = new HostedMatch().play(...WALLS).do({ type: "offer", offer: "abort", color: "black" });
    expect(host.do({ type, offer: "abort", color: "white" }).match.result).toEqual({
      reason: "abort",
      rated: false,
    });
  });
});

describe("a rated game counts", () => {
  const resigned = (host: HostedMatch) => host.do({ type: "resign", color: "white" }).match.result;

  test.each([
    [9, 20],
    [13, 40],
    [19, 60],
  ])("on %i lines from %i moves, passes included", (size, moves) => {
    const points = [...Array(moves).keys()].map((n) =>
      n % 2 ? "pass" : `${"ABCDEF"[(n / 2) % 6]}${1 + Math.floor(n / 12)}`,
    );
    expect(resigned(new HostedMatch({ size }).play(...points.slice(0, -1)))).toMatchObject({
      winner: "black",
      rated: false,
    });
    expect(resigned(new HostedMatch({ size }).play(...points))?.rated).toBe(true);
    expect(resigned(new HostedMatch({ size, kind: "friendly" }).play(...points))?.rated).toBe(false);
  });

  test("from three minutes of play, which marking and outages are not", () => {
    const played = (time: number) =>
      new HostedMatch()
        .wait(MINUTE)
        .play("E5")
        .wait(time - MINUTE);
    expect(resigned(played(3 * MINUTE - 1))?.rated).toBe(false);
    expect(resigned(played(3 * MINUTE))?.rated).toBe(true);
    expect(
      resigned(
        played(2 * MINUTE)
          .play("pass", "pass")
          .propose([], [])
          .wait(2 * MINUTE),
      )?.rated,
    ).toBe(false);
    const outage = { type: "outage", from: START + MINUTE, to: START + 2 * MINUTE } as const;
    expect(resigned(played(3 * MINUTE).do(outage))?.rated).toBe(false);
  });

  test("in correspondence, by the time from the first move to the last", () => {
    const played = (time: number) =>
      new HostedMatch({ time: BY_POST }).wait(DAY).play("E5").wait(time).play("C3").wait(DAY);
    expect(resigned(played(3 * MINUTE - 1))?.rated).toBe(false);
    expect(resigned(played(3 * MINUTE))?.rated).toBe(true);
  });
});

test("endless undos and reconnections stop adding events, and play goes on", () => {
  const host = new HostedMatch({ kind: "friendly" }).play("E5");
  for (let flap = 0; flap < 12_000; flap++)
    host.do({ type: "presence", color: "black", connected: flap % 2 === 1 });
  expect([host.match.length, host.match.away]).toEqual([10_000, {}]);
  expect(host.try({ type: "offer", offer: "undo", color: "black" })).toBe("too-many-offers");
  expect(host.play("C3").match.game.moveNumber).toBe(2);
});
