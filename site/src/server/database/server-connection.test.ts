import { rmSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { startDatabaseServer, type Fault } from "../testing/database-server.js";
import { siteWithPair } from "../testing/fixtures.js";
import { newFolder } from "../testing/test-site.js";
import { ServerConnection } from "./server-connection.js";

async function standIn(atTheEnd = onTestFinished) {
  const folder = newFolder();
  const server = await startDatabaseServer(join(folder, "server.db"));
  atTheEnd(() => {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return server;
}

const plain = (sql: string) => ({ sql, args: [] });

/** A counter, which would show a write that was applied twice. */
async function counter(patienceMs: number) {
  const server = await standIn();
  const patient = new ServerConnection({ url: server.url, lockTimeoutMs: 60_000 });
  await patient.run([plain("create table counter (n)"), plain("insert into counter values (0)")], "write");
  const connection = new ServerConnection({ url: server.url, lockTimeoutMs: patienceMs });
  const raise = (more = "") => connection.run([plain(`update counter set n = n + 1${more}`)], "write");
  const count = async () => (await patient.runAlone(plain("select n from counter")))[0][0];
  return { server, connection, raise, count };
}

test.concurrent.for<Fault>([
  "refused",
  "hangs",
  "held",
  "reply-dropped",
  "reply-hangs",
  "reply-cut",
  "reply-502",
])("a write is applied once after the fault %s", async (fault, { expect, onTestFinished }) => {
  const server = await standIn(onTestFinished);
  const connection = new ServerConnection({ url: server.url, lockTimeoutMs: 5000 });
  await connection.run([plain("create table log (n)")], "write");
  server.fail(/into log/, fault);
  await connection.run([plain("insert into log values (1)")], "write");
  server.release();
  expect(server.calls.filter((call) => call.includes("into log")).length).toBeGreaterThan(1);
  expect(await connection.runAlone(plain("select n from log"))).toEqual([[1]]);
});

test("calls that hang hold up no other, however many", async () => {
  const { server, connection, raise, count } = await counter(600_000);
  server.faultFor = (body) => (body.includes("update counter") ? "held" : undefined);
  const slow = Array.from({ length: 30 }, () => raise());
  await expect.poll(() => server.calls.length, { timeout: 60_000 }).toBe(31);
  expect(await connection.runAlone(plain("select n from counter"))).toEqual([[0]]);
  server.release();
  await Promise.all(slow);
  expect(await count()).toBe(30);
});

test("a server that stays silent fails the call, and its tries count once if they arrive after all", async () => {
  const { server, raise, count } = await counter(300);
  server.faultFor = (body) => (body.includes("update counter") ? "held" : undefined);
  await expect(raise()).rejects.toThrow("did not answer in time");
  server.release();
  expect(await count()).toBeLessThanOrEqual(1);
});

test("rows that went with a lost reply are not made up", async () => {
  const { server, raise, count } = await counter(5000);
  server.fail(/update counter/, "reply-dropped");
  await expect(raise(" returning n")).rejects.toThrow("its reply was lost");
  expect(await count()).toBe(1);
});

test("a refusal is not tried again", async () => {
  const { server, connection } = await counter(60_000);
  await expect(connection.run([plain("insert into nowhere values (1)")], "write")).rejects.toThrow("nowhere");
  expect(server.calls).toHaveLength(2);
});

test("old receipts are swept", async () => {
  const { server, raise } = await counter(60_000);
  const other = new ServerConnection({ url: server.url.replace("http", "ws"), lockTimeoutMs: 60_000 });
  await other.run([plain("update _hinoki_receipts set at = at - 4000")], "write");
  await raise();
  expect(await other.runAlone(plain("select count(*) from _hinoki_receipts"))).toEqual([[1]]);
});

test("a site whose every call loses its first reply signs players up and settles a game once", async () => {
  const server = await standIn();
  const seen = new Set<string>();
  server.faultFor = (body) => (seen.delete(body) ? undefined : (seen.add(body), "reply-dropped"));
  const { site, anna, ben } = await siteWithPair({ env: { DATABASE_URL: server.url }, lockTimeoutMs: 2000 });
  await site.play(anna, ben, { winner: "black" }, { stake: 100 });
  server.faultFor = () => undefined;
  expect(await anna.account()).toMatchObject({ name: "Anna", taler: 1100, elo: 1040, points: 10 });
  expect(await ben.account()).toMatchObject({ taler: 900, elo: 960 });
  expect(await site.db.values(sql`select sum(games) from tallies`)).toEqual([[2]]);
  expect(site.logged.filter((line) => line.includes(" error "))).toEqual([]);

  server.faultFor = () => "refused";
  expect((await anna.get("account")).error).toBe("unavailable");
});
