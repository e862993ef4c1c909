import fc from "fast-check";
import { expect, test } from "vitest";
import { writeSgf } from "../../sgf/index.js";
import { matchToRecord, nextDeadline, timeLeft, timing } from "../index.js";
import { BYO_YOMI, HostedMatch, MINUTE, SECOND } from "../testing/hosted-match.js";

const faceOf = ({ match, now }: HostedMatch, color) =>
  timing(match.terms.time).clock.face(timeLeft(match, color, now));
const friendly = () => new HostedMatch({ time: BYO_YOMI, kind: "friendly" });

/** A clock as a timekeeper runs it, with main time and periods apart. False when the last period is over. */
function spend(clock: { main: number; periods: number }, period: number, spent: number) {
  const over = spent - clock.main;
  clock.main = Math.max(0, -over);
  for (let rest = over; rest > period; rest -= period) clock.periods--;
  return clock.periods > 0;
}

test("the clocks agree with a timekeeper's, with lag and outages charged to nobody", () => {
  const outcomes = new Set<string>();
  const time = fc.record({
    minutes: fc.nat(2),
    periods: fc.integer({ min: 1, max: 4 }),
    seconds: fc.constantFrom(5, 30),
  });
  const turn = fc.record({
    tenths: fc.oneof(fc.nat(100), fc.nat(700)),
    lag: fc.nat(500),
    outage: fc.nat(5 * MINUTE),
  });
  const property = fc.property(time, fc.array(turn, { maxLength: 18, size: "max" }), (time, turns) => {
    const host = new HostedMatch({ time: { type: "byo-yomi", ...time } });
    const period = time.seconds * SECOND;
    const [black, white] = [0, 1].map(() => ({ main: time.minutes * MINUTE, periods: time.periods }));
    for (const [index, { tenths, lag, outage }] of turns.entries()) {
      const color = host.match.game.toPlay;
      const clock = { black, white }[color];
      // The odd millisecond keeps clear of a period's very end, which is anyone's call.
      const thought = tenths * 100 + 1;
      host.do({ type: "outage", from: host.now, to: (host.now += outage) });
      host
        .wait(thought + lag)
        .try({ type: "play", color, point: `${"AJ"[index % 2]}${(index >> 1) + 1}`, thought });
      if (!spend(clock, period, thought)) {
        outcomes.add("time");
        return (
          expect(host.match.result).toMatchObject({
            reason: "time",
            winner: color === "black" ? "white" : "black",
          }),
          true
        );
      }
      outcomes.add(clock.main ? "main" : clock.periods < time.periods ? "lost a period" : "overtime");
      expect(faceOf(host, color)).toEqual({
        left: clock.main || period,
        periods: clock.periods,
        period,
        inOvertime: !clock.main,
      });
    }
    return true;
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
  expect(outcomes.size).toBe(4);
});

test("a move in the last moment of the last period still renews it", () => {
  const host = friendly()
    .wait(150 * SECOND)
    .play("E5");
  expect(faceOf(host, "black")).toMatchObject({ left: 30 * SECOND, periods: 1 });
});

test("an undo gives back neither a period nor part of one", () => {
  const host = friendly()
    .wait(100 * SECOND)
    .play("E5")
    .wait(70 * SECOND);
  host.do(
    { type: "offer", color: "black", offer: "undo" },
    { type: "accept", color: "white", offer: "undo" },
  );
  expect(faceOf(host, "black")).toMatchObject({ left: 30 * SECOND, periods: 2 });
  expect(faceOf(host, "white")).toMatchObject({ left: 20 * SECOND, periods: 3 });
});

test("marking stops the clock, and play resumes with a whole period", () => {
  const host = friendly()
    .wait(140 * SECOND)
    .play("pass", "pass")
    .propose([], [])
    .wait(2 * MINUTE);
  host.do({ type: "resume", color: "white" });
  expect(nextDeadline(host.match)).toEqual({ kind: "time", at: host.now + 30.5 * SECOND });
});

test("the record has the time, and the clock after each move that stands", () => {
  const host = friendly()
    .wait(1500)
    .play("E5")
    .wait(100 * SECOND)
    .play("C3", "G7");
  host.do(
    { type: "offer", color: "black", offer: "undo" },
    { type: "accept", color: "white", offer: "undo" },
  );
  const sgf = writeSgf(matchToRecord(host.wait(60 * SECOND).play("G3").match)).replace(/\s*\n\s*/g, "");
  expect(sgf).toContain("TM[60]OT[3x30 byo-yomi]");
  expect(sgf).toContain(";B[ee]BL[58.5];W[cg]WL[30]OW[2];B[gg]BL[30]OB[3])");
});
