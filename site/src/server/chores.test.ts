import { expect, test } from "vitest";
import { ban } from "./accounts/closing.js";
import { evictClosedAccounts } from "./accounts/evictions.js";
import { newGuest } from "./accounts/players.js";
import { tidyDatabase } from "./chores.js";
import { writeAll } from "./database/database.js";
import { players, sessions, taler } from "./database/schema.js";
import { siteWithPair, testSite } from "./testing/fixtures.js";
import { CORRESPONDENCE } from "./testing/matches.js";

const DAY = 86_400_000;

/** Lets the days pass, tidies, and returns the labels of the visitors who still have an account. */
async function keptAfter(site, days: number, visitors: Record<string, { id: string }> = {}) {
  site.time += days * DAY;
  await tidyDatabase(site.services);
  expect(site.logged.filter((line) => line.includes(" error "))).toEqual([]);
  const ids = (await site.db.select().from(players)).map(({ id }) => id);
  return Object.keys(visitors).filter((label) => ids.includes(visitors[label].id));
}

test("a guest with nothing to lose goes after 30 days away, and one with something only with the session", async () => {
  const site = await testSite();
  const labels = ["empty", "loggedOut", "visiting", "solver", "declared", "muter", "banned", "player"];
  const all = { member: await site.member("Anna") };
  for (const label of labels) all[label] = await site.guest();
  for (const each of [all.solver, all.loggedOut]) await each.send("POST", "progress", { lessons: [1] });
  await all.loggedOut.send("DELETE", "session");
  await all.declared.send("PUT", "account/strength", { elo: 1500 });
  await all.muter.send("PUT", `relations/${all.member.id}`, { relation: "mute" });
  await all.member.send("PUT", `relations/${all.empty.id}`, { relation: "block" });
  await ban(site.db, all.banned.id);
  await evictClosedAccounts(site.services);
  await site.play(all.member, all.player, { winner: "black" }, { stake: 100 });

  expect(await keptAfter(site, 29, all)).toEqual(["member", ...labels]);
  await all.visiting.account();
  expect(await keptAfter(site, 2, all)).toEqual(["member", ...labels.slice(2)]);
  expect(await all.empty.account()).toBeNull();
  expect((await all.member.account()).relations).toEqual([]);

  expect(await keptAfter(site, 400, all)).toEqual(["member", "player"]);
  expect(await site.db.$count(sessions)).toBe(0);
  const ledger = await site.db.select().from(taler);
  expect(ledger.reduce((sum, { amount }) => sum + amount, 0)).toBe(2000);
  expect((await (await site.visitor().logIn("Anna")).account()).taler).toBe(1100);
});

test("guests go in any number", async () => {
  const site = await testSite();
  const guests = Array.from({ length: 210 }, () => newGuest(site.db, site.time));
  const unique = new Map(guests.map((guest) => [guest.player.name, guest]));
  await writeAll(
    site.db,
    [...unique.values()].flatMap(({ writes }) => writes),
  );
  await keptAfter(site, 31);
  expect(await site.db.$count(players)).toBe(0);
});

test("a set-up whose room has been silent for 30 days is cancelled, and a running game never", async () => {
  const { site, anna, ben } = await siteWithPair();
  const [lost, heard] = [await site.create(anna, ben), await site.create(anna, ben, CORRESPONDENCE)];
  const running = await site.start(anna, ben, CORRESPONDENCE);
  await keptAfter(site, 20);
  await site.report(heard.game, 1, { type: "waiting", players: [ben.id], terms: CORRESPONDENCE });
  await keptAfter(site, 11);
  const statuses = [lost, heard, running].map(async ({ game }) => (await anna.get(`games/${game}`)).status);
  expect(await Promise.all(statuses)).toEqual(["cancelled", "set-up", "running"]);
});
