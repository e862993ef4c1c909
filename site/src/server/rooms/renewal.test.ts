import { expect, test } from "vitest";
import { isAnyonePlayingLive } from "../games/open-games.js";
import { siteWithPair } from "../testing/fixtures.js";
import { CORRESPONDENCE } from "../testing/matches.js";
import { heldMb, Renewal } from "./renewal.js";

test("the rooms are renewed once they are large and have had no live game for 30 s, and not again at once", async () => {
  const { site, anna, ben } = await siteWithPair();
  const renewal = new Renewal(() => isAnyonePlayingLive(site.db, site.time));
  const isDueAfter = (seconds: number, megabytes = 300) =>
    renewal.isDue(megabytes, (site.time += 1000 * seconds));
  const isDueIn30 = async (megabytes?: number) =>
    (await isDueAfter(0, megabytes)) || isDueAfter(30, megabytes);

  await site.start(anna, ben, CORRESPONDENCE);
  expect(await isDueIn30(20)).toBe(false);
  await site.create(anna, ben);
  expect(await isDueIn30()).toBe(false);
  site.time += 300_000;
  const live = await site.start(anna, ben);
  expect(await isDueIn30()).toBe(false);

  await site.finish(live, { winner: "black" });
  expect([await isDueAfter(0), await isDueAfter(29), await isDueAfter(1)]).toEqual([false, false, true]);
  expect([await isDueAfter(599), await isDueAfter(1)]).toEqual([false, true]);
});

test("they are not renewed while the database cannot say who plays", async () => {
  const renewal = new Renewal(() => Promise.reject(new Error("No answer.")));
  expect([await renewal.isDue(300, 0), await renewal.isDue(300, 60_000)]).toEqual([false, false]);
});

test.runIf(process.platform === "linux")("a process is weighed", async () => {
  expect(await heldMb(process.pid)).toBeGreaterThan(10);
  expect(await heldMb(undefined)).toBe(0);
});
