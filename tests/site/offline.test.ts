import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { GamePageDriver } from "../games/testing/game-page-driver.js";
import { cell, launchBrowser, newVisitor } from "../support/browser.js";
import { SITE_COMMAND, startSite } from "../support/site.js";

let browser;

beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser?.close());

async function visitOnce(site) {
  const visitor = await newVisitor(browser, { serviceWorkers: "allow" });
  onTestFinished(() => Promise.all([visitor.context.close(), site.dispose()]));
  await visitor.page.goto(site.url);
  await expect.poll(() => visitor.page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  return visitor;
}

/** A copy of the build in which every file of the app has another name, as after a release. */
function nextRelease() {
  // Inside the project, where the site finds its dependencies.
  const folder = mkdtempSync(join(import.meta.dirname, "../../.cache/release-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(dirname(SITE_COMMAND), folder, { recursive: true });
  const rename = (text) =>
    text
      .replaceAll("/assets/", "/assets/next/")
      .replace(/"name":"(\w{10})"|name:"(\w{10})"/, '"name":"next"');
  const [assets, moved] = [join(folder, "public/assets"), join(folder, "public/assets/next")];
  for (const name of readdirSync(assets)) {
    cpSync(join(assets, name), join(moved, name));
    rmSync(join(assets, name));
  }
  for (const name of ["app-files.json", "service-worker.js"]) {
    writeFileSync(join(folder, "public", name), rename(readFileSync(join(folder, "public", name), "utf8")));
  }
  return join(folder, "hinoki-go.js");
}

test("after one visit the site can be installed, and two at one device, puzzles, lessons and German work offline", async () => {
  const site = await startSite();
  const { page, context, errors } = await visitOnce(site);
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await site.stop();

  await page.goto(`${site.url}/play/together`);
  await page.getByRole("button", { name: "Start game" }).click();
  await cell(page, "E5").click();
  await cell(page, "E5, black").waitFor();
  await page.goto(`${site.url}/puzzles/daily`);
  await page.getByRole("button", { name: "Show solution" }).click();
  await page.getByRole("gridcell", { name: /last move/ }).waitFor();
  await page.goto(`${site.url}/learn/1`);
  await cell(page, "C3").click();
  await cell(page, "C3, black").waitFor();
  // German has never been shown on this device.
  await page.getByRole("button", { name: "Deutsch" }).click();
  await page.getByRole("link", { name: "Wartesaal" }).waitFor();
  await page.getByRole("heading", { name: "Freiheiten" }).waitFor();
  await cell(page, "C3, schwarz").waitFor();
  expect(errors).toEqual([]);
});

test("a game in progress goes on across a new release, and opens in it", async () => {
  const old = await startSite();
  const { page, errors } = await visitOnce(old);
  const table = new GamePageDriver(page);
  await page.goto(`${old.url}/play/together`);
  await page.getByRole("button", { name: "Start game" }).click();
  await table.play("E5");
  await table.shows("E5, black");

  await old.stop();
  const next = await startSite(old.env, nextRelease());
  onTestFinished(() => next.stop());
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  // The count needs the engine, which this page has not loaded and the site no longer has.
  await table.play("pass");
  await table.says("White passed");
  await table.play("pass");
  await table.says("Which stones are dead?");
  await expect.poll(() => page.workers().length).toBe(1);

  await page.reload();
  await table.shows("E5, black");
  expect(await page.locator("script").first().getAttribute("src")).toContain("/next/");
  expect(errors).toEqual([]);
});
