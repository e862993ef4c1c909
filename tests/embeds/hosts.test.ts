// The elements on pages that are not ours, and that do them no favours.
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { cell, launchBrowser, newVisitor } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { startStaticHost } from "../support/static-host.js";

const RECORD = "(;SZ[9];B[ee];W[aa];B[cc])";
const COMPUTER = '<go-game size="9" opponent="beginner" color="white"></go-game>';
let site, browser, host, visitor, game, study;

beforeAll(async () => {
  [site, browser, host] = await Promise.all([startSite(), launchBrowser(), startStaticHost()]);
  game = await startGame(site.url, { time: { type: "none" } });
  await game.play("G7");
  study = await game.players.black.request("POST", "studies", { sgf: RECORD });
});
afterAll(async () => {
  await game?.close();
  await Promise.all([site?.dispose(), browser?.close(), host?.close()]);
});
afterEach(async () => {
  await visitor.context.close();
  expect(visitor.errors).toEqual([]);
});

const script = (name = "hinoki.js") => `<script type="module" src="${site.url}/embed/${name}"></script>`;
const live = () => `<go-game live="${site.url}/game/${game.id}"></go-game>`;
const everything = () =>
  `<go-board sgf="${RECORD}"></go-board><go-puzzle daily></go-puzzle><go-lesson lesson="1"></go-lesson>
  <go-review sgf="${RECORD}"></go-review>${live()}`;

async function visit(markup, headers = {}, options = {}): Promise<Page> {
  visitor = await newVisitor(browser, options);
  visitor.requests = [];
  visitor.page.on("request", (request) => visitor.requests.push(request.url()));
  await visitor.page.goto(host.page(markup, headers));
  return visitor.page;
}

const boardsShow = (page, count) => expect.poll(() => page.getByRole("grid").count()).toBe(count);
const blackHasPlayed = (place) => place.getByRole("gridcell", { name: /^\w+, black/ }).waitFor();

