import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityViolations, launchBrowser, newVisitor } from "../support/browser.js";
import { startSite, type Site } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { startStaticHost } from "../support/static-host.js";
import { GamePageDriver } from "./testing/game-page-driver.js";

let site: Site;
let browser: Browser;
let blog: Awaited<ReturnType<typeof startStaticHost>>;

beforeAll(async () => {
  [site, browser, blog] = await Promise.all([startSite(), launchBrowser(), startStaticHost()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close(), blog?.close()]));

async function readBlog(id: string) {
  const visitor = await newVisitor(browser);
  const sockets = [];
  visitor.page.on("websocket", (socket) => sockets.push(socket));
  await visitor.page.goto(
    blog.page(`<script type="module" src="${site.url}/embed/hinoki.js"></script>
      <go-game live="${site.url}/game/${id}"></go-game>`),
  );
  return {
    ...visitor,
    table: new GamePageDriver(visitor.page),
    openSockets: () => sockets.filter((each) => !each.isClosed()),
  };
}

test("`featured` waits for a game, and moves on to the next when it ends", async () => {
  const { page, context, table, errors } = await readBlog("featured");
  await page.getByText("No game has been played yet").waitFor();
  const first = await startGame(site.url);
  await first.play("E5");
  await table.shows("E5, black");
  first.white.send({ type: "resign" });
  await table.says(`${first.players.white.name} resigned`);
  const second = await startGame(site.url, { size: 13 });
  await second.play("K10");
  await table.shows("K10, black");
  expect(errors).toEqual([]);
  await Promise.all([first.close(), second.close(), context.close()]);
});

test("another origin follows a game across a restart of the server, and replays it afterwards", async () => {
  const game = await startGame(site.url);
  await game.play("E5", "C3");
  const { page, context, table, errors, openSockets } = await readBlog(game.id);
  await table.shows("C3, white");
  await page.getByRole("timer", { name: game.players.black.name }).waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);

  await table.press("Previous move");
  await game.play("G7");
  await table.says("Move 1 of 3");
  expect(await table.stones("black")).toEqual(["E5"]);
  await table.press("Back to the game");
  await table.shows("G7, black");

  await site.stop();
  await table.says("The connection is lost");
  await site.start();
  const white = await game.players.white.enter(`game/${game.id}`);
  await white.play("C7");
  await table.shows("C7, white");

  const element = await page.locator("go-game").elementHandle();
  expect(openSockets()).toHaveLength(1);
  await element.evaluate((viewer) => viewer.remove());
  await expect.poll(openSockets).toEqual([]);
  white.send({ type: "resign" });
  await white.next("settled");
  await element.evaluate((viewer) => void document.querySelector("main").append(viewer));
  await table.says(`${game.players.black.name} wins`);
  await table.press("To the start");
  await table.shows("E5, empty");

  expect([openSockets(), page.workers(), await context.cookies(), errors]).toEqual([[], [], [], []]);
  await Promise.all([white.close(), context.close()]);
});

test("an unknown game and an unreachable site get a plain message", async () => {
  const { page, context } = await readBlog("no-such-game");
  await page.getByText("There is no game at this address").waitFor();
  await site.stop();
  await page
    .locator("go-game")
    .evaluate((viewer, url) => viewer.setAttribute("live", url), `${site.url}/game/featured`);
  await page.getByText("cannot be reached").waitFor();
  await context.close();
});
