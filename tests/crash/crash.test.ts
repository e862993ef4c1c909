import { expect, test } from "vitest";
import { crashRun, isClean } from "./run.js";
import { studyCrashRun } from "./study-run.js";

test("nothing is lost when the rooms, the site or both are killed during rated games", async () => {
  const findings = await crashRun({ kills: 5, pairs: 3, seed: 1 });
  expect(findings).toMatchObject({ lostMoves: 0, miscounted: 0, talerChange: 0, chargedOutages: 0 });
  expect(findings.counted).toBeGreaterThan(0);
});

test("the run fails if storage loses moves", async () => {
  const findings = await crashRun({ kills: 0, pairs: 1, seed: 1, sabotage: true });
  expect(findings.lostMoves).toBeGreaterThan(0);
  expect(isClean(findings)).toBe(false);
});

test("no acknowledged edit of a study is lost in a kill", async () => {
  const findings = await studyCrashRun({ kills: 2, seed: 1 });
  expect(findings).toMatchObject({ lost: 0, refused: 0, differing: 0 });
});
