import { afterAll, beforeAll, expect, test } from "vitest";
import { GamePageDriver } from "./games/testing/game-page-driver.js";
import { accessibilityViolations, cell, launchBrowser, PHONE } from "./support/browser.js";
import { startSite } from "./support/site.js";
import { visitPage } from "./support/visit.js";

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close()]));

const DAY_MS = 86_400_000;
/** Three stones of each side are in atari. Black wins the fight at F6, and loses it with any other move. */
const OPENING = "D4 D5 E4 E5 F4 F5 C5 C4 G5 G4 D6 D3 E6 E3".split(" ");
const TERMS = { size: 9, komi: 7.5, handicap: 0, time: { type: "none" }, kind: "local" };

/** What the first release stored of a game in progress and of puzzles. */
const STORED = {
  "hinoki:computer-game": {
    id: "mjk3x0a1b2c3",
    game: {
      version: 1,
      computer: { color: "white", level: "beginner" },
      events: [
        { type: "started", version: 1, terms: TERMS },
        ...OPENING.map((point, index) => ({ type: "played", color: index % 2 ? "white" : "black", point })),
      ].map((event, index) => ({ ...event, at: 1_790_000_000_000 + index })),
    },
  },
  "hinoki:progress": { puzzles: ["1-1", "3-7"], days: ["2026-12-24"], lessons: [1, 2], achievements: [] },
  "hinoki:revealed-puzzles": { "1-3": "2026-12-25" },
};

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const inAccount = async (page, what) => (await page.request.get(`${site.url}/api/${what}`)).json();

/** Skips what else is due, such as other puzzles of the same game. */
async function meetBlunder(page) {
  await page.goto(`${site.url}/puzzles/training`);
  while (!(await page.locator(".origin").textContent()).includes("Move 15 ")) await press(page, "Skip");
  await page.getByText("In your game you played A1").waitFor();
  for (const stone of ["F5, white", "F4, black", "F6, empty"])
    await cell(page.locator("go-exercise"), stone).waitFor();
}

test("a game lost to the computer, the better move found, and three days later the position in training on two devices", async () => {
  const desk = await visitPage(browser, `${site.url}/healthz`);
  await desk.request.post(`${site.url}/api/guest`, { headers: { origin: site.url } });
  await desk.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(key, JSON.stringify({ version: 1, value }));
  }, STORED);
  await desk.goto(`${site.url}/play`);
  const table = new GamePageDriver(desk);
  await table.play("A1");
  await table.shows("A1, black");
  await table.press("Resign");
  await desk.getByRole("alertdialog").getByRole("button", { name: "Resign" }).click();
  await table.press("Review");

  await desk.locator("[part=mistake]", { hasText: "Move 15" }).first().click({ timeout: 180_000 });
  await desk.getByRole("link", { name: "in your training" }).waitFor();
  await desk.locator("[part=find]").click();
  await cell(desk, "F6").click();
  await desk.locator("[part=verdict].found").waitFor();
  await expect.poll(async () => JSON.stringify(await inAccount(desk, "training"))).toContain('"move":15');

  const later = Date.now() + 3 * DAY_MS;
  await desk.context().clock.setFixedTime(later);
  await meetBlunder(desk);

  const phone = await visitPage(browser, `${site.url}/healthz`, PHONE);
  await phone.context().addCookies(await desk.context().cookies());
  await phone.context().clock.setFixedTime(later);
  await meetBlunder(phone);
  await press(phone, "Hint");
  await phone.locator("[part=comment]", { hasText: "You can capture something." }).waitFor();
  await cell(phone.locator("go-exercise"), "A1").click();
  await phone.getByText("This puzzle comes back tomorrow.").waitFor();
  expect(await accessibilityViolations(phone)).toEqual([]);

  // The phone never had the game.
  await phone.locator(".origin a").click();
  await cell(phone.locator("go-review"), "E3, white").waitFor();
  expect(await cell(phone.locator("go-review"), "A1, black").count()).toBe(0);

  const { achievements: _, ...released } = STORED["hinoki:progress"];
  expect(await inAccount(phone, "progress")).toMatchObject({ ...released, revealed: ["1-3"] });

  await press(desk, "Drop this puzzle");
  await press(desk.getByRole("dialog"), "Drop");
  await expect.poll(async () => JSON.stringify(await inAccount(desk, "training"))).not.toContain('"move":15');
  await phone.goto(`${site.url}/puzzles/training`);
  await phone.locator("go-exercise [role=grid]").waitFor();
  await expect.poll(() => phone.locator("own-list h3", { hasText: "Move 15" }).count()).toBe(0);
}, 300_000);

test("a visitor trains offline, and the account then has the try once", async () => {
  const page = await visitPage(browser, `${site.url}/puzzles/training`);
  const rating = page.locator("training-page .rating");
  await page.locator("go-exercise [role=grid]").waitFor();
  await page.context().setOffline(true);
  await press(page, "Show solution");
  await rating.locator(".down").waitFor();
  const after = await rating.locator("strong").textContent();
  await page.locator("elo-chart [role=slider]").waitFor();

  await page.context().setOffline(false);
  await page.request.post(`${site.url}/api/guest`, { headers: { origin: site.url } });
  await page.reload();
  await expect.poll(async () => Object.keys(await inAccount(page, "puzzle-ratings")).length).toBe(1);
  expect((await inAccount(page, "training")).entries).toMatchObject([{ result: "failed" }]);
  await expect.poll(async () => (await inAccount(page, "progress")).revealed.length).toBe(1);
  expect(await rating.locator("strong").textContent()).toBe(after);
});

test("a puzzle that cannot be loaded is no dead end", async () => {
  const page = await visitPage(browser, `${site.url}/healthz`);
  await page.route("**/level-*.js", (route) => route.abort());
  await page.goto(`${site.url}/puzzles/training`);
  await page.getByRole("alert").getByText("could not be loaded").waitFor();
  await press(page, "Skip");
  await page.locator(".ways-out").waitFor();
  await page.unrouteAll();
  await press(page, "Try again");
  await page.locator("go-exercise [role=grid]").waitFor();
  expect(await page.locator(".ways-out").count()).toBe(0);
});
