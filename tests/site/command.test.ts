import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_TERMS, signRequest, SITE_PATH } from "@hinoki-go/party/protocol";
import { createClient } from "@libsql/client";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { playMatch } from "../../site/src/server/testing/matches.js";
import { holdWriteLock } from "../../site/src/server/testing/write-lock.js";
import { WALLS } from "../games/testing/game-page-driver.js";
import { freePort, startSite, type Site } from "../support/site.js";
import { SocketPlayer, startGame } from "../support/socket-player.js";
import { hinokiGo, scratchFolder, siteForTest, TWENTY_MOVES } from "./testing/command.js";

const ROOMS_SECRET = "a secret for this test only";
const PASSWORD = "correct horse";

const AS_ON_WINDOWS = process.platform === "linux" && {
  NODE_OPTIONS: `--import=${new URL("testing/windows-files.js", import.meta.url)}`,
};

const oneLine = (pattern: string) => ({
  status: 1,
  out: "",
  err: expect.stringMatching(new RegExp(`^hinoki-go: .*${pattern}.*\n$`)),
});
const accountOf = async (player: SocketPlayer) => (await player.request("GET", "account")).account;

describe("beside a running site", () => {
  let site: Site;
  beforeAll(
    async () => void (site = await startSite({ ROOMS_SECRET, ROOMS_PORT: String(await freePort()) })),
  );
  afterAll(() => site?.dispose());

  test("a taken port gets one line", async () => {
    expect(await hinokiGo({ PORT: site.env.PORT, DATA_DIR: scratchFolder() })).toEqual(
      oneLine(`Port ${site.env.PORT} is already in use`),
    );
  });

  test("a second set of rooms on the same folder gets one line", async () => {
    expect(await hinokiGo({ PORT: "0", DATA_DIR: site.dataDir })).toEqual(oneLine("already running"));
  });

  test("a ban resigns the player's game, a reset password logs them in, and both close their sockets", async () => {
    const game = await startGame(site.url);
    const { black, white } = game.players;
    expect((await hinokiGo(site.env, "ban", black.name)).status).toBe(0);
    await game.white.until(() => game.white.match.result);
    expect(game.white.match.result).toMatchObject({ winner: "white" });
    await expect(black.ticket("lobby")).rejects.toThrow("banned");

    const password = (await hinokiGo(site.env, "reset-password", white.name)).out.trim().split(" ").at(-1);
    expect(await accountOf(white)).toBeNull();
    expect([await game.black.closed, await game.white.closed]).toEqual([4403, 4401]);
    expect(await white.request("POST", "session", { name: white.name, password })).toMatchObject({
      id: white.id,
    });
    expect(await hinokiGo(site.env, "ban", "Nobody")).toEqual(oneLine('Nobody is called "Nobody"'));
  });

  test("a game that the operator cancels ends in its room too", async () => {
    const game = await startGame(site.url, { stake: 100 });
    expect((await hinokiGo(site.env, "cancel-game", game.id)).status).toBe(0);
    await Promise.all([game.black.next("gone"), game.white.next("gone")]);
    expect((await game.players.black.enter(`game/${game.id}`)).inbox).toEqual([{ type: "gone" }]);
    expect((await accountOf(game.players.black)).taler).toBe(1000);
  });

  test("the site's engine names the dead stones when a room asks", async () => {
    const events = playMatch(DEFAULT_TERMS, { moves: WALLS }, 0).slice(0, WALLS.length + 1);
    const request = await signRequest(
      ROOMS_SECRET,
      "site",
      { type: "propose", game: "any", events },
      Date.now(),
    );
    expect(await (await fetch(site.url + SITE_PATH, request)).json()).toEqual({ dead: ["B5"] });
  });

  test("while another process holds the write lock, games go on, and the result is settled afterwards", async () => {
    const game = await startGame(site.url, { stake: 100 });
    const release = await holdWriteLock(`file:${join(site.dataDir, "hinoki.db")}`);
    onTestFinished(release);
    await game.play(...TWENTY_MOVES);
    game.black.send({ type: "resign" });
    await expect.poll(async () => (await fetch(`${site.url}/healthz`)).status).toBe(503);
    expect((await accountOf(game.players.white)).taler).toBe(900);
    await release();
    await game.white.next("settled");
    expect(await accountOf(game.players.white)).toMatchObject({ taler: 1100, points: 10 });
    await expect.poll(async () => (await fetch(`${site.url}/healthz`)).status).toBe(200);
    await game.close();
  });

  test("a second site on the same database and rooms serves the same game", async () => {
    const { DATA_DIR, ROOMS_PORT } = site.env;
    const second = await startSite({ DATA_DIR, ROOMS_SECRET, ROOMS_URL: `http://127.0.0.1:${ROOMS_PORT}` });
    onTestFinished(() => second.stop());
    const pair = [await SocketPlayer.guest(site.url), await SocketPlayer.guest(second.url)] as [
      SocketPlayer,
      SocketPlayer,
    ];
    const game = await startGame(site.url, { stake: 50 }, pair);
    await game.play(...TWENTY_MOVES);
    game.white.send({ type: "resign" });
    await game.black.next("settled");
    expect(await accountOf(game.players.black)).toMatchObject({ taler: 1050, elo: 1040 });
    expect(await accountOf(game.players.white)).toMatchObject({ taler: 950, elo: 960 });
    await game.close();
  });

  test("Ctrl-C ends site and rooms with players connected, and the log has held no secret", async () => {
    const player = await SocketPlayer.guest(site.url);
    await player.request("POST", "account/secure", { name: "Anna", password: PASSWORD });
    const lobby = await player.enter("lobby");
    await site.stop("SIGINT");
    await lobby.closed;
    expect(site.process.exitCode).toBe(0);
    await expect(fetch(`http://127.0.0.1:${site.env.ROOMS_PORT}`)).rejects.toThrow();
    await expect.poll(() => site.log).toMatch(/info game-settled game=[^]* info stopped\n$/);
    for (const secret of [PASSWORD, ROOMS_SECRET, "scrypt", "ticket=", player.cookie.split("=")[1]]) {
      expect(site.log).not.toContain(secret);
    }
  });
});

