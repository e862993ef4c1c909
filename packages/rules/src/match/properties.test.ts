import fc from "fast-check";
import { expect, test } from "vitest";
import { deadStonesOf, infoOf, mainLine, readSgf, writeSgf } from "../sgf/index.js";
import { foldMatch, matchToRecord, nextDeadline, timeLeft, type Match, type Terms } from "./index.js";
import {
  BY_POST,
  BYO_YOMI,
  CLOCK,
  DEAD,
  HostedMatch,
  inMarking,
  NO_CLOCK,
  WALLS,
} from "./testing/hosted-match.js";

const color = fc.constantFrom("black", "white");
const point = fc.constantFrom(...[..."ABCD"].flatMap((column) => [1, 2, 3, 4].map((row) => column + row)));
const dead = fc.array(point, { maxLength: 16 });
const typed = (...types: string[]) => fc.constantFrom(...types);
const command = fc.oneof(
  { weight: 40, arbitrary: fc.record({ type: typed("play"), point, thought: fc.nat(2000) }) },
  { weight: 25, arbitrary: fc.record({ type: typed("play"), point: typed("pass") }) },
  {
    weight: 25,
    arbitrary: fc.record({ type: typed("propose", "propose", "stand-in", "mark"), color, dead }),
  },
  { weight: 25, arbitrary: fc.record({ type: typed("flip", "confirm"), color, point }) },
  {
    weight: 10,
    arbitrary: fc.record({
      type: typed("offer", "accept", "decline"),
      color,
      offer: typed("undo", "undo", "abort"),
    }),
  },
  { weight: 10, arbitrary: fc.record({ type: typed("resume", "undo", "tick"), color }) },
  { weight: 8, arbitrary: fc.record({ type: typed("presence", "outage"), color, connected: fc.boolean() }) },
  {
    weight: 1,
    arbitrary: fc.record({ type: typed("resign", "leave", "count-strictly", "play"), color, point }),
  },
);
const pause = fc.oneof({ weight: 20, arbitrary: fc.nat(3000) }, fc.nat(200_000));
const story = fc.record({
  terms: fc.record({
    time: fc.constantFrom(CLOCK, NO_CLOCK, BY_POST, BYO_YOMI, { type: "clock", minutes: 2, increment: 0 }),
    kind: typed("rated", "friendly", "local"),
  }),
  steps: fc.array(fc.tuple(pause, command), { maxLength: 120, size: "max" }),
});

function run({ terms, steps }, afterStep = (_host: HostedMatch) => {}) {
  const host = new HostedMatch({ size: 4, komi: 0.5, ...(terms as Partial<Terms>) });
  for (const [pause, step] of steps) {
    const { game, marking } = host.match;
    host.now += pause;
    host.try({
      color: game.toPlay,
      dead: marking?.dead ?? [],
      from: host.now - pause,
      to: host.now,
      ...step,
    });
    afterStep(host);
  }
  return host;
}

/** With nobody acting any more, the host alone brings an online match to its end. */
function abandon(host: HostedMatch) {
  for (let deadlines = 0; deadlines < 2 && nextDeadline(host.match); deadlines++) {
    host.wait(Math.max(0, nextDeadline(host.match)!.at - host.now)).try({ type: "stand-in", dead: [] });
  }
  return host;
}

const plain = ({ game, ...rest }: Match) => ({ ...rest, moves: game.moves, board: game.position.toString() });

function readBack(match: Match) {
  const [root] = readSgf(writeSgf(matchToRecord(match, { black: "A]\\", white: "B" })));
  const last = [...mainLine(root)].at(-1)!;
  return { info: infoOf(root), last, margin: last.game.score(deadStonesOf(last)).margin };
}

test("under any order of commands a match has one result, and its events fold to its state", () => {
  const reasons = new Set<string>();
  const property = fc.property(story, (story) => {
    const host = run(story, ({ match, now }) => {
      if ((match.phase === "marking") !== Boolean(match.marking))
        throw new Error("Marking is out of its phase.");
      if (!(timeLeft(match, "black", now) >= 0 && timeLeft(match, "white", now) >= 0))
        throw new Error("Negative time.");
    });
    const { events, match } = abandon(host);
    const endings = events.filter(({ type }) => type === "ended");
    if (story.terms.kind !== "local" || match.result) expect(endings).toEqual([events.at(-1)]);
    expect(plain(foldMatch(JSON.parse(JSON.stringify(events))))).toEqual(plain(match));
    expect(match.length).toBe(events.length);
    if (match.result) reasons.add(match.result.count?.basis ?? match.result.reason);
  });
  fc.assert(property, { seed: 2, numRuns: 250 });
  expect([...reasons].sort()).toEqual([
    "abort",
    "agreed",
    "fallback",
    "left",
    "resignation",
    "strict",
    "time",
  ]);
});

test("a clock gains time only by its player's own move, and stands still outside of play", () => {
  const property = fc.property(story, (story) => {
    let before: Match | undefined;
    run(story, ({ match }) => {
      for (const color of before ? (["black", "white"] as const) : []) {
        const hasMoved = match.game.previous === before.game && match.game.lastMove.color === color;
        const [was, is] = [before.clock.left[color], match.clock.left[color]];
        if (!hasMoved) expect(is).toBeLessThanOrEqual(was);
        if (before.phase === "marking" && match.game === before.game) expect(is).toBe(was);
      }
      if (match.leftAfterMoves) expect(match.leftAfterMoves).toHaveLength(match.game.moveNumber);
      before = match;
    });
  });
  fc.assert(property, { seed: 5, numRuns: 80 });
});

test("every saved game reads back to the same position and count", () => {
  const property = fc.property(story, (story) => {
    const { match } = abandon(run(story));
    const { last, margin } = readBack(match);
    expect(last.game.position.toString()).toBe(match.game.position.toString());
    if (match.result?.count) expect(margin).toBe(match.result.count.margin);
  });
  fc.assert(property, { seed: 3, numRuns: 120 });
});

test("a record names the players, the time and the result, and gives White nothing for a handicap", () => {
  const { info } = readBack(inMarking().propose(DEAD, DEAD).confirm("black", "white").match);
  expect(info).toEqual({
    black: "A]\\",
    white: "B",
    result: "B+1.5",
    date: "2026-01-05",
    time: "300",
    overtime: "3 fischer",
  });
  expect(readBack(new HostedMatch().play(...WALLS).waitForDeadline().match).info.result).toBe("W+T");

  const handicap = new HostedMatch({ handicap: 4, komi: 0.5, kind: "friendly" }).play("pass", "pass");
  const { match } = handicap.propose([], []).confirm("black", "white");
  expect(readBack(match)).toMatchObject({ info: { result: "B+80.5" }, margin: 80.5 });
});
