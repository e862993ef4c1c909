import { decide, evolve, foldMatch, startMatch, type Command } from "@hinoki-go/rules/match";
import { expect, test } from "vitest";
import { achievementsAgainstComputer } from "./achievements-of-win.js";
import { achievementsOfProgress, longestStreak, NO_PROGRESS } from "./progress.js";

const QUIET = "C3 G7 C4 G6 C5 G5 C6 G4 C7 G3";

/** A local match that White resigns after these moves, or that is counted if they end in two passes. */
function localMatch(moves: string, terms = {}) {
  let match = foldMatch(
    startMatch({ size: 9, komi: 7.5, handicap: 0, time: { type: "none" }, kind: "local", ...terms }, 0),
  );
  const send = (command: Command) => (match = decide(match, command, 0).events!.reduce(evolve, match));
  for (const point of moves.split(" ")) {
    send(
      point === "undo" ? { type: "undo", color: "black" } : { type: "play", color: match.game.toPlay, point },
    );
  }
  if (match.phase === "playing") return send({ type: "resign", color: "white" });
  send({ type: "stand-in", dead: [] });
  return send({ type: "count-strictly", color: "black" });
}

test.each([9, 13, 19])("beating Strong on %i lines has an achievement of its own", (size) => {
  expect(achievementsAgainstComputer(localMatch(QUIET, { size }), "black", "strong")).toEqual([
    `strong-${size}`,
  ]);
});

test("Strong must be beaten in an even game", () => {
  const withHandicap = localMatch("A1 J1 A2 J2 A3 J3 A4 J4 A5 J5", { handicap: 2, komi: 0.5 });
  expect(achievementsAgainstComputer(withHandicap, "black", "strong")).toEqual(["handicap-win"]);
  expect(achievementsAgainstComputer(localMatch(QUIET, { komi: 0.5 }), "black", "strong")).toEqual([]);
});

test("a loss earns nothing, nor does a win that used Undo", () => {
  expect(achievementsAgainstComputer(localMatch(QUIET), "white", "easy")).toEqual([]);
  expect(achievementsAgainstComputer(localMatch(`A1 A2 undo ${QUIET}`), "black", "easy")).toEqual([]);
  expect(achievementsAgainstComputer(localMatch(QUIET), "black", "easy")).toEqual(["beat-easy"]);
});

test("a win by half a point", () => {
  const counted = localMatch(`${QUIET} pass pass`, { komi: 0.5 });
  expect(achievementsAgainstComputer(counted, "white", "medium")).toEqual(["beat-medium", "half-point"]);
});

test("ten stones taken at once", () => {
  const row = [..."ABCDEFGHJK"].map((column) => `${column}2 ${column}1`).join(" ");
  expect(achievementsAgainstComputer(localMatch(`${row} L1`, { size: 13 }), "black", "beginner")).toContain(
    "big-capture",
  );
});

test("a streak runs across the end of a month and a change of the clocks, and not across a gap", () => {
  const week = ["03-27", "03-28", "03-29", "03-30", "03-31", "04-01", "04-02"].map((day) => `2026-${day}`);
  expect(achievementsOfProgress({ ...NO_PROGRESS, days: week.toReversed() })).toEqual([
    "first-puzzle",
    "daily-7",
  ]);
  expect(longestStreak([...week.toSpliced(2, 1), "2026-04-04"])).toBe(4);
});
