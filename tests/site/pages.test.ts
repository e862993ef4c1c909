import { readFileSync } from "node:fs";
import { gameFromSgf } from "@hinoki-go/rules/sgf";
import { unzipSync } from "fflate";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openTestSite } from "../../site/src/server/testing/test-site.js";
import { PASSWORD } from "../../site/src/server/testing/visitor.js";
import { cell, launchBrowser } from "../support/browser.js";
import { pageFaults } from "../support/page-faults.js";
import { startSite, type Site } from "../support/site.js";
import { SocketPlayer, startGame } from "../support/socket-player.js";
import { visitPage } from "../support/visit.js";

/** A browser's storage as the first release wrote it. Every later release must open it. */
const DEVICE = JSON.parse(readFileSync(new URL("testing/device-version-1.json", import.meta.url), "utf8"));
const LONG_NAME = "W".repeat(20);

let site: Site;
let browser: Browser;
let annasCookie: string;

beforeAll(async () => {
  const past = await openTestSite();
  past.time = Date.now() - 86_400_000;
  const [anna, rival] = [await past.member("Anna"), await past.member(LONG_NAME)];
  for (let game = 0; game < 12; game++)
    await past.play(anna, rival, { winner: game % 3 ? "black" : "white" }, { stake: 10 });
  await anna.send("PUT", `relations/${rival.id}`, { relation: "mute" });
  await past.db.close();
  annasCookie = anna.cookie;
  [site, browser] = await Promise.all([
    startSite({ DATA_DIR: past.settings.dataDir }),
    launchBrowser({ notifications: true }),
  ]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close()]));

const visit = (path: string, options = {}) => visitPage(browser, site.url + path, options);

