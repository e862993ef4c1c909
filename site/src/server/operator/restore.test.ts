import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../settings.js";
import { siteWithPair, testSite } from "../testing/fixtures.js";
import { CORRESPONDENCE } from "../testing/matches.js";
import { MIGRATIONS, newFolder } from "../testing/test-site.js";
import { backUp } from "./backup.js";
import { restore } from "./restore.js";

async function backupOf({ settings }, manifest: object) {
  const folder = join(settings.dataDir, "backup");
  await backUp(settings, folder);
  writeFileSync(join(folder, "backup.json"), JSON.stringify(manifest));
  const DATA_DIR = newFolder();
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true, force: true }));
  return {
    folder,
    DATA_DIR,
    restoreIt: () => restore(readSettings({ DATA_DIR }), folder, { migrationsFolder: MIGRATIONS }),
  };
}

test("what happened between the copy of the rooms and that of the database harms nobody", async () => {
  const { site, anna, ben } = await siteWithPair();
  const older = await site.start(anna, ben, { ...CORRESPONDENCE, stake: 10 });
  const beganAt = (site.time += 1000);
  site.time += 1000;
  await site.services.heartbeat.beat();
  await site.report(older.game, 9, { type: "waiting", players: [ben.id], terms: older.terms, moves: 1 });
  await site.start(anna, ben, { stake: 100 });
  const { DATA_DIR, restoreIt } = await backupOf(site, { version: 1, beganAt });
  await restoreIt();

  const restored = await testSite({ env: { DATA_DIR } });
  restored.time = site.time + 5000;
  const annaAgain = await restored.visitor().logIn("Anna");
  expect((await annaAgain.account()).taler).toBe(990);
  expect((await annaAgain.get("open-games")).games).toMatchObject([{ id: older.game, yourTurn: true }]);
  expect(await restored.ask({ type: "outages", since: 0 })).toEqual({
    outages: [{ from: beganAt, to: restored.time }],
  });
  await restored.report(older.game, 9, { type: "waiting", players: [ben.id], terms: older.terms, moves: 1 });
  expect((await annaAgain.get("open-games")).games[0].yourTurn).toBe(false);
});

test("a study's room that was copied before its last changes is heard again after a restore", async () => {
  const { site, anna } = await siteWithPair();
  const { id } = (await anna.send("POST", "studies", { sgf: "(;)" })).json;
  const handOver = (to, revision: number) => {
    const copy = { record: { root: { GN: [`${revision}`] }, nodes: [] }, focus: { node: 0 } };
    return to.ask({ type: "store-study", study: id, revision, copy, editors: [], chatters: [] });
  };
  await handOver(site, 9);
  const { DATA_DIR, restoreIt } = await backupOf(site, { version: 1, beganAt: site.time });
  await restoreIt();
  const restored = await testSite({ env: { DATA_DIR } });
  await handOver(restored, 7);
  expect((await restored.visitor().get(`studies/${id}`)).title).toBe("7");
});

test("a backup from a newer release is refused", async () => {
  const { DATA_DIR, restoreIt } = await backupOf(await testSite(), { version: 2, beganAt: 0 });
  await expect(restoreIt()).rejects.toThrow("version 2");
  expect(readdirSync(DATA_DIR)).toEqual([]);
});

test("a backup without its date is refused", async () => {
  const { restoreIt } = await backupOf(await testSite(), { version: 1 });
  await expect(restoreIt()).rejects.toThrow("backup.json is damaged");
});

test("a damaged backup leaves the data folder empty", async () => {
  const { folder, DATA_DIR, restoreIt } = await backupOf(await testSite(), { version: 1, beganAt: 0 });
  writeFileSync(join(folder, "hinoki.db"), "Not a database. ".repeat(100));
  await expect(restoreIt()).rejects.toThrow(/not a database/);
  expect([readdirSync(DATA_DIR), existsSync(join(folder, "hinoki.db"))]).toEqual([[], true]);
});
