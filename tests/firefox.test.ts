// The main journeys in Firefox, through Puppeteer.
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { testMainJourneys } from "./support/main-journeys.js";
import { findFirefox } from "./support/requirements.js";
import { startSite } from "./support/site.js";

const firefox = findFirefox();

describe.skipIf(!firefox)("in Firefox", () => {
  let site, browser, page;
  const errors = [];

  beforeAll(async () => {
    const options = {
      executablePath: firefox,
      timeout: 120_000,
      extraPrefsFirefox: { "intl.accept_languages": "en" },
    };
    [site, browser] = await Promise.all([startSite(), puppeteer.launch({ browser: "firefox", ...options })]);
    page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    page.on("pageerror", (error) => errors.push(error.message));
  });
  afterAll(() => Promise.all([site?.dispose(), browser?.close()]));
  afterEach(() => expect(errors).toEqual([]));

  testMainJourneys(() => ({
    site,
    driver: {
      goto: (url) => page.goto(url),
      evaluate: (call, ...args) => page.evaluate(call, ...args),
      clickAt: (x, y) => page.mouse.click(x, y),
      setCookie(url, cookie) {
        const [name, value] = cookie.split("=");
        return browser.setCookie({ name, value, domain: new URL(url).hostname, path: "/" });
      },
    },
  }));
});