/** Puts the sample into the browser's storage, from a page on which the site's own script does not run. */
async function withSample(path: string, options = {}, version = 1) {
  const page = await visit("/healthz", options);
  await page.evaluate(
    async ({ progress, games, version }) => {
      localStorage.setItem("hinoki:progress", JSON.stringify({ ...progress, version }));
      const opening = indexedDB.open("hinoki-games", version);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("games", { keyPath: "id" });
        for (const game of games) store.put(game);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    { ...DEVICE, version },
  );
  await page.goto(site.url + path);
  return page;
}

async function submit(page: Page, form: string, name: string, password = PASSWORD) {
  const scope = page.getByRole("form", { name: form });
  await scope.getByLabel("Name").fill(name);
  await scope.getByLabel("Password", { exact: true }).fill(password);
  await scope.getByRole("button", { name: form }).click();
}

const rows = (page: Page) => page.locator(".game-row");
const earned = (page: Page) => page.locator(".achievements-card li:not(.unearned) b").allInnerTexts();

test("an account carries progress to another device, and can be left and deleted", async () => {
  const laptop = await withSample("/account");
  await submit(laptop, "Create an account", "ANNA");
  await laptop.getByRole("alert").getByText("Somebody already has this name.").waitFor();
  await submit(laptop, "Secure your account", "Jürgen M.");
  await laptop.getByText("You are logged in as Jürgen M.").waitFor();
  await laptop.getByLabel("Rank").selectOption("3 kyu");
  await laptop.getByRole("button", { name: "Save" }).click();
  await laptop.locator("account-link").getByText("3k?").waitFor();
  await laptop.getByRole("link", { name: "My games" }).click();
  await laptop
    .getByRole("link", { name: /^Edit on the board/ })
    .first()
    .click();
  await laptop.getByLabel("Comment", { exact: true }).fill("For my eyes");
  await laptop.waitForURL(/draft=/);
  const draftOnBoard = async () => {
    await laptop.getByRole("link", { name: "Board", exact: true }).click();
    await laptop.getByRole("tree").waitFor();
    return laptop.locator("board-page > go-board").evaluate((board) => board.toSgf());
  };
  await laptop.locator("account-link a").click();
  await laptop.getByRole("button", { name: "Log out" }).click();
  await laptop.locator("account-link").getByText("Log in").waitFor();
  await submit(laptop, "Create an account", "Next One");
  await laptop.getByText("You are logged in as Next One").waitFor();
  await laptop.getByRole("link", { name: "My games" }).click();
  await laptop.locator(".achievements-card").waitFor();
  expect([await earned(laptop), await rows(laptop).count()]).toEqual([[], 0]);
  expect(await draftOnBoard()).not.toContain("For my eyes");
  await laptop.locator("account-link a").click();
  await laptop.getByRole("button", { name: "Log out" }).click();
  await submit(laptop, "Log in", "Jürgen M.");
  await laptop.getByText("You are logged in as Jürgen M.").waitFor();
  await laptop.getByRole("link", { name: "My games" }).click();
  await expect.poll(() => rows(laptop).count()).toBe(2);
  expect(await draftOnBoard()).toContain("For my eyes");

  const phone = await visit("/account");
  await submit(phone, "Log in", "jürgen m.", "a wrong guess");
  await phone.getByText("The name or the password is wrong.").waitFor();
  await submit(phone, "Log in", "jürgen m.");
  const progressOn = (page: Page) =>
    page.evaluate(() => JSON.parse(localStorage.getItem("hinoki:progress") ?? "null")?.value.progress);
  await expect.poll(() => progressOn(phone)).toMatchObject(DEVICE.progress.value);

  const [download] = await Promise.all([
    phone.waitForEvent("download"),
    phone.getByRole("link", { name: "Download my data" }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).account).toMatchObject({
    name: "Jürgen M.",
    elo: 1800,
  });
  await phone.getByRole("button", { name: "Delete the account" }).click();
  await phone.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await phone.getByRole("button", { name: "Delete for good" }).click();
  await phone.getByText("You need no account to play.").waitFor();
  expect((await fetch(`${site.url}/api/players/Jürgen M.`)).status).toBe(404);
});

test("a member whose password is changed elsewhere is told that they are logged out", async () => {
  const laptop = await visit("/account");
  await submit(laptop, "Create an account", "Berta");
  await laptop.getByText("You are logged in as Berta").waitFor();
  await laptop.goto(`${site.url}/lobby`);
  await laptop.locator("lobby-page .name").getByText("Berta").waitFor();

  const phone = await visit("/account");
  await submit(phone, "Log in", "Berta");
  await phone.getByText("You are logged in as Berta").waitFor();
  await phone.request.put(`${site.url}/api/account/password`, {
    data: { current: PASSWORD, password: "another long phrase" },
    headers: { origin: site.url },
    failOnStatusCode: true,
  });

  const notice = laptop.getByRole("alert").getByText("You are no longer logged in as Berta.");
  await notice.waitFor();
  expect(await pageFaults(laptop)).toEqual([]);
  await laptop.getByRole("link", { name: "Log in again" }).click();
  await submit(laptop, "Log in", "Berta", "another long phrase");
  await laptop.getByRole("button", { name: "Log out" }).click();
  await laptop.locator("account-link").getByText("Log in").waitFor();
  await laptop.getByRole("link", { name: "My games" }).click();
  await laptop.getByRole("heading", { name: "My games" }).waitFor();
  expect(await notice.count()).toBe(0);
});

test("My games lists, replays and downloads online and local games", async () => {
  const page = await withSample("/games", { cookie: annasCookie });
  await expect.poll(() => rows(page).count()).toBe(10);
  expect(await rows(page).first().innerText()).toMatch(/Won by resignation\s+\+\d+ Elo · \+10 Taler/);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect.poll(() => rows(page).count()).toBe(14);
  expect(await page.getByRole("row", { name: /^All games/ }).innerText()).toMatch(/8\s+4\s+67%/);
  await page.getByRole("slider").press("Home");
  await expect
    .poll(() => page.getByRole("slider").getAttribute("aria-valuetext"))
    .toMatch(/^Start, .*: 1000$/);

  const [zip] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download all" }).click(),
  ]);
  const games = Object.values(unzipSync(readFileSync(await zip.path()))).map((file) => gameFromSgf(file));
  expect(games.map(({ moveNumber }) => moveNumber)).toEqual([2, 10, ...Array(12).fill(20)]);

  await rows(page).first().locator(".replay").click();
  await cell(page, "A1, black").waitFor();
  await page.goBack();
  await page.getByRole("radio", { name: "This device" }).check();
  await rows(page).last().locator(".replay").click();
  await cell(page, "E7, white").waitFor();
});

