import { describe, expect, test } from "vitest";
import { keepRoomsInStep } from "./chores.js";
import { siteWithPair, testSite } from "./testing/fixtures.js";
import { CORRESPONDENCE } from "./testing/matches.js";

/** A site whose first beat was at second 0. Times are in seconds. */
async function beatingSite(env = {}) {
  const site = await testSite({ env });
  const { heartbeat } = site.services;
  const beatAt = async (...seconds: number[]) => {
    for (const second of seconds) {
      site.time = 1000 * second;
      await heartbeat.beat();
    }
  };
  const outagesAt = async (second: number, since = 0) => {
    site.time = 1000 * second;
    const { outages } = await site.ask({ type: "outages", since: 1000 * since });
    return outages.map(({ from, to }) => [from / 1000, to / 1000]);
  };
  const setClock = (seconds: number) => void (site.clockSetBy += 1000 * seconds);
  return { site, heartbeat, beatAt, outagesAt, setClock };
}

test("steady beats leave no outage, and a gap is one", async () => {
  const { beatAt, outagesAt } = await beatingSite();
  await beatAt(0, 5, 10, 16);
  expect(await outagesAt(20)).toEqual([]);
  await beatAt(100, 105, 200);
  expect(await outagesAt(201)).toEqual([
    [16, 100],
    [105, 200],
  ]);
  expect(await outagesAt(201, 100)).toEqual([[105, 200]]);
});

test("a late beat is an outage that lasts until now", async () => {
  const { beatAt, outagesAt } = await beatingSite();
  await beatAt(0, 5);
  expect(await outagesAt(30)).toEqual([[5, 30]]);
});

test("nothing is written while the rooms do not answer, and the health check says so", async () => {
  const { site, beatAt, outagesAt } = await beatingSite();
  const health = async () => {
    const response = await site.app.request("/healthz");
    return [response.status, await response.json()];
  };
  await beatAt(0);
  site.roomsAreUp = false;
  await beatAt(5);
  expect(await health()).toEqual([503, { ok: false, database: true, rooms: false }]);
  site.roomsAreUp = true;
  await beatAt(6);
  expect(await outagesAt(7)).toEqual([[0, 6]]);
  expect(await health()).toEqual([200, { ok: true, database: true, rooms: true }]);
});

test("a restart counts however short it was, even before the first beat after it", async () => {
  const before = await beatingSite();
  await before.beatAt(0, 5);
  const after = await beatingSite({ DATABASE_URL: before.site.settings.databaseUrl });
  expect(await after.outagesAt(6)).toEqual([[5, 6]]);
  await after.beatAt(7, 12);
  after.heartbeat.noteBreak();
  await after.beatAt(13);
  expect(await after.outagesAt(14)).toEqual([
    [5, 7],
    [12, 13],
  ]);
});

test("while one of two sites beats, there is no outage", async () => {
  const one = await beatingSite();
  const other = await beatingSite({ DATABASE_URL: one.site.settings.databaseUrl });
  await one.beatAt(0);
  await other.beatAt(0, 5, 10, 15);
  await one.beatAt(16);
  expect(await one.outagesAt(17)).toEqual([]);
});

test("a jump forward is an outage, also one that makes no beat late", async () => {
  const { beatAt, outagesAt, setClock } = await beatingSite();
  await beatAt(0, 5);
  setClock(2);
  expect(await outagesAt(8)).toEqual([[5, 8]]);
  await beatAt(12, 17);
  expect(await outagesAt(18)).toEqual([[5, 12]]);
});

test("after the clock is set back, new outages count, and those that now lie ahead do not", async () => {
  const { beatAt, outagesAt, setClock } = await beatingSite();
  await beatAt(0, 20, 25, 100, 105, 1000);
  setClock(-950);
  await beatAt(55, 60, 200);
  expect(await outagesAt(201)).toEqual([
    [0, 20],
    [25, 55],
    [60, 200],
  ]);
});

test("so too if it was set back while the site was down, and no room is answered before that is stored", async () => {
  const before = await beatingSite();
  await before.beatAt(1000);
  const after = await beatingSite({ DATABASE_URL: before.site.settings.databaseUrl });
  after.site.roomsAreUp = false;
  await expect(after.outagesAt(9)).rejects.toThrow();
  after.site.roomsAreUp = true;
  expect(await after.outagesAt(10)).toEqual([]);
  expect(await after.outagesAt(300)).toEqual([[10, 300]]);
});

test("a site whose clock is behind another's takes none of its beats back", async () => {
  const [ahead, skew] = [await beatingSite(), 60];
  const behind = await beatingSite({ DATABASE_URL: ahead.site.settings.databaseUrl });
  await behind.beatAt(0);
  for (const second of [0, 5, 10]) {
    await ahead.beatAt(second + skew);
    await behind.beatAt(second + 1);
  }
  expect(await ahead.outagesAt(71, skew)).toEqual([]);
});

describe("with rooms elsewhere", () => {
  async function restingSite() {
    const { site, anna, ben } = await siteWithPair({ env: { ROOMS_URL: "http://127.0.0.1:1" } });
    const began = site.time;
    await site.services.heartbeat.beat();
    /** Lets the site run, and returns how often it asked the rooms meanwhile. */
    const run = async (seconds: number) => {
      site.told.length = 0;
      for (let left = seconds; left > 0; left -= 5) {
        site.time += 5000;
        await keepRoomsInStep(site.services);
      }
      return site.told.filter(({ type }) => type === "ping").length;
    };
    const outages = async () =>
      (await site.ask({ type: "outages", since: 0 })).outages.map(({ from, to }) =>
        [from, to].map((at) => (at - began) / 1000),
      );
    return { site, anna, ben, run, outages };
  }

  test("a site beats every five minutes, and every 5 s during a live game, and none of it is an outage", async () => {
    const { site, anna, ben, run, outages } = await restingSite();
    await site.start(anna, ben, CORRESPONDENCE);
    expect(await run(1100)).toBe(3);
    expect(await outages()).toEqual([]);
    const live = await site.start(anna, ben);
    expect(await run(60)).toBe(12);
    await site.report(live.game, 1, { type: "cancelled" });
    expect(await run(200)).toBe(0);
    expect(await outages()).toEqual([]);
  });

  test("a short silence is an outage in a live game, and a long one at rest", async () => {
    const { site, anna, ben, run, outages } = await restingSite();
    site.time += 400_000;
    await run(5);
    await site.start(anna, ben);
    site.time += 10_000;
    expect(await outages()).toEqual([
      [0, 405],
      [405, 415],
    ]);
  });

  test("rooms that were found down are asked again within half a minute", async () => {
    const { site, run, outages } = await restingSite();
    site.roomsAreUp = false;
    await run(310);
    site.roomsAreUp = true;
    await run(30);
    expect(await outages()).toEqual([[0, 335]]);
  });
});
