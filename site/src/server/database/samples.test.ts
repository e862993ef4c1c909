// Each release's sample must open in every later release. Add samples; never change one.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gameFromSgf } from "@hinoki-go/rules/sgf";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { testSite } from "../testing/fixtures.js";
import { newFolder } from "../testing/test-site.js";

test("a database of version 1 opens whole, and its running game can be finished", async () => {
  const sample = join(import.meta.dirname, "testing/version-1");
  const then = JSON.parse(readFileSync(`${sample}.json`, "utf8"));
  const DATA_DIR = newFolder();
  copyFileSync(`${sample}.db`, join(DATA_DIR, "hinoki.db"));
  const site = await testSite({ env: { DATA_DIR } });
  site.time = then.time;

  const layoutOf = ({ db }) => db.values(sql`select name, sql from sqlite_master order by name`);
  expect(await layoutOf(site)).toEqual(await layoutOf(await testSite()));

  const anna = Object.assign(site.visitor(), { cookie: then.cookie, name: "Anna" });
  expect(await anna.get("account/export")).toMatchObject(then.export);
  expect(await anna.profile()).toMatchObject(then.profile);
  expect((await anna.get("push")).subscribed).toBe(true);
  expect((await site.ask({ type: "outages", since: 0 })).outages).toHaveLength(1);
  expect((await (await site.visitor().logIn("troll")).account()).banned).toBe(true);
  const records = await Promise.all(then.export.games.map(({ id }) => anna.send("GET", `games/${id}/sgf`)));
  expect(records.map(({ text }) => gameFromSgf(text).moveNumber)).toEqual([2, 20, 20]);

  const [{ id, terms }] = then.export.openGames;
  await site.finish({ game: id, terms }, { winner: "white" });
  expect((await anna.account()).taler).toBe(1150);
});
