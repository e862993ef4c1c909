import { afterAll, beforeAll, expect, test } from "vitest";
import { matchPage, PAGE_PATHS } from "../../site/src/api/page-paths.js";
import { launchBrowser, PHONE } from "../support/browser.js";
import { pageFaults } from "../support/page-faults.js";
import { legibleTexts, pseudo } from "../support/pseudo-language.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { visitPage } from "../support/visit.js";

let site, browser, game, pages;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
  game = await startGame(site.url, { time: { type: "none" } });
  await game.play("E5", "C3");
  const study = await game.players.black.request("POST", "studies", { sgf: "(;SZ[9];B[ee];W[cc])" });
  await game.players.black.request("PUT", `studies/${study.id}/listed`, { listed: true });
  // Each page, with something that is there only once it has loaded all that it shows.
  pages = {
    "/": "go-board canvas",
    "/play": ".new-game",
    "/play/together": "together-page .new-game",
    "/lobby": ".games a",
    "/invite/unknown": ".notice-card a",
    [`/game/${game.id}`]: "go-game [part=moves] [role=listitem]",
    "/games": ".standing-card",
    "/games/local/unknown": "replay-page .notice-card",
    [`/players/${encodeURIComponent(game.players.black.name)}`]: "player-page game-list p",
    "/leaderboard": "leaderboard-page .message",
    "/account": "data-card",
    "/puzzles": "puzzle-picture go-board",
    "/puzzles/daily": "daily-page [role=grid]",
    "/puzzles/training": "training-page [role=grid]",
    "/puzzles/1-1": "puzzle-page [role=grid]",
    "/learn": "learn-page go-board",
    "/learn/4": "go-lesson [role=grid]",
    "/rules": "help-page go-board",
    "/board": "board-page [role=tree]",
    "/review": "go-review textarea",
    [`/study/${study.id}`]: "study-page .people li",
    "/share": ".preview [role=grid]",
    "/nowhere": "missing-page",
  };
  expect(Object.keys(pages).map((path) => matchPage(path)?.path)).toEqual([...PAGE_PATHS, undefined]);
});
afterAll(async () => {
  await game?.close();
  await Promise.all([site?.dispose(), browser?.close()]);
});

async function faultsOnEveryPage(page, faultsOn) {
  const faults = [];
  for (const [path, lastToLoad] of Object.entries(pages)) {
    // As the Back button would: loading the app and axe anew for each page takes several times as long.
    await page.evaluate((path) => {
      history.pushState(null, "", path);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
    await page.locator(lastToLoad).first().waitFor({ state: "attached" });
    faults.push(...(await faultsOn(page)).map((fault) => `${path} ${fault}`));
  }
  return faults;
}

// Each theme meets each language, and each shape of screen.
test.each([
  ["teahouse, in English, at a desk", { colorScheme: "light", locale: "en" }],
  ["moon garden, in German, at a desk", { colorScheme: "dark", locale: "de" }],
  [
    "teahouse, in German, on a small phone",
    { ...PHONE, locale: "de", viewport: { width: 320, height: 568 } },
  ],
  [
    "moon garden, in English, on a phone held sideways",
    { ...PHONE, colorScheme: "dark", viewport: { width: 568, height: 320 } },
  ],
])("every page is accessible and fits the screen: %s", async (_, options) => {
  const page = await visitPage(browser, site.url, { ...options, reducedMotion: "reduce" });
  expect(await faultsOnEveryPage(page, pageFaults)).toEqual([]);
});

test("no page has hard-wired text", async () => {
  const page = await visitPage(browser, site.url);
  // German arrives as a made-up language, and so do dates.
  await page.route("**/assets/de.*.js", async (route) => {
    const exported = /export\{(.*?)\}/.exec(await (await route.fetch()).text())[1].match(/\w+(?=,|$)/g);
    const body = `import * as german from "${route.request().url()}?unchanged"; ${pseudo}
      export const { ${exported} } = pseudo(german);`;
    await route.fulfill({ body, contentType: "text/javascript" });
  });
  await page.evaluate(`{ ${pseudo}; const real = Date.prototype.toLocaleDateString;
    Date.prototype.toLocaleDateString = function (...given) { return pseudo(real.apply(this, given)); } }`);
  await page.getByRole("button", { name: "Deutsch" }).click();
  await page.getByRole("button", { name: "English" }).waitFor();

  const legible = async () => {
    const guest = (await page.locator("account-link").textContent()).match(/\w+-\d+/) ?? [];
    const names = [...guest, game.players.black.name, game.players.white.name];
    const allowed = JSON.stringify(["Hinoki", "English", "Deutsch", "Elo", "Taler", ...names]);
    return page.evaluate(`(${legibleTexts})(document.documentElement, ${allowed})`);
  };
  expect(await faultsOnEveryPage(page, legible)).toEqual([]);
});

test("the language follows the browser until the switch is used, and is then remembered", async () => {
  const page = await visitPage(browser, site.url, { locale: "de-CH" });
  await page.getByRole("link", { name: "Go lernen" }).first().click();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("heading", { name: "Learn Go" }).waitFor();
  await page.reload();
  await expect.poll(() => page.title()).toBe("Learn Go · Hinoki");
  await page.goBack();
  await page.getByRole("link", { name: "Play the computer" }).waitFor();
});
