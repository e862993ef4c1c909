import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "playwright-core";
import { CHROME_FLAGS, findChrome } from "./chrome.js";

const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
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

/** Makes a visitor the player whose session this is, given as `name=value`. */
export function logIn(context: BrowserContext, siteUrl: string, cookie: string) {
  const [name, value] = cookie.split("=");
  return context.addCookies([{ name, value, url: siteUrl }]);
}

/**
 * The board's cell for a point, such as "D4", or with a name that begins so, such as "D4, black". Asking by role
 * would have the browser work out every name on the page, at each try.
 */
export function cell(page: Pick<Page, "locator">, name: string) {
  return page.locator(`[role=gridcell][aria-label^="${name.includes(",") ? name : `${name},`}"]`);
}

/** Runs in the page. Only contrast depends on the theme, so that alone is checked again in the site's other one. */
const RUN_AXE = `(async () => {
  const run = async (options) => (await axe.run({ ...options, resultTypes: ["violations"] })).violations.map(
    ({ id, nodes }) => id + ": " + nodes.map((node) => node.target.flat().join(" ")).join(", "));
  const within = (root) => [root, ...[...root.querySelectorAll("*")].flatMap((each) => each.shadowRoot ? within(each.shadowRoot) : [])];
  const { dataset } = document.documentElement;
  const switchTheme = () => {
    dataset.goTheme = dataset.goTheme === "teahouse" ? "moon-garden" : "teahouse";
    // The end of one fade can start another, of a colour that is inherited.
    const running = () => within(document).flatMap((root) => root.getAnimations()).filter((each) => each instanceof CSSTransition);
    for (let fades; (fades = running()).length; ) for (const fade of fades) fade.finish();
  };
  const found = await run();
  if (!dataset.goTheme) return found;
  switchTheme();
  found.push(...(await run({ runOnly: ["color-contrast"] })).map((line) => dataset.goTheme + ", " + line));
  switchTheme();
  return found;
})()`;

/** What axe finds wrong with the page, one line for each violation. A page of the site is checked in both themes. */
export async function accessibilityViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window")))
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  return page.evaluate(RUN_AXE);
}
