import { expect, onTestFinished, test, vi } from "vitest";
import { SecondLook } from "./second-look.js";

test("the terms that the player saw stand until the other has stopped changing them for a moment", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const look = new SecondLook({ requestUpdate() {} });
  const [calm, raised, raisedAgain] = [0, 100, 1000].map((stake, revision) => ({
    revision,
    terms: { stake },
  }));
  look.follow(undefined, calm, false);
  expect(look.seen).toBeUndefined();

  look.follow(calm, raised, false);
  vi.advanceTimersByTime(800);
  look.follow(raised, raisedAgain, false);
  vi.advanceTimersByTime(899);
  expect(look.seen).toEqual({ stake: 0 });
  vi.advanceTimersByTime(1);
  expect(look.seen).toBeUndefined();

  look.follow(calm, raised, false);
  look.follow(raised, raisedAgain, true);
  expect(look.seen).toBeUndefined();
});
