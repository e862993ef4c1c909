import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { databaseFileOf } from "../settings.js";
import { siteWithPair, testSite } from "../testing/fixtures.js";
import { holdWriteLock } from "../testing/write-lock.js";
import { PASSWORD } from "../testing/visitor.js";
import { DirectConnection } from "./connection.js";
import { openDatabase } from "./database.js";
import { MIGRATIONS } from "../testing/test-site.js";

/** Runs SQL on a connection of its own, which sees only what was really committed. */
async function fromOutside(url: string, ...statements: string[]) {
  const connection = new DirectConnection({ url, lockTimeoutMs: 5000 });
  const results = [];
  for (const sql of statements) results.push(await connection.runAlone({ sql, args: [] }));
  await connection.close();
  return results.at(-1);
}

const open = (url: string) => openDatabase({ url, migrationsFolder: MIGRATIONS });

describe("while another process holds the write lock", () => {
  test("reads go on, a result is refused, and after the lock it is really stored", async () => {
    const { site, anna, ben } = await siteWithPair();
    const { databaseUrl } = site.settings;
    const started = await site.start(anna, ben, { stake: 100 });
    const release = await holdWriteLock(databaseUrl);
    onTestFinished(release);

    expect((await site.finish(started, { winner: "black" })).error).toBe("unavailable");
    expect((await anna.account()).taler).toBe(900);
    await site.services.heartbeat.beat();
    expect(await (await site.app.request("/healthz")).json()).toEqual({
      ok: false,
      database: false,
      rooms: true,
    });

    await release();
    expect(await site.finish(started, { winner: "black" })).toEqual({ ok: true });
    expect(await fromOutside(databaseUrl, "SELECT taler FROM players ORDER BY name")).toEqual([
      [1100],
      [900],
    ]);
    await site.services.heartbeat.beat();
    expect((await site.app.request("/healthz")).status).toBe(200);
    // The new connection has its settings again.
    await expect(site.db.run(sql`insert into evictions values ('nobody')`)).rejects.toThrow();
  });

  test("the log tells of it without the refused query's secrets", async () => {
    const site = await testSite();
    const guest = await site.guest();
    onTestFinished(await holdWriteLock(site.settings.databaseUrl));
    await expect(guest.secure("Carla")).rejects.toThrow("unavailable");
    expect(site.logged.at(-1)).toMatch(
      /error request-failed method=POST path=\/api\/account\/secure cause=.*locked/,
    );
    for (const secret of ["scrypt", PASSWORD, guest.cookie.split("=")[1]])
      expect(site.logged.join()).not.toContain(secret);
  });
});

test("a full database refuses a result whole, and takes it once there is room", async () => {
  const { site, anna, ben } = await siteWithPair();
  const started = await site.start(anna, ben, { stake: 100 });
  const story = { winner: "black" } as const;
  // SQLite answers this limit as it does a full disk. It belongs to the connection, so a failure lifts it.
  await site.db.run(
    sql`create trigger filler after insert on game_events begin insert into secrets values ('filler', zeroblob(100000)); end`,
  );
  await site.db.run(sql`pragma max_page_count = 1`);
  expect((await site.finish(started, story)).error).toBe("unavailable");
  expect(site.logged.at(-1)).toContain("disk is full");
  expect([(await anna.account()).taler, (await anna.get(`games/${started.game}`)).status]).toEqual([
    900,
    "running",
  ]);
  expect(await site.finish(started, story)).toEqual({ ok: true });
  expect((await anna.account()).taler).toBe(1100);
});

describe("opening", () => {
  async function newFile() {
    const file = join((await testSite()).settings.dataDir, "other.db");
    return { file, url: `file:${file}` };
  }

  test("two sites may create the database at the same moment", async () => {
    const { url } = await newFile();
    for (const db of await Promise.all([open(url), open(url)])) await db.close();
    expect(await fromOutside(url, "SELECT version FROM hinoki_versions")).toEqual([[1], [2], [3]]);
  });

  test.each([
    [
      "from a newer release",
      ["CREATE TABLE hinoki_versions (version)", "INSERT INTO hinoki_versions VALUES (99)"],
      /version 99.*untouched/,
    ],
    ["of another program", ["CREATE TABLE recipes (name)"], /another program/],
  ])("a database %s is refused, and not one byte changes", async (_, statements, message) => {
    const { file, url } = await newFile();
    await fromOutside(url, ...statements);
    const before = readFileSync(file);
    await expect(open(url)).rejects.toThrow(message);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test("a file that is no database is refused and kept", async () => {
    const { file, url } = await newFile();
    writeFileSync(file, "My shopping list. ".repeat(100));
    await expect(open(url)).rejects.toThrow(/not a database/);
    expect(readFileSync(databaseFileOf(url)!, "utf8")).toBe("My shopping list. ".repeat(100));
  });
});
