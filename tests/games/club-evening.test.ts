import { loadPuzzle } from "@hinoki-go/board-element/puzzles";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SolverJudge } from "../../packages/board-element/src/puzzle/solver-judge.js";
import { finish } from "../../packages/board-element/src/puzzle/testing/finish.js";
import { cell, launchBrowser } from "../support/browser.js";
import { pageFaults } from "../support/page-faults.js";
import { startSite } from "../support/site.js";
import { SocketPlayer } from "../support/socket-player.js";
import { visitPage } from "../support/visit.js";

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close()]));

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The addresses of a page's sockets that are open. */
function socketsOf(page) {
  const open = new Set<string>();
  page.on("websocket", (socket) => {
    open.add(socket.url());
    socket.on("close", () => open.delete(socket.url()));
  });
  return open;
}

async function solve(page, id) {
  const { solver, start } = new SolverJudge(await loadPuzzle(id));
  const board = page.locator("go-puzzle go-board");
  const solved = page.locator("[part=message]", { hasText: "Solved!" });
  for (let game = start; ;) {
    const point = finish(solver.bestMove(game));
    await cell(page, point).click();
    game = game.play(point);
    const reply = () =>
      board.evaluate(
        (shown, after) => shown.game.moveNumber > after && shown.game.lastMove.point,
        game.moveNumber,
      );
    await expect.poll(async () => (await solved.isVisible()) || reply(), { timeout: 60_000 }).toBeTruthy();
    await page.locator("[part=message]", { hasText: /answers at|Solved!/ }).waitFor();
    if (await solved.isVisible()) return;
    game = game.play(await reply());
  }
}

test("a player posts a challenge, solves a puzzle, is called to the game, and plays it into byo-yomi", async () => {
  const dan = await SocketPlayer.guest(site.url);
  await dan.request("PUT", "account/strength", { elo: 2100 });
  const dansLobby = await dan.enter("lobby");

  const page = await visitPage(browser, `${site.url}/healthz`);
  const sockets = socketsOf(page);
  await page.goto(site.url);
  await page.locator(".here", { hasText: `1 person is here ${dan.name}` }).waitFor();
  expect([sockets.size, await page.context().cookies()]).toEqual([0, []]);

  await page.getByRole("link", { name: "Play online" }).click();
  await button(page, "Post a challenge").click();
  await page.getByRole("radio", { name: "Other" }).check();
  for (const [name, value] of Object.entries({ Minutes: "0", Periods: "30", "Seconds each": "5" })) {
    await page.getByRole("spinbutton", { name }).fill(value);
    await page.keyboard.press("Tab");
  }
  await page.getByRole("combobox", { name: "Weakest opponent" }).selectOption("15k");
  expect(await pageFaults(page)).toEqual([]);
  await button(page, "Post").click();
  const [challenge] = (await dansLobby.next("open-challenges")).posted;
  expect(challenge).toMatchObject({ terms: { time: { type: "byo-yomi" } }, ranks: { weakest: "15k" } });

  // The challenge outlasts a new page, and a second tab knows of it without a socket of its own.
  sockets.clear(); // No event tells of those that close with their page.
  await page.goto(`${site.url}/puzzles/1-1`);
  await page.getByText("Your challenge is open").waitFor();
  const tab = await page.context().newPage();
  const tabsSockets = socketsOf(tab);
  await tab.goto(`${site.url}/rules`);
  await tab.getByText("Your challenge is open").waitFor();
  await expect.poll(() => sockets.size + tabsSockets.size).toBe(1);
  await page.bringToFront();
  await solve(page, "1-1");

  dansLobby.send({ type: "take-challenge", id: challenge.id });
  const game = await dan.enter(`game/${(await dansLobby.next("game")).id}`);
  await tab.getByText("Opponent found").waitFor();
  await page.getByRole("link", { name: "To the game" }).click();
  await page.getByText(`${dan.name} is 11 ranks stronger`).waitFor();
  await button(page, "Even it out").click();
  const { setUp } = await game.next("set-up", ({ setUp }) => setUp.terms.handicap === 2);
  game.send({ type: "accept-terms", revision: setUp.revision });

  await game.play("E5");
  await cell(page, "E5, white").waitFor();
  await tab.getByText("Your game is still running").waitFor();
  // Two periods, since the credit for lag gives back one that has only just run out.
  await page
    .getByText(/Byo-yomi: 2[0-8] periods left/)
    .first()
    .waitFor({ state: "attached" });
  await cell(page, "C7").click();
  await game.until(() => game.match.game.position.at("C7") === "black");
  expect(game.events.findLast(({ type }) => type === "played").left).toBeLessThan(30 * 5000);

  const reader = await visitPage(browser, site.url);
  await reader.getByRole("link", { name: /Watch this game, now at move 2/ }).waitFor();
  expect(await pageFaults(reader)).toEqual([]);
  await Promise.all([game.close(), dansLobby.close()]);
});
