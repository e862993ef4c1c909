import fc from "fast-check";
import { expect, test } from "vitest";
import { DEVICE_ACHIEVEMENTS } from "../../api/achievements.js";
import { mergeProgress, NO_PROGRESS } from "../../api/progress.js";
import { siteWithPair, testSite } from "../testing/fixtures.js";

const someProgress = fc.record({
  puzzles: fc.array(fc.constantFrom("a", "b", "3-17", "x_y")),
  revealed: fc.array(fc.constantFrom("a", "5-1")),
  days: fc.array(fc.constantFrom("2026-01-01", "2026-01-02", "2025-12-31")),
  moments: fc.array(fc.constantFrom("1 solved a", "2 shown a", "3 solved a 2026-01-01")),
  lessons: fc.array(fc.integer({ min: 1, max: 7 })),
  achievements: fc.array(
    fc.record({ id: fc.constantFrom(...DEVICE_ACHIEVEMENTS.slice(0, 3)), at: fc.nat(1000) }),
  ),
});

test("whatever devices send, in any order, the account has all of it", async () => {
  const site = await testSite();
  const property = fc.asyncProperty(fc.array(someProgress, { maxLength: 3 }), async (devices) => {
    const player = await site.guest();
    await Promise.all(devices.map((progress) => player.send("POST", "progress", progress)));
    expect(await player.get("progress")).toEqual(devices.toReversed().reduce(mergeProgress, NO_PROGRESS));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([
  { achievements: [{ id: "dan", at: 0 }] },
  { days: ["yesterday"] },
  { puzzles: ["<script>"] },
  { revealed: [""] },
  { lessons: [1.5] },
  { lessons: Array(201).fill(1) },
])("progress that no device makes is refused whole (%#)", async (wrong) => {
  const { anna } = await siteWithPair();
  expect((await anna.send("POST", "progress", { puzzles: ["fine"], ...wrong })).error).toBe("invalid");
  expect(await anna.get("progress")).toEqual(NO_PROGRESS);
});