test("a data folder that cannot be written gets one line", async () => {
  const file = join(scratchFolder(), "a file");
  writeFileSync(file, "");
  expect(await hinokiGo({ PORT: "0", DATA_DIR: join(file, "data") })).toEqual(
    oneLine("Cannot write to the data folder"),
  );
});

test("a database from a newer release gets one line, and is left as it was", async () => {
  const DATA_DIR = scratchFolder();
  const file = join(DATA_DIR, "hinoki.db");
  const client = createClient({ url: `file:${file}` });
  await client.executeMultiple(
    "CREATE TABLE hinoki_versions (version); INSERT INTO hinoki_versions VALUES (999);",
  );
  client.close();
  const before = readFileSync(file);
  expect(await hinokiGo({ PORT: "0", DATA_DIR })).toEqual(oneLine("version 999"));
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("an unknown command prints the usage and fails", async () => {
  expect(await hinokiGo({}, "frobnicate")).toMatchObject({
    status: 2,
    err: expect.stringContaining("reset-password NAME"),
  });
});

test("a backup made during play restores accounts, ratings and running games, and charges nobody for the gap", async () => {
  const site = await siteForTest();
  const finished = await startGame(site.url, { stake: 10 });
  await finished.play(...TWENTY_MOVES);
  finished.white.send({ type: "resign" });
  await finished.black.next("settled");
  const { black: anna, white: ben } = finished.players;
  const byPost = await startGame(site.url, { time: { type: "correspondence", days: 1 } }, [anna, ben]);
  await byPost.play("E5");
  const live = await startGame(site.url, { stake: 100 }, [anna, ben]);
  await live.play(...TWENTY_MOVES.slice(0, 4));

  const folder = join(scratchFolder(), "backup");
  const [backup] = await Promise.all([
    hinokiGo({ ...site.env, ...AS_ON_WINDOWS }, "backup", folder),
    live.play(...TWENTY_MOVES.slice(4, 16)),
  ]);
  expect(backup).toMatchObject({ status: 0, err: "" });
  expect(await hinokiGo(site.env, "backup", folder)).toEqual(oneLine("already exists"));
  expect(await hinokiGo(site.env, "restore", folder)).toEqual(oneLine("is in the way"));
  await site.dispose();

  expect(await hinokiGo(site.env, "restore", scratchFolder())).toEqual(oneLine("is not a backup"));
  expect(await hinokiGo({ ...site.env, ...AS_ON_WINDOWS }, "restore", folder)).toMatchObject({
    status: 0,
    err: "",
  });
  await site.start();
  expect(await accountOf(anna)).toMatchObject({ elo: 1040, taler: 910 });
  expect((await anna.request("GET", `games/${finished.id}`)).moves).toBe(20);
  expect((await byPost.players.white.enter(`game/${byPost.id}`)).match.game.moves).toEqual([
    { color: "black", point: "E5" },
  ]);

  const [black, white] = [
    await live.players.black.enter(`game/${live.id}`),
    await live.players.white.enter(`game/${live.id}`),
  ];
  const { beganAt } = JSON.parse(readFileSync(join(folder, "backup.json"), "utf8"));
  const { moves } = black.match.game;
  expect(moves.length).toBeGreaterThanOrEqual(4);
  expect(moves.map(({ point }) => point)).toEqual(TWENTY_MOVES.slice(0, moves.length));
  for (const [index, point] of TWENTY_MOVES.entries())
    if (index >= moves.length) await [black, white][index % 2].play(point);
  expect(
    black.events.some((event) => event.type === "outage" && event.from <= beganAt && event.to > beganAt),
  ).toBe(true);
  white.send({ type: "resign" });
  await black.next("settled");
  const balances = [(await accountOf(anna)).taler, (await accountOf(ben)).taler];
  expect(balances).toEqual(live.players.black === anna ? [1110, 890] : [910, 1090]);
});
