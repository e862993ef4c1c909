import { once } from "node:events";
import { connect, createServer } from "node:net";
import { RoomClient } from "@hinoki-go/board-element/room-client";
import { DEFAULT_TERMS } from "@hinoki-go/rules/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { launchBrowser, logIn, newVisitor, PHONE } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { meet, SocketPlayer, startGame } from "../support/socket-player.js";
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

test("a cut is told beside a phone's Accept, and a move that waits outlasts a reload", async () => {
  const [me, other, tunnel] = await Promise.all([
    SocketPlayer.guest(site.url),
    SocketPlayer.guest(site.url),
    startTunnel(),
  ]);
  const id = await meet(me, other);
  const room = await other.enter(`game/${id}`);
  const { page, context, errors } = await newVisitor(browser, PHONE);
  await logIn(context, tunnel.url, me.cookie);
  await page.goto(`${tunnel.url}/game/${id}`);
  await page.getByRole("radio", { name: "13×13" }).check();
  await room.next("set-up", ({ setUp }) => setUp.revision === 1);

  await page.goto(`${tunnel.url}/lobby`);
  const card = page.getByRole("link", { name: "Live: back to the set-up" });
  expect(await card.innerText()).not.toContain("9×9");
  await card.click();
  await page.getByRole("radio", { name: "9×9" }).check();
  await room.next("set-up", ({ setUp }) => setUp.revision === 2);
  tunnel.cut();
  await page.locator(".decision").getByText("The connection is lost").waitFor();
  tunnel.mend();
  await page.getByText("The connection is lost").waitFor({ state: "detached" });
  room.send({ type: "change-terms", terms: { ...DEFAULT_TERMS, kind: "friendly" } });
  await page.getByText("changed: Kind").waitFor();
  await page.getByRole("button", { name: "Accept and play" }).click();
  const table = new GamePageDriver(page);
  await room.until(() => room.match);
  if (room.seat === "black") await room.play("C3");
  await table.says("Your turn");

  tunnel.cut();
  await table.play("E5");
  await table.says("Your move E5 will be sent");
  await page.goto("about:blank");
  tunnel.mend();
  await page.goto(`${tunnel.url}/game/${id}`);
  await room.until(() => room.match.game.lastMove?.point === "E5");
  expect(errors).toEqual([]);
  await Promise.all([room.close(), context.close()]);
});
