import { expect, test } from "vitest";
import { testSite } from "./testing/fixtures.js";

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
  return { site, heartbeat, beatAt, outagesAt };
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
