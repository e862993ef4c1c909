// Each release's sample must open in every later release. Add samples; never change one.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gameFromSgf } from "@hinoki-go/rules/sgf";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { challengesFrom } from "../games/open-games.js";
import { roomsNaming } from "../games/telling-rooms.js";
import { testSite } from "../testing/fixtures.js";
import { newFolder } from "../testing/test-site.js";

/** A site on a copy of the sample, Anna's browser, and what the site of that time told her. */
async function open(name: string) {
  const sample = join(import.meta.dirname, "testing", name);
  const then = JSON.parse(readFileSync(`${sample}.json`, "utf8"));
  const DATA_DIR = newFolder();
  copyFileSync(`${sample}.db`, join(DATA_DIR, "hinoki.db"));
  const site = await testSite({ env: { DATA_DIR } });
  site.time = then.time;
  return { site, then, anna: Object.assign(site.visitor(), { cookie: then.cookie, name: "Anna" }) };
}

test("a database of version 1 opens whole, and its running game can be finished", async () => {
  const { site, then, anna } = await open("version-1");
  const layoutOf = ({ db }) => db.values(sql`select name, sql from sqlite_master order by name`);
  expect(await layoutOf(site)).toEqual(await layoutOf(await testSite()));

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

test("games of version 1 with marking, each kind of count and every other ending open whole", async () => {
  const { then, anna } = await open("endings-version-1");
  expect(await anna.get("account/export")).toMatchObject(then.export);
  // One of Black's two wins was too short to count, and version 1 had tallied it as rated.
  const win = { size: 9, color: "black", outcome: "win", games: 1 };
  const others = then.profile.tallies.map((tally) =>
    tally.size === 9 && tally.outcome === "win" ? { ...win, rated: true } : tally,
  );
  expect(await anna.profile()).toMatchObject({
    ...then.profile,
    tallies: [{ ...win, rated: false }, ...others],
  });
  expect(Object.keys(then.records)).toHaveLength(7);
  const playOf = (sgf: string) => sgf.match(/(?:;[BW]|\b(?:RE|KM|HA|AB)|T[BW])(?:\[[^\]]*\])+/g)?.sort();
  for (const [id, record] of Object.entries<string>(then.records)) {
    expect(playOf((await anna.send("GET", `games/${id}/sgf`)).text)).toEqual(playOf(record));
  }
});

test("a database of version 2 opens whole, with its challenge, its news and a spectator's chat", async () => {
  const { site, then, anna } = await open("version-2");
  expect(await anna.get("open-games")).toMatchObject(then.openGames);
  expect(await challengesFrom(site.db, then.id)).toHaveLength(1);
  expect(await roomsNaming(site.db, then.id, site.time)).toContain(`game/${then.watched}`);
});

test("a database of version 3 opens whole, with its studies, training, bot and byo-yomi game", async () => {
  const { site, then, anna } = await open("version-3");
  expect(await anna.get("account/export")).toMatchObject(then.export);
  expect((await anna.send("GET", `games/${then.game}/sgf`)).text).toContain("OT[3x30 byo-yomi]");

  expect(await site.ask({ type: "load-study", study: then.study })).toMatchObject(then.loaded);
  expect((await anna.get("listed-studies")).studies).toMatchObject([{ id: then.study, title: "Clubabend" }]);
  expect((await anna.get(`reviews/${then.game}`)).study.id).toBe(then.review);

  expect(await anna.get("training")).toMatchObject(then.training);
  expect(await anna.get("puzzle-ratings")).toEqual(then.puzzleRatings);

  const bot = await site
    .visitor()
    .send("GET", "account", undefined, { authorization: `Bearer ${then.token}` });
  expect(bot.json.account).toMatchObject({ name: "Gnu (bot)", bot: true });
});
