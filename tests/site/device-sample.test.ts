// The sample is all that release 0.1 left in a browser after two counted games, a shown solution and a changed
// view. Never change it.
import { afterAll, beforeAll, expect, test } from "vitest";
import { GamePageDriver } from "../games/testing/game-page-driver.js";
import { launchBrowser } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { visitPage } from "../support/visit.js";
import sample from "./testing/endings-version-1.json" with { type: "json" };

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close()]));

test("the counted games, the shown solution and the view of version 1 open whole", async () => {
  const page = await visitPage(browser, `${site.url}/healthz`, { timezoneId: "Europe/Berlin" });
  await page.context().clock.setFixedTime("2026-12-30T12:00:00Z");
  await page.evaluate(async (sample) => {
    for (const [key, item] of Object.entries(sample.localStorage))
      localStorage.setItem(key, JSON.stringify(item));
    const opening = indexedDB.open("hinoki-games", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("games", { keyPath: "id" });
      for (const game of sample.games) store.put(game);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, sample);

  const table = new GamePageDriver(page);
  const [strict, agreed] = sample.games;
  await page.goto(`${site.url}/games/local/${strict.id}`);
  await table.says(/By 41.5 points.*strict/);
  expect(await table.moveCount()).toBe(30);
  await page.goto(`${site.url}/games/local/${agreed.id}`);
  await table.says("By 73.5 points");
  await table.shows("A1, white, dead");
  await page.goto(`${site.url}/games`);
  await page.locator(".achievements-card li:not(.unearned)").waitFor();
  expect(await page.locator(".game-row").count()).toBe(2);

  await page.goto(`${site.url}/puzzles/1-3`);
  await page.getByText("You have seen this solution").waitFor();
  await page.getByRole("button", { name: "View", exact: true }).click();
  const chosen = page.getByRole("dialog").locator("label:has(input:checked)");
  await chosen.first().waitFor();
  expect(await chosen.allInnerTexts()).toEqual(
    ["Moon garden", "Stone sounds", "Background sound", "Bamboo Path"].map((name) =>
      expect.stringContaining(name),
    ),
  );
});
