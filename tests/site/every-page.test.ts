import { afterAll, beforeAll, expect, test } from "vitest";
import { matchPage, PAGE_PATHS } from "../../site/src/api/page-paths.js";
import { accessibilityViolations, launchBrowser, newVisitor, PHONE } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";

let site, browser, game, paths;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
  game = await startGame(site.url, { time: { type: "none" } });
  await game.play("E5", "C3");
  const examples = {
    "/game/:id": game.id,
    "/players/:name": game.players.black.name,
    "/puzzles/:id": "1-1",
    "/learn/:lesson": "4",
  };
  paths = [
    ...PAGE_PATHS.map((path) => path.replace(/:\w+/, encodeURIComponent(examples[path] ?? "unknown"))),
    "/nowhere",
  ];
  expect(paths.map((path) => matchPage(path)?.path)).toEqual([...PAGE_PATHS, undefined]);
});
afterAll(async () => {
  await game?.close();
  await Promise.all([site?.dispose(), browser?.close()]);
});

/** Controls that are too small for a finger. A board's cells have the loupe, and a link in a sentence its line. */
function smallControls(page) {
  return page.locator("button, select, textarea, input, summary, a").evaluateAll((all) =>
    all.flatMap((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      const isInText = control.localName === "a" && getComputedStyle(control).display === "inline";
      const isSmall = width > 1 && Math.min(width, height) < 43.5 && !isInText;
      return isSmall && control.checkVisibility()
        ? [`${control.textContent.trim() || control.outerHTML}: ${width}×${height}`]
        : [];
    }),
  );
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
  const { page, context, errors } = await newVisitor(browser, { ...options, reducedMotion: "reduce" });
  const faults = [];
  for (const path of paths) {
    await page.goto(site.url + path, { waitUntil: "networkidle" });
    await page.locator("main h1").first().waitFor({ state: "attached" });
    const found = [
      ...(await accessibilityViolations(page)),
      ...(options.isMobile ? await smallControls(page) : []),
    ];
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    if (width > page.viewportSize().width) found.push(`is ${width} px wide`);
    faults.push(...found.map((fault) => `${path} ${fault}`));
  }
  expect(faults).toEqual([]);
  expect(errors).toEqual([]);
  await context.close();
});

test("the language follows the browser until the switch is used, and is then remembered", async () => {
  const { page, context } = await newVisitor(browser, { locale: "de-CH" });
  await page.goto(site.url);
  await page.getByRole("link", { name: "Go lernen" }).first().click();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("heading", { name: "Learn Go" }).waitFor();
  await page.reload();
  await expect.poll(() => page.title()).toBe("Learn Go · Hinoki");
  await page.goBack();
  await page.getByRole("link", { name: "Play the computer" }).waitFor();
  await context.close();
});
