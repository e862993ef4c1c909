import { timing } from "@hinoki-go/rules/match";
import { expect, test } from "vitest";
import { timeCall } from "./time-calls.js";

/** All that is called while a clock runs out, looked at four times a second. */
function calls(time) {
  const { start, clock } = timing(time);
  const heard = [];
  for (let [before, left] = [Infinity, start]; left >= 0; before = left, left -= 250) {
    const call = timeCall(before, left, clock.face);
    if (call)
      heard.push(call.type === "count" ? call.seconds : `${call.type} ${call.seconds ?? call.periods}`);
  }
  return heard.join();
}

test("main time runs out in silence, and then each period is named and its last ten seconds are counted", () => {
  expect(calls({ type: "byo-yomi", minutes: 1, periods: 2, seconds: 30 })).toBe(
    "periods 2,10,9,8,7,6,5,4,3,2,1,periods 1,10,9,8,7,6,5,4,3,2,1",
  );
});

test("a short period is counted from its middle", () => {
  expect(calls({ type: "byo-yomi", minutes: 0, periods: 1, seconds: 5 })).toBe("periods 1,3,2,1");
});

test("a period that a move has renewed is no news", () => {
  const { face } = timing({ type: "byo-yomi", minutes: 1, periods: 2, seconds: 30 }).clock;
  expect(timeCall(32_000, 60_000, face)).toBeUndefined();
});

test("a clock without periods warns twice", () => {
  expect(calls({ type: "clock", minutes: 1, increment: 0 })).toBe("low 30,low 10");
});
