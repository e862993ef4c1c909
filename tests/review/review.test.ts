import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { COACHING, GAME, KEY } from "../../packages/board-element/src/review/testing/coaching.js";
import { GamePageDriver } from "../games/testing/game-page-driver.js";
import { accessibilityViolations, cell, launchBrowser } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { visitPage } from "../support/visit.js";

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close()]));

const visit = (path) => visitPage(browser, site.url + path);

test("a game ends, its review opens, and a click on a mistake shows that position and the better move", async () => {
  const game = await startGame(site.url);
  // White's fourth move throws the game away.
  await game.play("E5", "G5", "F7", "A1", "G4", "C3", "H5");
  const page = await visit(`/review?game=${game.id}`);
  await page.getByText("has not ended yet").waitFor();
  game.white.send({ type: "resign" });
  await expect.poll(async () => (await fetch(`${site.url}/api/games/${game.id}/sgf`)).status).toBe(200);
  await game.close();

  await page.goto(`${site.url}/game/${game.id}`);
  await new GamePageDriver(page).press("Review");
  const mistake = page.locator("go-review [part=mistake]", { hasText: "Move 4" });
  await mistake.click();
  const [, better] = /Better was (\w+)/.exec(await page.locator("[part=explanation]").innerText());
  await cell(page, "F7, black").waitFor();
  expect(await cell(page, "G4").getAttribute("aria-label")).toMatch(/^G4, empty/);
  expect(await cell(page, better).getAttribute("aria-label")).toMatch(/good/);
  expect(await cell(page, "A1").getAttribute("aria-label")).toMatch(/bad/);
  expect(await accessibilityViolations(page)).toEqual([]);

  await cell(page, better).click();
  await page.getByText("You are trying moves.").waitFor();
  await page.locator("[part=standing]").getByText(/\d+%/).waitFor();
  const curve = page.getByRole("slider", { name: "Move" });
  await curve.click({ position: { x: (await curve.boundingBox()).width * (5 / 7), y: 20 } });
  await page.getByText("Move 5 · G4").waitFor();

  // The best move's line shows under the mouse, and the address names a tried move.
  await page.getByRole("gridcell", { name: /best move/ }).hover();
  await page.getByRole("gridcell", { name: /proposed white, 1$/ }).waitFor();
  await cell(page, "J9").click();
  await page.waitForURL("**&move=5&line=J9");
  await page.getByRole("link", { name: "Hinoki" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.evaluate(() => history.back());
  await page.getByRole("button", { name: "Cancel" }).click();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as SGF" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`Better was ${better}.`);
  await page.reload();
  await page.getByText("Move 6 · J9").waitFor();
  await page.goto(`${site.url}/game/${game.id}?move=3`);
  await cell(page, "F7, black, last move").waitFor();
});

test("one's own handicap game is reviewed under its own rules, and the page takes keys and files anywhere", async () => {
  const game = await startGame(site.url, { handicap: 2, komi: 0.5, kind: "friendly" });
  // White's stone at A1 has one liberty left, so A2 would be suicide, and so would the eye at J9.
  await game.play("A1", "B1", "E5", "B2", "E6", "A3", "E4", "H9", "F5", "J8");
  game.white.send({ type: "resign" });
  await expect.poll(async () => (await fetch(`${site.url}/api/games/${game.id}/sgf`)).status).toBe(200);
  await game.close();

  const page = await visit(`/review?game=${game.id}`);
  const standing = page.locator("[part=standing]");
  await standing.getByText("Move 10").waitFor();
  await page.keyboard.press("ArrowLeft");
  await standing.getByText("Move 9").waitFor();
  await page.keyboard.press("End");
  await cell(page, "A2").click();
  await page
    .locator("[part=notice]")
    .getByText(/suicide/i)
    .waitFor();
  expect(await cell(page, "J9").getAttribute("aria-label")).not.toContain("ko");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["(;SZ[9])"], "empty.sgf"));
    return transfer;
  });
  await page.locator("body").dispatchEvent("drop", { dataTransfer });
  await standing.getByText("Start").waitFor();
  await page.locator("[part=candidate]").first().waitFor();
});

test("a dropped file is reviewed in a worker while the page answers, and leaving stops the work", async () => {
  const page = await visit("/review");
  const moves = [..."abcdefghijklmnopqrs"].flatMap((x) =>
    [..."bdf"].flatMap((y, row) => [`;B[${x}${y}]`, `;W[${x}${"npr"[row]}]`]),
  );
  const dataTransfer = await page.evaluateHandle(
    (sgf) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([sgf], "game.sgf"));
      // Notes what the engine's worker is told.
      const post = Worker.prototype.postMessage;
      globalThis.told = [];
      Worker.prototype.postMessage = function (message) {
        globalThis.told.push(message.type);
        post.call(this, message);
      };
      return transfer;
    },
    `(;SZ[19]${moves.join("")})`,
  );
  await page.locator("go-review").dispatchEvent("drop", { dataTransfer });
  await page.locator("[part=standing]").getByText(/\d+%/).waitFor();
  await page.getByRole("button", { name: "First move" }).click();
  await page.locator("[part=standing]").getByText("Start").waitFor();
  expect(await page.getByRole("progressbar").count()).toBe(1);

  await page.getByRole("link", { name: "Hinoki" }).click();
  // The review, and the analysis beside it if that had not ended.
  await expect.poll(() => page.evaluate(() => globalThis.told.at(-1))).toBe("stop");
});

test("a review as version 1 kept it opens with its game, and names the same moves", async () => {
  const page = await visit("/healthz");
  await page.evaluate(
    async (kept) => {
      const opening = indexedDB.open("hinoki-reviews", 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("reviews", { keyPath: "id" }).put(kept);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    { id: KEY, review: COACHING },
  );
  await page.goto(`${site.url}/review`);
  await page.getByLabel("Or paste the record").fill(GAME);
  await page.getByRole("button", { name: "Review", exact: true }).click();
  await page.locator("[part=colors]").getByRole("button", { name: "Black" }).click();
  await page.locator("[part=mistake]", { hasText: "Move 7" }).click();
  await page.locator("[part=explanation]").getByText("gave away 9.5 points and 32%").waitFor();
});
