// The real rooms on workerd, behind the site's port.
import { once } from "node:events";
import { afterAll, beforeAll, expect, test } from "vitest";
import WebSocket from "ws";
import { processTree, runningProcesses, workerdOf } from "../support/processes.js";
import { freePort, startSite, type Site } from "../support/site.js";
import {
  RoomClient,
  SocketPlayer,
  startGame,
  watchGame,
  type ScriptedGame,
} from "../support/socket-player.js";

let site: Site;
let game: ScriptedGame;

beforeAll(async () => {
  site = await startSite({ ROOMS_PORT: String(await freePort()) });
  game = await startGame(site.url);
});
afterAll(() => site?.dispose());

test("a forged or another room's ticket, and an unknown room, are refused at the handshake", async () => {
  const room = `game/${game.id}` as const;
  const open = (name: string, ticket?: string) => RoomClient.open(site.url, name, ticket);
  const ticket = await game.players.black.ticket(room);
  await (await open(room, ticket)).close();

  await expect(open(room, ticket.replace(/\.\d/, ".9"))).rejects.toThrow("401");
  await expect(open(room, await game.players.black.ticket("lobby"))).rejects.toThrow("401");
  await expect(open("lobby")).rejects.toThrow("401");
  for (const name of ["game/unknown", "main/lobby", `${room}/more`])
    await expect(open(name)).rejects.toThrow("404");
});

test("the rooms take no client's ticket, so no player's socket gets past the site", async () => {
  const direct = `ws://127.0.0.1:${site.env.ROOMS_PORT}/parties/main/lobby`;
  const socket = new WebSocket(`${direct}?ticket=${await game.players.black.ticket("lobby")}`);
  await expect(once(socket, "open")).rejects.toThrow("401");
});

test("a log-out closes the player's sockets in every room", async () => {
  const guest = await SocketPlayer.guest(site.url);
  const sockets = [await guest.enter("lobby"), await guest.enter(`game/${game.id}`)];
  await guest.request("DELETE", "session");
  expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4401, 4401]);
});

test("an unsigned request is refused by the rooms and by the site, which forwards none", async () => {
  const post = async (url: string, body: object) =>
    (await fetch(url, { method: "POST", body: JSON.stringify(body) })).status;
  const evict = { type: "evict", player: game.players.black.id };
  expect(await post(`http://127.0.0.1:${site.env.ROOMS_PORT}/parties/game/${game.id}`, evict)).toBe(401);
  expect(
    await post(`${site.url}/api/rooms`, {
      type: "report",
      game: game.id,
      number: 9,
      report: { type: "cancelled" },
    }),
  ).toBe(401);
  for (const path of ["rooms", "parties"])
    expect(await post(`${site.url}/${path}/game/${game.id}`, evict)).toBeGreaterThan(400);
  await game.play("E5");
});

test("a socket without a ticket, from any origin, follows the game and can do nothing to it", async () => {
  const claim = encodeURIComponent(JSON.stringify({ id: game.players.white.id }));
  const viewer = await watchGame(site.url, game.id, {
    origin: "https://blog.example",
    "x-hinoki-player": claim,
  });
  viewer.send({ type: "resign" });
  expect(await viewer.next("refused")).toMatchObject({ reason: "not-a-player" });
  await game.play("C3");
  await viewer.until(() => viewer.match.game.position.at("C3"));
  await viewer.close();
});

test("a large message is refused, a huge one closes its socket, and the game goes on", async () => {
  const tab = await game.players.black.enter(`game/${game.id}`);
  tab.socket.send(" ".repeat(100_000));
  expect(await tab.next("refused")).toMatchObject({ reason: "too-large" });
  tab.socket.send(" ".repeat(5_000_000));
  expect(await tab.closed).toBe(1009);
  await game.play("G7");
});

test.each(["workerd", "its guard"])(
  "when %s is killed, the rooms come back with every move",
  async (victim) => {
    const workerd = workerdOf(site.process.pid)!;
    const before = await watchGame(site.url, game.id);
    process.kill(victim === "workerd" ? workerd.pid : workerd.parent, "SIGKILL");
    await before.closed;
    const moves = async () => (await watchGame(site.url, game.id)).match.game.moves;
    await expect.poll(moves).toEqual(before.match.game.moves);
    expect(runningProcesses().map(({ pid }) => pid)).not.toContain(workerd.pid);
    await (await (await SocketPlayer.guest(site.url)).enter("lobby")).close();
  },
);

test("a site killed with SIGKILL leaves no process behind", async () => {
  const pids = processTree(site.process.pid).map(({ pid }) => pid);
  expect(pids).toHaveLength(3);
  await site.stop("SIGKILL");
  await expect.poll(() => runningProcesses().filter(({ pid }) => pids.includes(pid))).toEqual([]);
});
