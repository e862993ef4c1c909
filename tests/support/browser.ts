import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { CHROME_FLAGS, findChrome } from "./chrome.js";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
};

export function launchBrowser(needs: { notifications?: boolean } = {}) {
  return chromium.launch({ executablePath: findChrome(needs), args: CHROME_FLAGS });
}

/** A new visitor, with storage and cookies of their own. `errors` collects what the page throws or its CSP blocks. */
export async function newVisitor(browser: Browser, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ locale: "en", serviceWorkers: "block", ...DESKTOP, ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  return { context, page, errors };
}

/** The board's cell for a point, such as "D4". */
export function cell(page: Pick<Page, "getByRole">, point: string) {
  return page.getByRole("gridcell", { name: new RegExp(`^${point}\\b`) });
}

/** What axe finds wrong with the page, one line for each violation. */
export async function accessibilityViolations(page: Page): Promise<string[]> {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  return page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
    violations.map(({ id, nodes }) => id + ": " + nodes.map((node) => node.target.flat().join(" ")).join(", ")))`);
}
