import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityViolations, launchBrowser, PHONE } from "../support/browser.js";
import { findGnuGo } from "../support/requirements.js";
import { startSite, type Site } from "../support/site.js";
import firstStorage from "./testing/storage-v1.json" with { type: "json" };
import { visitPage } from "../support/visit.js";
import { GamePageDriver } from "./testing/game-page-driver.js";

const gnugo = findGnuGo();
let site: Site;
let browser: Browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close()]));

async function visit(path: string, options = {}) {
  const page = await visitPage(browser, site.url + path, options);
  return { page, table: new GamePageDriver(page) };
}

function stonesByGnuGo(file: string) {
  const input = `loadsgf ${file}\nlist_stones black\nlist_stones white\n`;
  const answers = execFileSync(gnugo, ["--mode", "gtp"], { input, encoding: "utf8" }).split("\n\n");
  return answers.slice(1, 3).map((answer) => (answer.match(/[A-Z]\d+/g) ?? []).sort());
}

test("a newcomer plays a whole game against the computer, counts it and keeps it", async () => {
  const { page, table } = await visit("/play");
  await page.getByRole("radio", { name: /Beginner/ }).check();
  expect(await accessibilityViolations(page)).toEqual([]);
  await page.getByRole("button", { name: "Start game" }).click();

  const move = (number: number) => page.locator("[part=moves] [role=listitem]").nth(number - 1);
  // Only a corner, and then passes: a game that the computer has no reason to resign.
  const wishes = "C3 C2 C4 C1 B4 A4 B2 A2 D3 D2".split(" ");
  for (let moves = 0; ; moves += 2) {
    await table.says(/^Your turn|^Which stones are dead/);
    if (await table.button("Count").isVisible()) break;
    const taken = [...(await table.stones("black")), ...(await table.stones("white"))];
    const wish = wishes.shift();
    await table.play(wish && !taken.includes(wish) ? wish : "pass");
    // A wish may have become illegal.
    await page
      .getByText(/^(Suicide|Ko):/)
      .or(move(moves + 1))
      .first()
      .waitFor();
    if ((await table.moveCount()) === moves) await table.play("pass");
    await table.status
      .getByText("Which stones")
      .or(move(moves + 2))
      .first()
      .waitFor();
  }
  await table.press("Count");
  await table.says("The computer wins");
  const margin = /By ([\d.]+) points/.exec(await table.status.innerText())[1];

  const [download] = await Promise.all([page.waitForEvent("download"), table.press("Download SGF")]);
  const file = await download.path();
  expect(readFileSync(file, "utf8")).toContain(`RE[W+${margin}]`);
  const stones = [await table.stones("black"), await table.stones("white")];
  expect(stones[1].length).toBeGreaterThan(5);
  if (gnugo) expect(stonesByGnuGo(file)).toEqual(stones);

  await page.reload();
  await table.says("The computer wins");
  const id = new URL(page.url()).searchParams.get("game");
  await table.press("New game");
  await page.getByRole("radio", { name: /^Beginner about \d+ kyu 0 won · 1 lost$/ }).waitFor();

  await page.goto(`${site.url}/games/local/${id}`);
  await table.says(`By ${margin} points`);
  expect([await table.stones("black"), await table.stones("white")]).toEqual(stones);
  await page.keyboard.press("ArrowLeft");
  await table.press("To the start");
  await expect.poll(() => table.stones("white")).toEqual([]);
  await table.press("Review");
  await page.waitForURL(`**/review?local=${id}`);
});

test("two people play, mark and count by keyboard alone", async () => {
  const { page, table } = await visit("/play/together");
  const { keyboard } = page;
  const tabTo = async (target) => {
    await target.waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((element) => element.matches(":focus-within")));
      presses++
    ) {
      expect(presses).toBeLessThan(60);
      await keyboard.press("Tab");
    }
  };
  const press = (target) => tabTo(target).then(() => keyboard.press("Enter"));
  const grid = page.getByRole("grid");

  await press(page.getByRole("button", { name: "Start game" }));
  await table.says("Black to play");
  await tabTo(grid);
  for (const point of "a2 a1 b1 e5 g7".split(" ")) await keyboard.type(`${point}\n`);
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await table.shows("G6, white");
  await page.getByRole("img", { name: "1 captured" }).waitFor();

  await press(table.button("Pass"));
  await table.says("Black passed");
  await keyboard.press("Enter");
  await table.says("Which stones are dead?");
  await page
    .locator("go-game [aria-live]")
    .getByText("Which stones are dead?")
    .waitFor({ state: "attached" });
  await tabTo(grid);
  await keyboard.type("g7\n");
  await page
    .locator("go-game [aria-live]")
    .getByText(/G7 is marked/)
    .waitFor({ state: "attached" });
  await press(table.button("Count: Black"));
  await press(table.button("Count: White"));
  await table.says(/ wins$/);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("on a phone, a link starts a game that survives a reload and is not replaced unasked", async () => {
  const { page, table } = await visit("/play?level=beginner&size=9", { ...PHONE, locale: "de" });
  await table.says("Du bist dran");
  await page.getByRole("gridcell", { name: /^E5/ }).tap();
  await table.shows("E5, schwarz");
  await page.reload();
  await expect.poll(() => table.stones("weiß")).toHaveLength(1);

  await page.goto(`${site.url}/play?level=easy&size=13`);
  await page.getByRole("button", { name: "Partie fortsetzen" }).tap();
  await table.shows("E5, schwarz");
  await table.button("Zug zurück").tap();
  await table.says("2 Züge wurden zurückgenommen");
  expect(await table.stones("schwarz")).toEqual([]);
});

test("a double click acts once, and a second tab replaces no game unasked", async () => {
  const { page, table } = await visit("/play/together");
  const second = await page.context().newPage();
  await second.goto(page.url());
  const start = (tab) => tab.getByRole("button", { name: "Start game" });
  await start(second).waitFor();

  await start(page).click();
  await table.button("Pass").dblclick();
  await table.says("Black passed");
  await table.play("E5");
  await table.shows("E5, white");

  await second.getByText("You have an unfinished game").waitFor();
  await start(second).dblclick();
  await second.locator(".unfinished.error").waitFor();
  await start(second).click();
  const other = new GamePageDriver(second);
  await other.play("C3");
  await other.shows("C3, black");
  // The first tab still shows the game that was given up, and must not bring it back.
  await table.page.evaluate(() =>
    document.querySelector("go-game").shadowRoot.querySelector(".tools button").click(),
  );
  await table.shows("C3, black");
  expect(await table.moveCount()).toBe(1);
});

test("what the first release stored opens whole", async () => {
  const { page, table } = await visit("/healthz");
  await page.evaluate((items) => {
    for (const [key, item] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(item));
  }, firstStorage);
  await page.goto(`${site.url}/play/together`);
  await table.shows("K4, white");
  expect(await table.stones("black")).toEqual(["D4", "K10"]);

  await page.goto(`${site.url}/play`);
  await table.shows("A1, white, dead");
  await table.says("behind by about 12 points");
  await table.press("Count");
  await table.says("By 73.5 points");
  await table.press("New game");
  for (const name of [/^Easy about \d+ kyu 3 won · 5 lost$/, "13×13", "White", "3"]) {
    await page.getByRole("radio", { name, exact: true, checked: true }).waitFor();
  }
});

test("the computer plays offline once the site has been opened", async () => {
  const { page, table } = await visit("/", { serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await site.stop();
  await page.goto(`${site.url}/play?level=easy&size=9&color=white`);
  await table.says("Your turn");
  expect(await table.stones("black")).toHaveLength(1);
});
