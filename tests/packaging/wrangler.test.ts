// The way beyond one machine, as far as it goes on loopback: two sites, a stand-in for a libSQL server, and the rooms
// under `wrangler dev` with the configuration that is shipped. Wrangler is large, so it is no dependency of ours.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startDatabaseServer } from "../../site/src/server/testing/database-server.js";
import { siteForTest, TWENTY_MOVES } from "../site/testing/command.js";
import { freePort, SITE_COMMAND } from "../support/site.js";
import { scriptGame, SocketPlayer, startGame } from "../support/socket-player.js";
import { createStudy, joinStudy, watchStudy } from "../support/study.js";
import { waitUntil } from "../support/wait-until.js";
import { install, outsideFolder, ROOT } from "./installed.js";

const [WRANGLER] = /wrangler@[\d.]+/.exec(readFileSync(join(ROOT, "docs/hosting.md"), "utf8"));
const ROOMS_SECRET = "a secret for this test only";

/** Runs the rooms until the returned function kills them. Wrangler gets no account, and asks nothing of any other host. */
async function wranglerDev(folder: string, port: number) {
  const env = {
    ...{ PATH: process.env.PATH, HOME: folder, TMPDIR: folder, CI: "1" },
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    // The update check goes with the banner.
    WRANGLER_HIDE_BANNER: "true",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
  };
  const args = [
    ...["node_modules/wrangler/bin/wrangler.js", "dev", "--local", "--config", "rooms/wrangler.json"],
    ...["--ip", "127.0.0.1", "--port", `${port}`],
    ...["--inspector-ip", "127.0.0.1", "--inspector-port", `${await freePort()}`],
  ];
  const wrangler = spawn(process.execPath, args, { cwd: folder, env, detached: true });
  const ended = once(wrangler, "close");
  let output = "";
  for (const stream of [wrangler.stdout, wrangler.stderr]) stream.on("data", (text) => (output += text));
  const isRunning = () => wrangler.exitCode === null && wrangler.signalCode === null;
  const kill = async () => {
    if (isRunning()) process.kill(-wrangler.pid, "SIGKILL");
    await ended;
  };
  onTestFinished(kill);
  await expect.poll(() => output).toContain("Ready on");
  return kill;
}

test("two sites and the rooms under wrangler play a rated game, share a study and survive a restart", async () => {
  const folder = outsideFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  await install(folder, WRANGLER);
  cpSync(join(dirname(SITE_COMMAND), "rooms"), join(folder, "rooms"), { recursive: true });
  const [roomsPort, PORT] = [await freePort(), String(await freePort())];
  writeFileSync(
    join(folder, "rooms/.dev.vars"),
    `pkvar-SITE_URL=http://127.0.0.1:${PORT}\npkvar-ROOMS_SECRET="${ROOMS_SECRET}"\n`,
  );
  const database = await startDatabaseServer(join(folder, "server.db"));
  onTestFinished(database.close);
  const killRooms = await wranglerDev(folder, roomsPort);
  const env = { ROOMS_SECRET, ROOMS_URL: `http://127.0.0.1:${roomsPort}`, DATABASE_URL: database.url };
  const sites = await Promise.all([siteForTest({ ...env, PORT }), siteForTest(env)]);

  const [anna, ben] = await Promise.all(sites.map(({ url }) => SocketPlayer.guest(url)));
  const before = await startGame(
    anna.siteUrl,
    { stake: 50, time: { type: "clock", minutes: 30, increment: 15 } },
    [anna, ben],
  );
  await before.play(...TWENTY_MOVES.slice(0, 10));
  const study = await createStudy(anna, "(;SZ[9];B[ee])");
  const [owner, editor] = [await joinStudy(anna, study), await joinStudy(ben, study)];
  onTestFinished(() => [owner, editor].forEach((client) => client.close()));
  owner.allow(ben.id, true);
  await waitUntil("Ben may edit", () => editor.mayEdit);
  editor.edit([{ type: "set", id: 1, name: "C", values: ["before"] }]);
  await waitUntil("Anna sees the edit", () => owner.record.node(1).properties.C);

  await Promise.all([killRooms(), ...sites.map((site) => site.stop("SIGKILL"))]);
  const downAt = Date.now();
  await wranglerDev(folder, roomsPort);
  await Promise.all(sites.map((site) => site.start()));

  const clients = await Promise.all([anna, ben].map((player) => player.enter(`game/${before.id}`)));
  const game = await scriptGame(before.id, [anna, ben], clients);
  expect(game.black.match.game.moves.map(({ point }) => point)).toEqual(TWENTY_MOVES.slice(0, 10));
  await game.play(...TWENTY_MOVES.slice(10));
  expect(
    game.black.events.some(({ type, from, to }) => type === "outage" && from <= downAt && to > downAt),
  ).toBe(true);
  const settling = /into \\"game_events/;
  database.fail(settling, "reply-dropped");
  game.white.send({ type: "resign" });
  await game.black.next("settled");
  expect(database.calls.filter((call) => settling.test(call)).length).toBeGreaterThan(1);
  const accountOf = async (color) => (await game.players[color].request("GET", "account")).account;
  expect(await accountOf("black")).toMatchObject({ taler: 1050, elo: 1040 });
  expect(await accountOf("white")).toMatchObject({ taler: 950, elo: 960 });
  await game.close();

  owner.edit([{ type: "set", id: 0, name: "C", values: ["after"] }]);
  const viewer = await watchStudy(ben.siteUrl, study);
  onTestFinished(() => viewer.close());
  await waitUntil("the later edit arrives", () => viewer.record.node(0).properties.C);
  expect([1, 0].map((id) => viewer.record.node(id).properties.C)).toEqual([["before"], ["after"]]);
});
