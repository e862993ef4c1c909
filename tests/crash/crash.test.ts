import { expect, test } from "vitest";
import { crashRun, isClean, SABOTAGES } from "./run.js";

test("nothing is lost when the rooms, the site or both are killed during games of every kind, and a study", async () => {
  const findings = await crashRun({ kills: 4, pairs: 4, seed: 1 });
  expect(Object.entries(findings.faults).filter(([, figure]) => figure > 0)).toEqual([]);
  expect(isClean(findings)).toBe(true);
  expect(findings.seen.interrupted).toBeGreaterThan(0);
  expect(Object.keys(findings.seen.endings).sort()).toEqual([
    "byo-yomi agreed count",
    "byo-yomi left",
    "byo-yomi time",
    "clock agreed count",
    "clock resignation",
    "correspondence agreed count",
    "correspondence resignation",
    "none abort",
  ]);
});

test("each audit of the run finds its sabotage", async () => {
  const findings = await crashRun({ kills: 0, pairs: 4, seed: 1, sabotage: SABOTAGES });
  expect(Object.entries(findings.faults).filter(([, figure]) => figure === 0)).toEqual([]);
  expect(isClean(findings)).toBe(false);
});
