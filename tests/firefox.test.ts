// The main journeys in Firefox. Playwright drives only its own build of it, so these use Puppeteer.
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { findFirefox } from "./support/requirements.js";
import { startSite } from "./support/site.js";
import { startGame } from "./support/socket-player.js";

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

  /** Waits for a visible element, in any shadow root, whose label or text matches. */
  const find = (selector, pattern) =>
    page.waitForFunction(
      (selector, source) => {
        const below = (root) =>
          [...root.querySelectorAll("*")].flatMap((each) => [
            each,
            ...(each.shadowRoot ? below(each.shadowRoot) : []),
          ]);
        const nameOf = (each) =>
          each.getAttribute("aria-label") ?? each.textContent.replace(/\s+/g, " ").trim();
        return below(document).find(
          (each) => each.matches(selector) && each.checkVisibility() && new RegExp(source).test(nameOf(each)),
        );
      },
      { timeout: 90_000, polling: 100 },
      selector,
      pattern,
    );
  const click = async (selector, pattern) => (await find(selector, pattern)).click();
  const press = (name) => click("button:not(:disabled, [aria-disabled=true])", `^${name}`);
  const play = (point) => click("[aria-readonly=false] [role=gridcell]", `^${point}\\b`);
  const shows = (name) => find("[role=gridcell]", `^${name}`);

  test("the computer answers, and the game's review names a mistake", async () => {
    await page.goto(`${site.url}/play?level=easy&size=9`);
    await play("A1");
    await shows("\\w+, white");
    await press("Resign");
    await click("[part=status] button, dialog button, [role=alertdialog] button", "^Resign|^Yes");
    await press("Review");
    await click("[part=mistake]", "Move 1");
    await shows("A1.*bad");
  });

  test("an online game is played to the count", async () => {
    const game = await startGame(site.url, { kind: "friendly" });
    const [name, value] = game.players.black.cookie.split("=");
    await browser.setCookie({ name, value, domain: "127.0.0.1", path: "/" });
    await page.goto(`${site.url}/game/${game.id}`);
    await play("E5");
    await game.white.until(() => game.white.match.game.moveNumber === 1);
    await game.white.play("pass");
    await find("[part=status]", "passed");
    await press("Pass");
    await game.white.until(() => game.white.match.marking);
    game.white.send({ type: "propose", dead: [] });
    await press("Count");
    game.white.send({ type: "confirm", dead: [] });
    await find("[part=status]", "73\\.5");
    await game.close();
  });

  test("a lesson is played and a puzzle shows its solution", async () => {
    await page.goto(`${site.url}/learn/1`);
    await play("C3");
    await shows("C3, black");
    await page.goto(`${site.url}/puzzles/daily`);
    await press("Show solution");
    await shows("\\w+, .*last move");
  });
});