test("a page loads only what it uses, from the site alone, and gets no cookie", async () => {
  const page = await visit(`${script()}<go-board size="9"></go-board>`);
  await boardsShow(page, 1);
  expect(
    await page.evaluate(() => ["go-game", "go-puzzle", "go-review"].filter((tag) => customElements.get(tag))),
  ).toEqual([]);
  await page
    .locator("main")
    .evaluate((main, markup) => main.insertAdjacentHTML("beforeend", markup), everything());
  await boardsShow(page, 6);
  const strangers = visitor.requests.filter(
    (url) => !/^(blob|data):/.test(url) && ![site.url, host.url].includes(new URL(url).origin),
  );
  expect(strangers).toEqual([]);
  expect(await visitor.context.cookies()).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("an element holds its place while its code loads", async () => {
  visitor = await newVisitor(browser);
  const { page } = visitor;
  await page.route("**/chunks/**", () => {});
  await page.goto(host.page(script() + everything()), { waitUntil: "commit" });
  const heights = () =>
    page.locator("main > :not(h1, script)").evaluateAll((all) => all.map((each) => each.clientHeight > 400));
  await expect.poll(heights).toEqual([true, true, true, true, true]);
});

test("aggressive CSS, right-to-left text and a narrow column leave every element whole", async () => {
  const css = `* { font: italic 40px/3 cursive !important; color: red !important; letter-spacing: 1em; margin: 0 }
    button, canvas, svg, p { display: none !important } main { width: 240px; direction: rtl } h1 { display: none }`;
  const page = await visit(`<style>${css}</style>${script()}${everything()}`);
  await boardsShow(page, 5);
  for (const element of await page.locator("main > :not(h1, script, style)").all()) {
    expect(await element.evaluate((each) => each.scrollWidth)).toBeLessThanOrEqual(241);
    const [first, second] = await Promise.all(
      [0, 1].map((index) => element.getByRole("gridcell").nth(index).boundingBox()),
    );
    expect(first.x).toBeLessThan(second.x);
  }
  const button = page.locator("go-review").getByRole("button", { name: "Score" });
  expect(await button.evaluate((each) => getComputedStyle(each).fontSize)).toBe("16px");
});

test("under a CSP that forbids workers, WebAssembly and inline styles, all show and the computer still plays", async () => {
  const policy = `default-src 'none'; script-src ${site.url}; connect-src ${site.url} ${site.url.replace("http", "ws")}`;
  const page = await visit(script() + everything() + COMPUTER, { "content-security-policy": policy });
  await boardsShow(page, 6);
  await blackHasPlayed(page.locator("go-game[opponent]"));
  expect(page.workers()).toEqual([]);
  // Only trying tells a page that these are forbidden.
  visitor.errors = visitor.errors.filter((error) => !/worker|WebAssembly/i.test(error));
});

test("in a sandboxed frame with no storage, all show and the computer plays", async () => {
  const inner = host.page(script() + everything() + COMPUTER);
  const page = await visit(
    `<iframe title="Go" sandbox="allow-scripts" width="700" height="700" src="${inner}"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await boardsShow(frame, 6);
  await blackHasPlayed(frame.locator("go-game[opponent]"));
});

test("a board in a hidden tab is drawn, and takes moves, once it is shown", async () => {
  const page = await visit(`${script()}<div hidden><go-board size="9" interactive></go-board></div>`);
  await page.evaluate(() => customElements.whenDefined("go-board"));
  await page.locator("main > div").evaluate((tab: HTMLElement) => (tab.hidden = false));
  await cell(page, "C3").click();
  await cell(page, "C3, black").waitFor();
  expect(
    await page.locator("[part=stones]").evaluate((canvas: HTMLCanvasElement) => canvas.width),
  ).toBeGreaterThan(500);
});

test("the script may be loaded twice, and from two hosts", async () => {
  const mirror = script().replace("127.0.0.1", "localhost");
  const page = await visit(
    `${script()}${script("hinoki.js?again")}${script("go-board.js")}${mirror}${everything()}`,
  );
  await boardsShow(page, 5);
  await cell(page.locator("go-game"), "G7, black").waitFor();
});

test("elements that are moved go on, and removed ones leave no worker and no socket", async () => {
  visitor = await newVisitor(browser);
  const { page } = visitor;
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  const running = () => ({
    workers: page.workers().length,
    sockets: sockets.filter((socket) => !socket.isClosed()).length,
  });
  await page.goto(host.page(`${script()}<section>${everything()}${COMPUTER}</section><aside></aside>`));
  await boardsShow(page, 6);
  await blackHasPlayed(page.locator("go-game[opponent]"));
  await expect.poll(() => running().workers).toBeGreaterThan(0);

  await page.evaluate(() => document.querySelector("aside").append(document.querySelector("section")));
  await game.play("C3");
  await cell(page.locator("go-game[live]"), "C3, white").waitFor();
  await page.locator("go-review [part=mistake]").first().waitFor();
  expect(running().sockets).toBe(1);

  await page.evaluate(() => document.querySelector("section").remove());
  await expect.poll(running).toEqual({ workers: 0, sockets: 0 });
});

test("of many elements on a page, only the one with the focus takes keys", async () => {
  const page = await visit(
    `${script()}<input aria-label="Search">${`<go-board move="0" sgf="${RECORD}"></go-board>`.repeat(12)}`,
  );
  await boardsShow(page, 12);
  const moves = () =>
    page.locator("go-board").evaluateAll((boards) => boards.map((board) => board.shownGame.moveNumber));
  await expect.poll(() => page.getByRole("button", { name: "Next move" }).count()).toBe(12);
  await page.keyboard.press("ArrowRight");
  await page.getByLabel("Search").press("ArrowRight");
  await page
    .locator("go-board")
    .nth(2)
    .evaluate((board) => board.focus());
  await page.keyboard.press("ArrowRight");
  await expect.poll(moves).toEqual([0, 0, 1, ...Array(9).fill(0)]);
});

test.each([
  ["a board", 26_500, () => "<go-board></go-board>"],
  ["the puzzle of the day", 51_000, () => "<go-puzzle daily></go-puzzle>"],
  ["a live game", 54_000, live],
  ["a study", 45_000, () => `<go-board live="${site.url}/study/${study.id}"></go-board>`],
])("%s loads at most %i bytes, gzipped", async (_, limit, markup) => {
  const page = await visit(script() + markup());
  await page.getByRole("gridcell").first().waitFor();
  const scripts = visitor.requests.filter((url) => url.endsWith(".js"));
  const sizes = await Promise.all(
    scripts.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  const total = sizes.reduce((sum, size) => sum + size, 0);
  expect(total).toBeGreaterThan(limit / 2);
  expect(total).toBeLessThanOrEqual(limit);
});
