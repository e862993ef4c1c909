import { once } from "node:events";
import { connect, createServer } from "node:net";
import { RoomClient } from "@hinoki-go/board-element/room-client";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { launchBrowser, logIn, newVisitor } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { GamePageDriver } from "./testing/game-page-driver.js";

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close()]));

/** A way to the site that can swallow what is sent on it, as a train's tunnel does. */
async function startTunnel() {
  const ends = new Set();
  let isCut = false;
  const server = createServer((near) => {
    const far = connect(Number(new URL(site.url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      ends.add(from);
      from.on("data", (bytes) => isCut || to.write(bytes));
      from.on("error", () => {}).on("close", () => to.destroy());
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const mend = () => {
    isCut = false;
    for (const end of ends) end.destroy();
  };
  onTestFinished(() => void (server.close(), mend()));
  return { url: `http://127.0.0.1:${server.address().port}`, cut: () => (isCut = true), mend };
}

test("a move and a line of chat that are made in a silent cut wait in sight, and then count once", async () => {
  const [game, tunnel] = await Promise.all([startGame(site.url), startTunnel()]);
  await game.black.close();
  const { page, context, errors } = await newVisitor(browser);
  await logIn(context, tunnel.url, game.players.black.cookie);
  await page.goto(`${tunnel.url}/game/${game.id}`);
  const table = new GamePageDriver(page);
  await table.says("Your turn");
  await table.press("Chat");

  tunnel.cut();
  await table.play("E5");
  await page.getByRole("textbox", { name: "Message" }).fill("Tunnel ahead");
  await table.press("Send");
  await table.says("Your move E5 will be sent");
  await table.shows("E5, empty, proposed black");
  await page.getByText("waiting to be sent").waitFor();
  await table.press("Moves");
  tunnel.mend();
  await table.shows("E5, black");
  await game.white.next("chat");

  // The opponent answers from Node, with the same client.
  const white = new RoomClient({
    url: `${site.url}/rooms/game/${game.id}`,
    ticket: () => game.players.white.ticket(`game/${game.id}`),
    receive: () => {},
    WebSocket,
  });
  white.send({ type: "chat", text: "Welcome back" });
  white.leave();
  expect((await game.white.next("chat")).line.text).toBe("Welcome back");
  await page.getByText("1 new").waitFor();
  await page.getByRole("button", { name: /^Chat/ }).click();
  await page.getByText("Welcome back").first().waitFor();
  expect([await page.locator("go-game .lines p").count(), errors]).toEqual([2, []]);
  await Promise.all([game.white.close(), context.close()]);
});