test("without an account or the site's API, My games shows what the device has", async () => {
  const page = await withSample("/account");
  await page.route("**/api/**", (route) => route.abort());
  await page.getByRole("link", { name: "My games" }).click();
  await expect.poll(() => rows(page).count()).toBe(2);
  expect(await earned(page)).toEqual(["Vital point", "Getting the hang"]);
  expect(await page.context().cookies()).toEqual([]);
});

test("the language, the wishes and the account that the first release stored open whole", async () => {
  const page = await visit("/healthz");
  await page.evaluate((items) => {
    for (const [key, item] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(item));
  }, DEVICE.preferences);
  await page.route("**/api/**", (route) => route.abort());
  await page.goto(`${site.url}/lobby`);
  await page.getByRole("link", { name: "Konto: Anna 11k" }).waitFor();
  await expect
    .poll(() => page.locator(".wishes option:checked").allInnerTexts())
    .toEqual(["13×13", "20+10", "Freundschaft"]);
});

test("games and progress that a newer release stored are left untouched", async () => {
  const page = await withSample("/games", { cookie: annasCookie }, 3);
  await expect.poll(() => earned(page)).toContain("Ranked");
  expect(await page.getByRole("radio", { name: "This device" }).count()).toBe(0);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "hinoki-games", version: 3 }]);
  expect(JSON.parse(await page.evaluate(() => localStorage.getItem("hinoki:progress")))).toEqual({
    ...DEVICE.progress,
    version: 3,
  });
});

test("Your turn stands in the list, the header and the tab's title, and a push message brings it at once", async () => {
  const game = await startGame(site.url, { time: { type: "correspondence", days: 3 } });
  const { white, black } = game.players;
  const page = await visit("/games", {
    cookie: white.cookie,
    serviceWorkers: "allow",
    permissions: ["notifications"],
  });
  await page.getByRole("link", { name: new RegExp(`${black.name}.*Opponent’s turn`) }).waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await game.play("E5");
  await expect.poll(async () => (await white.request("GET", "open-games")).games[0].yourTurn).toBe(true);

  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  const notice = { title: "Your turn", body: "A game is waiting.", path: `/game/${game.id}` };
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: site.url,
    registrationId: await registered,
    data: JSON.stringify(notice),
  });
  const notifications = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, tag }) => [title, tag]),
    );
  await expect.poll(notifications).toEqual([["Your turn", notice.path]]);
  await expect.poll(() => page.title()).toBe("(1) My games · Hinoki");
  await page.getByRole("link", { name: /Your turn · 2 days left/ }).waitFor();
  await page.locator("hinoki-header").getByRole("link", { name: "Your turn 1" }).click();
  await cell(page, "E5, black").waitFor();
  await game.close();
});

test("the leaderboard leads to a player's page, where they can be blocked; markup in the address stays text", async () => {
  const guest = await SocketPlayer.guest(site.url);
  const page = await visit("/leaderboard", { cookie: guest.cookie });
  await page.getByRole("radio", { name: "Taler" }).check();
  await expect.poll(() => page.locator("tbody .ordering").allInnerTexts()).toEqual(["1040", "960"]);
  await page.getByRole("link", { name: /^Anna/ }).click();
  await page.getByRole("button", { name: "Block" }).click();
  await page.getByRole("button", { name: "Unblock" }).waitFor();
  expect((await guest.request("GET", "account")).account.relations).toMatchObject([
    { name: "Anna", relation: "block" },
  ]);

  await page.goto(`${site.url}/players/${encodeURIComponent("<img src=x onerror=alert(1)>")}`);
  await page.getByRole("heading", { name: "No such player" }).waitFor();
  expect(await page.locator("main img").count()).toBe(0);
});

test.each([
  ["de", 320, "dark"],
  ["en", 1280, "light"],
] as const)(
  "the pages fit, pass axe and have large controls (%s, %i px, %s)",
  async (locale, width, colorScheme) => {
    const page = await withSample("/games", {
      cookie: annasCookie,
      locale,
      colorScheme,
      hasTouch: true,
      viewport: { width, height: 700 },
    });
    const pages = {
      "/games": ".game-row",
      "/account": "relations-card",
      "/leaderboard": "tbody",
      [`/players/${LONG_NAME}`]: ".game-row",
    };
    for (const [path, landmark] of Object.entries(pages)) {
      await page.goto(site.url + path);
      await page.locator(landmark).first().waitFor();
      expect(await pageFaults(page), path).toEqual([]);
    }
  },
);
