import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { mergeProgress, NO_PROGRESS } from "../../api/progress.js";
import { syncProgress } from "../records/progress-sync.js";
import { progress } from "../records/progress.js";
import { recordRevealed, recordSolved } from "./counting.js";

vi.mock("../records/progress-sync.js", () => ({ syncProgress: vi.fn() }));
vi.mock("../training/training.js", () => ({ noteSeen: vi.fn() }));
vi.mock("../records/progress.js", () => ({ progress: {} }));

const TODAY = "2026-12-21";
const SOLVE = { puzzle: "1-1", date: TODAY, mistakes: 0 };
let page;

/** The account answers after so long, with what it has. */
function answerAfter(ms, inAccount = {}) {
  vi.mocked(syncProgress).mockImplementation(async () => {
    await new Promise((resume) => setTimeout(resume, ms));
    progress.add(inAccount);
  });
}

beforeEach(() => {
  vi.useFakeTimers();
  page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const add = (more) => Object.assign(progress, { current: mergeProgress(progress.current, more) });
  Object.assign(progress, { current: NO_PROGRESS, add });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a solution that another device has shown does not count, though word of it is slow", async () => {
  answerAfter(6000, { revealed: ["1-1"] });
  void recordSolved(SOLVE, TODAY);
  await vi.runAllTimersAsync();
  expect(progress.current).toMatchObject({ puzzles: [], days: [], revealed: ["1-1"] });
});

test.each([
  ["the wait is over", () => vi.advanceTimersByTime(10_000)],
  ["the page is left", () => page.dispatchEvent(new Event("pagehide"))],
  ["the tab is hidden", () => page.dispatchEvent(new Event("visibilitychange"))],
  ["the player looks at the solution", () => recordRevealed(new CustomEvent("", { detail: SOLVE }))],
])("a solve counts with no word from the account when %s", (_, happen) => {
  answerAfter(60_000);
  void recordSolved(SOLVE, TODAY);
  happen();
  expect(progress.current).toMatchObject({ puzzles: ["1-1"], days: [TODAY] });
});

/** The progress of a device that hears from nobody, after doing this at that time. */
async function offline(time, act) {
  vi.setSystemTime(time);
  Object.assign(progress, { current: NO_PROGRESS });
  vi.mocked(syncProgress).mockResolvedValue();
  await act();
  return progress.current;
}
const solve = () => recordSolved(SOLVE, TODAY);
const reveal = () => recordRevealed(new CustomEvent("", { detail: SOLVE }));

test.each([
  ["before the solution was shown elsewhere stays", 1000, { puzzles: ["1-1"], days: [TODAY] }],
  ["after the solution was shown elsewhere is taken back", 3000, { puzzles: [], days: [] }],
])("an offline solve from %s", async (_, time, counted) => {
  const [solved, shown] = [await offline(time, solve), await offline(2000, reveal)];
  expect(solved.days).toEqual([TODAY]);
  expect(mergeProgress(solved, shown)).toMatchObject(counted);
  expect(mergeProgress(mergeProgress(shown, solved), solved)).toMatchObject(counted);
});

test("a late solve takes nothing from one that the first release stored", async () => {
  const shown = await offline(2000, () => (progress.add({ puzzles: ["1-1"] }), reveal()));
  expect(mergeProgress(shown, await offline(3000, solve))).toMatchObject({ puzzles: ["1-1"], days: [] });
});
