import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runInSlices } from "./slices.js";

// Every step takes a whole slice.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 100));
});
afterEach(() => vi.restoreAllMocks());

function* spelling(word, log) {
  for (const letter of word) yield log.push(letter);
  return word;
}

test("work begins in order and takes turns, and background work waits for the rest", async () => {
  const log = [];
  const results = await Promise.all([
    runInSlices(spelling("xyz", log), { background: true }),
    runInSlices(spelling("abc", log)),
    runInSlices(spelling("123", log)),
  ]);
  expect([results, log.join("")]).toEqual([["xyz", "abc", "123"], "xa1b2c3yz"]);
});

test("work that is aborted or throws is rejected, and the rest goes on", async () => {
  const log = [];
  const stopper = new AbortController();
  function* failing() {
    yield stopper.abort("stopped");
    throw "broken";
  }
  const ends = await Promise.allSettled([
    runInSlices(spelling("xyz", log), { signal: stopper.signal, background: true }),
    runInSlices(failing()),
    runInSlices(spelling("abc", log)),
  ]);
  expect(ends.map((end) => end.reason ?? end.value)).toEqual(["stopped", "broken", "abc"]);
  expect(log.join("")).toBe("xabc");
  expect(await runInSlices(spelling("d", log))).toBe("d");
});
