// The samples are what browsers hold. Never change one.
import { afterEach, expect, test, vi } from "vitest";

const ANNA = { id: "anna", guest: false };
const VERSION_1 = {
  "hinoki:account": { version: 1, value: ANNA },
  "hinoki:revealed-puzzles": { version: 1, value: { "2-17": "2026-12-24", "1-3": "2026-12-25" } },
  "hinoki:progress": {
    version: 1,
    value: {
      puzzles: ["1-1"],
      days: ["2026-12-24"],
      lessons: [1],
      achievements: [{ id: "online-win", at: 5 }],
    },
  },
};
const VERSION_2 = {
  "hinoki:progress": {
    version: 2,
    value: {
      owner: null,
      progress: { puzzles: [], revealed: ["1-4"], days: [], lessons: [], achievements: [] },
      lessonSteps: { 2: [1] },
      putAway: {
        anna: {
          progress: {
            puzzles: ["1-1"],
            revealed: ["1-3"],
            days: ["2026-12-24"],
            lessons: [1],
            achievements: [{ id: "online-win", at: 5 }],
          },
          lessonSteps: { 3: [1, 2] },
        },
      },
    },
  },
};

async function open(sample) {
  const items = new Map(Object.entries(sample).map(([key, item]) => [key, JSON.stringify(item)]));
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  vi.resetModules();
  return { ...(await import("../account/session.js")), ...(await import("./progress.js")) };
}

afterEach(() => vi.unstubAllGlobals());

test("the progress and shown solutions of version 1 belong to the account that was there", async () => {
  const { progress, adoptAccount } = await open(VERSION_1);
  const whole = { ...VERSION_1["hinoki:progress"].value, revealed: ["1-3", "2-17"] };
  expect(progress.current).toEqual(whole);
  adoptAccount(null);
  expect(Object.values(progress.current).flat()).toEqual([]);
  adoptAccount(ANNA);
  expect(progress.current).toEqual(whole);
});

test("version 2 opens whole, with what it had put away", async () => {
  const { progress, adoptAccount } = await open(VERSION_2);
  const { progress: visitors, putAway } = VERSION_2["hinoki:progress"].value;
  expect(progress.current).toEqual(visitors);
  adoptAccount(ANNA);
  expect(progress.current).toEqual({ ...putAway.anna.progress, revealed: ["1-3", "1-4"] });
  expect([2, 3].map(progress.solvedSteps)).toEqual([[1], [1, 2]]);
});

test.each([ANNA, { ...ANNA, guest: true }])("nothing is left of the deleted account %o", async (account) => {
  const { progress, adoptAccount } = await open({
    ...VERSION_1,
    "hinoki:account": { version: 1, value: account },
  });
  adoptAccount(null);
  progress.forget(account.id);
  expect(localStorage.getItem("hinoki:progress")).not.toMatch(/anna|1-1|1-3|online-win/);
});

test("a lesson keeps its solved steps until it is finished", async () => {
  const { progress } = await open({});
  for (const step of [1, 3, 1]) progress.recordStep(6, step, false);
  expect([progress.solvedSteps(6), progress.current.lessons]).toEqual([[1, 3], []]);
  progress.recordStep(6, 2, true);
  expect([progress.solvedSteps(6), progress.current.lessons]).toEqual([[], [6]]);
});
