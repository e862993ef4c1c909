import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { accessibilityViolations, launchBrowser, logIn, newVisitor } from "../support/browser.js";
import { startSite, type Site } from "../support/site.js";
import { SocketPlayer, startGame } from "../support/socket-player.js";
import { copyWithShortClock, SHORT_CLOCK } from "./testing/short-clock.js";
import { GamePageDriver, WALLS } from "./testing/game-page-driver.js";

let copy: ReturnType<typeof copyWithShortClock>;
let site: Site;
let browser: Browser;
let visitors: Awaited<ReturnType<typeof newVisitor>>[];

beforeAll(async () => {
  copy = copyWithShortClock();
  [site, browser] = await Promise.all([startSite({}, copy.command), launchBrowser()]);
  visitors = await Promise.all(
    [0, 1, 2].map(() =>
      newVisitor(browser, { viewport: { width: 720, height: 560 }, reducedMotion: "reduce" }),
    ),
  );
});
afterAll(async () => {
  await Promise.all([site?.dispose(), browser?.close()]);
  copy?.remove();
});
afterEach(() => expect(visitors.flatMap(({ errors }) => errors.splice(0))).toEqual([]));

/** Starts a game and plays its first moves over sockets. Then both players and a spectator open its page. */
async function sitDown(terms = {}, opening: string[] = []) {
  const game = await startGame(site.url, terms);
  await game.play(...opening);
  const people = [game.players.black, game.players.white, await SocketPlayer.guest(site.url)];
  const tables = await Promise.all(
    visitors.map(async ({ context, page }, index) => {
      await logIn(context, site.url, people[index].cookie);
      await page.goto(`${site.url}/game/${game.id}`);
      const table = new GamePageDriver(page);
      await page.getByRole("button", { name: /^Chat/ }).waitFor();
      return table;
    }),
  );
  await game.close();
  const [black, white, spectator] = tables;
  return {
    black,
    white,
    spectator,
    names: { black: people[0].name, white: people[1].name },
    allSay: (text: string | RegExp) => Promise.all(tables.map((table) => table.says(text))),
    allShow: (cell: string) => Promise.all(tables.map((table) => table.shows(cell))),
  };
}

async function bothPass(black: GamePageDriver, white: GamePageDriver) {
  await black.play("pass");
  await white.play("pass");
  await Promise.all([black, white].map((table) => table.says("Which stones are dead?")));
}

async function say(table: GamePageDriver, words: string) {
  await table.page.getByRole("button", { name: /^Chat/ }).click();
  await table.page.getByRole("textbox", { name: "Message" }).fill(words);
  await table.page.keyboard.press("Enter");
  await chatOf(table).getByText(words).waitFor();
}

/** These parts of the status are seen on a small phone without scrolling. */
async function expectOnSmallScreen({ page, status }: GamePageDriver, ...selectors: string[]) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 640 });
  for (const selector of selectors) {
    const bottom = (element) => element.getBoundingClientRect().bottom + scrollY;
    expect(await status.locator(selector).evaluate(bottom), selector).toBeLessThanOrEqual(640);
  }
  await page.setViewportSize(size);
}

const chatOf = (table: GamePageDriver) => table.page.getByRole("group", { name: "Chat" });

test("a rated game with a stake goes to the count, moves rating and Taler, and leads to a rematch", async () => {
  const { black, white, spectator, names, allSay, allShow } = await sitDown(
    { stake: 50 },
    WALLS.slice(0, -2),
  );
  await black.play("B6");
  await white.says("Your turn");
  await white.play("H6");
  await allShow("H6, white");

  for (const table of [black, spectator]) {
    await table.press("Show territory");
    await table.says("Enclosed territory: Black 0, White 33");
    expect(table.page.workers()).toEqual([]);
  }
  expect(await black.button("Undo").count()).toBe(0);
  await say(spectator, "B5 is <b>dead</b>");
  await say(black, "Good game");
  await chatOf(spectator).getByText("Good game").waitFor();
  expect(await chatOf(black).innerText()).not.toContain("B5");

  await bothPass(black, white);
  await allShow("B5, white, dead");
  await allSay("White wins by 16.5 points");
  expect(await accessibilityViolations(black.page)).toEqual([]);
  await expectOnSmallScreen(black, ".lead", ".countdown", ".answers");
  await white.press("Offer abort");
  await expectOnSmallScreen(black, ".lead", ".alert:not(.calm)");
  await black.press("Decline");
  await black.press("Count");
  await white.says(`${names.black} has pressed Count`);
  await white.press("Count");
  await white.says("You win");
  await spectator.says(`${names.white} wins`);
  await allSay("By 16.5 points");

  const gains = (table: GamePageDriver) =>
    table.page.getByRole("status", { name: "What the game changed" }).innerText();
  expect(await gains(white)).toMatch(/Points \+10\s+Elo \+40 \(1040, 11k\?\)\s+Taler \+50/);
  expect(await gains(black)).toMatch(/Points −10\s+Elo −40 \(960, 11k\?\)\s+Taler −50/);
  await chatOf(black).getByText("B5 is <b>dead</b>").waitFor();
  expect(spectator.page.workers()).toEqual([]);

  const address = black.page.url();
  await black.press("Rematch");
  await expectOnSmallScreen(white, ".alert > p");
  await white.press("Accept");
  for (const { page } of [black, white]) await page.waitForURL((url) => url.href !== address);
  expect(black.page.url()).toBe(white.page.url());
  await spectator.page.getByRole("link", { name: "To the rematch" }).waitFor();
});

