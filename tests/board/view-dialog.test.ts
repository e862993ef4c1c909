import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityViolations, launchBrowser, newVisitor } from "../support/browser.js";
import { startSite } from "../support/site.js";

let browser, site;
const patient = { timeout: 30_000 };

beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), startSite()]);
});
afterAll(() => Promise.all([browser.close(), site.dispose()]));

/** Counts audio contexts and the sounds that start. */
const LISTEN = `
  window.heard = { contexts: 0, sounds: 0 };
  window.AudioContext = class extends AudioContext { constructor() { super(); heard.contexts++; } };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...time) { heard.sounds++; start.apply(this, time); };`;

test("the view dialog changes the whole site, is remembered, and nothing sounds before it is asked for", async () => {
  const { page, errors } = await newVisitor(browser);
  await page.addInitScript(LISTEN);
  const sounds = () => page.evaluate<number>("heard.sounds");
  const open = () => page.getByRole("button", { name: "View", exact: true }).click();
  await page.goto(`${site.url}/play/together`);
  await open();
  const dialog = page.getByRole("dialog", { name: "View" });
  await dialog.waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await dialog.getByRole("radio", { name: /Moon garden/ }).check();
  await dialog.getByRole("checkbox", { name: "Coordinates" }).uncheck();
  expect(await page.locator("html").getAttribute("data-go-theme")).toBe("moon-garden");
  expect(await page.evaluate("heard")).toEqual({ contexts: 0, sounds: 0 });

  await dialog.getByRole("checkbox", { name: "Stone sounds" }).check();
  await expect.poll(sounds, patient).toBe(1);
  await dialog.getByRole("radio", { name: /Stepping Stones/ }).check();
  await expect.poll(sounds, patient).toBeGreaterThan(3);
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });

  await page.goto(site.url);
  await page.locator("go-board[data-theme=moon-garden]").first().waitFor();
  expect(await page.evaluate("heard")).toEqual({ contexts: 0, sounds: 0 });
  await open();
  await expect.poll(sounds, patient).toBeGreaterThan(0);
  expect(await dialog.getByRole("checkbox", { name: "Coordinates" }).isChecked()).toBe(false);
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
});

test.each([
  ["on a device in dark mode", "dark", null, "rgb(17, 22, 42)"],
  ["after choosing the moon garden", "light", "moon-garden", "rgb(17, 22, 42)"],
  ["after choosing the teahouse", "dark", "teahouse", "rgb(246, 240, 228)"],
] as const)("the page has its colour before the app arrives, %s", async (_, colorScheme, theme, color) => {
  const { page, context } = await newVisitor(browser, { colorScheme });
  await page.addInitScript(
    (value) => localStorage.setItem("hinoki:view", JSON.stringify({ version: 1, value })),
    { theme },
  );
  await page.route("**/assets/main-*.js", (route) => route.abort());
  await page.goto(site.url);
  expect(await page.locator("hinoki-app > *").count()).toBe(0);
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(color);
  await context.close();
});
