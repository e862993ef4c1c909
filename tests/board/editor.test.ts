import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import sabaki from "@sabaki/sgf";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { cell, launchBrowser, newVisitor, PHONE } from "../support/browser.js";
import { pageFaults } from "../support/page-faults.js";
import { findGnuGo } from "../support/requirements.js";
import { startHost } from "./testing/host-page.js";

const gnugo = findGnuGo();
const COMMENT = "Größer [A] \\ 好";
let browser, host;

beforeAll(async () => {
  [browser, host] = await Promise.all([launchBrowser(), startHost()]);
});
afterAll(async () => {
  host.close();
  await browser.close();
});

async function show(markup, options?) {
  const { context, page, errors } = await newVisitor(browser, options);
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await host.show(page, markup);
  return { page, scripts };
}

const control = (page, name) =>
  page.locator(
    `:is(button, summary, textarea, [role=treeitem]):is([aria-label="${name}"], :text-is("${name}"))`,
  );

/** One record, written with whatever `visitor` has for hands. */
async function writeAndCheck(page, visitor) {
  await visitor.tool("White", "3");
  await visitor.stone("C3");
  await visitor.tool("Play", "1");
  for (const point of ["Q16", "D16", "A1"]) await visitor.stone(point);
  await visitor.command("Delete from here on", "Delete");
  await visitor.node("Move 1, Black Q16", "ArrowLeft");
  for (const point of ["Q4", "B2"]) await visitor.stone(point);
  await visitor.command("Undo", "Control+z");
  await visitor.command("Make this the main line", "Alt+ArrowUp");
  await visitor.tool("Triangle", "6");
  await visitor.mark("Q4");
  await visitor.tool("Label", "4");
  await visitor.mark("R6");
  await visitor.reach(control(page, "Comment"));
  await page.keyboard.type(COMMENT);
  await visitor.reach(control(page, "Game details"), "Enter");
  await visitor.reach(page.locator(".PB input"));
  await page.keyboard.type("Ann");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    visitor.command("Download", "Control+s"),
  ]);

  const file = await download.path();
  const plain = ({ data, children }) => [data, ...children.map(plain)];
  expect(sabaki.parse(readFileSync(file, "utf8")).map(plain)).toEqual([
    [
      expect.objectContaining({ SZ: ["19"], AW: ["cq"], PB: ["Ann"] }),
      [{ B: ["pd"] }, [{ W: ["pp"], TR: ["pp"], LB: ["qn:A"], C: [COMMENT] }], [{ W: ["dd"] }]],
    ],
  ]);
  if (!gnugo) return;
  const input = `loadsgf ${file}\nlist_stones black\nlist_stones white\n`;
  const answers = execFileSync(gnugo, ["--mode", "gtp"], { input, encoding: "utf8" });
  expect(answers.trim().split(/\n+/)).toEqual(["= black", "= Q16", "= Q4 C3"]);
}

function pointing(page, act) {
  const use = (name) => act(control(page, name));
  const mark = (point) => act(cell(page, point));
  return { tool: use, command: use, node: use, reach: (found) => act(found), mark, stone: mark };
}

test("a commented record is written by mouse", async () => {
  const { page } = await show("<go-board editable></go-board>");
  await writeAndCheck(
    page,
    pointing(page, (found) => found.click()),
  );
});

test("a commented record is written by touch, on a phone", async () => {
  const { page } = await show("<go-board editable></go-board>", PHONE);
  const finger = pointing(page, (found) => found.tap());
  await writeAndCheck(page, {
    ...finger,
    // Scrolling can bring the next control under the same spot, sooner than a hand could: that would be a double tap.
    reach: (found) => page.waitForTimeout(600).then(() => found.tap()),
    stone: (point) => finger.mark(point).then(() => finger.mark(point)),
  });
  expect(await pageFaults(page)).toEqual([]);
});

test("a commented record is written by keyboard alone", async () => {
  const { page } = await show("<go-board editable></go-board>");
  const { keyboard } = page;
  const shortcut = (_, key) => keyboard.press(key);
  const type = (point) => keyboard.type(`${point}\n`);
  async function reach(found, key?) {
    for (let left = 30; left-- && !(await found.evaluate((element) => element.matches(":focus")));)
      await keyboard.press("Tab");
    if (key) await keyboard.press(key);
  }
  async function node(_, key) {
    await reach(page.locator("[role=tree]"), key);
    while (!(await page.locator("[role=gridcell]:focus").count())) await keyboard.press("Shift+Tab");
  }
  await keyboard.press("Tab");
  await writeAndCheck(page, { tool: shortcut, command: shortcut, node, reach, mark: type, stone: type });
});

test("only an editable board downloads the editor, which has at most 20 kB, gzipped", async () => {
  const { page, scripts } = await show('<go-board interactive sgf="(;SZ[9];B[ee])"></go-board>');
  expect(scripts.join()).not.toContain("editor");
  scripts.length = 0;
  await page.locator("go-board").evaluate((board) => (board.editable = true));
  await control(page, "Move 1, Black E5").waitFor();
  expect(scripts.join()).toContain("editor");
  const files = await Promise.all(scripts.map(async (url) => (await fetch(url)).arrayBuffer()));
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(20_000);
});