test("a disputed count is settled on the board after Resume", async () => {
  const { black, white, spectator, allSay, allShow } = await sitDown({}, WALLS);
  await bothPass(black, white);
  await black.press("Count");
  await white.play("B5");
  await allSay("White leads by 41.5 points");
  await allSay("White wins by 16.5 points");
  await black.press("Resume");
  await allSay("Play was resumed");

  await black.play("pass");
  await black.page.getByRole("alertdialog", { name: /marked dead still stand/ }).waitFor();
  await black.press("Cancel");
  await black.play("A5");
  await allShow("B5, empty");
  await bothPass(white, black);
  await allSay("Without agreement the count is strict");
  expect(await black.button("Resume").count()).toBe(0);
  await black.press("Count");
  await white.press("Count");
  await spectator.says("By 16.5 points");
});

test("a friendly game survives a reload, takes a move back and is aborted", async () => {
  const { black, white, names, allSay, allShow } = await sitDown({ kind: "friendly" }, ["E5", "C3"]);
  await black.page.reload();
  await black.shows("C3, white");
  await black.play("G7");
  await allShow("G7, black");

  await black.press("Undo");
  await white.says(`${names.black} asks to take back a move`);
  await white.press("Accept");
  await allShow("G7, empty");
  await black.says("Your turn");

  await white.press("Offer abort");
  await black.press("Accept");
  await allSay("Game aborted");
});

test("a player is asked before a link leads away from a live game, and other pages lead back to it", async () => {
  const { black, white, spectator } = await sitDown({}, ["E5", "C3"]);
  const goHome = ({ page }: GamePageDriver) => page.getByRole("link", { name: "Hinoki" }).click();
  const question = black.page.getByRole("alertdialog", { name: "Your game is still running" });
  await goHome(spectator);
  await spectator.page.locator("start-page").waitFor();

  await goHome(black);
  await question.getByRole("button", { name: "Stay in the game" }).click();
  await goHome(black);
  await question.getByRole("button", { name: "Go anyway" }).click();
  await white.says("loses unless back");
  await black.page.getByRole("alert").getByText("Two minutes away on your turn").waitFor();
  await black.page.getByRole("link", { name: "Back to the game" }).click();
  await black.says("Your turn");

  await black.press("Resign");
  await black.page.getByRole("alertdialog").getByRole("button", { name: "Resign" }).click();
  await white.says("You win");
  await goHome(white);
  await white.page.locator("start-page").waitFor();
});

test("a clock that runs out loses, in a game too short to count", async () => {
  const { black, spectator, names, allSay } = await sitDown({ time: SHORT_CLOCK });
  await black.says("You ran out of time");
  await spectator.says(`${names.black} ran out of time`);
  await allSay("too short to count");
  expect(await spectator.page.getByRole("timer", { name: names.black }).innerText()).toBe("0:00");
});

test("a correspondence game, with moves tried and confirmed, goes on after a restart of the server", async () => {
  const { black, white, spectator, allSay, allShow } = await sitDown({
    time: { type: "correspondence", days: 3 },
  });
  await black.press("Try moves");
  await black.play("A1");
  await black.play("A2");
  await black.shows("A2, white");
  await black.press("Back to the game");
  await black.play("E5");
  await black.press("Send move");
  await allShow("E5, black");
  expect(await spectator.moveCount()).toBe(1);

  await site.stop("SIGKILL");
  await allSay("The connection is lost");
  await site.start();
  await white.status.getByText("The connection is lost").waitFor({ state: "detached" });
  await white.play("C3");
  await white.press("Send move");
  await allShow("C3, white");

  await black.press("Leave");
  await black.page.getByRole("alertdialog").getByRole("button", { name: "Leave" }).click();
  await allSay("left the game");
});
