// The README's snippets, as they stand there. Its `npm install && npm start` is run by CI and by every journey.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cell, launchBrowser, newVisitor } from "./support/browser.js";
import { startSite } from "./support/site.js";
import { startGame } from "./support/socket-player.js";
import { startStaticHost } from "./support/static-host.js";

const README = readFileSync(new URL("../README.md", import.meta.url), "utf8");
let site, browser, host;

beforeAll(async () => {
  [site, browser, host] = await Promise.all([startSite(), launchBrowser(), startStaticHost()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close(), host?.close()]));

function snippet(heading) {
  const [, code] = /```\w+\n([^]*?)```/.exec(README.split(`## ${heading}\n`)[1]);
  return code.replaceAll("http://127.0.0.1:3000", site.url);
}

test("the puzzle of the day is the same on a blog as on the site", async () => {
  const { page, errors } = await newVisitor(browser);
  const stonesAt = async (url) => {
    await page.goto(url);
    const stones = page.locator("go-puzzle").getByRole("gridcell", { name: /black|white/ });
    await stones.first().waitFor();
    return stones.evaluateAll((all) => all.map((each) => each.ariaLabel));
  };
  expect(await stonesAt(host.page(snippet("Show the puzzle of the day")))).toEqual(
    await stonesAt(`${site.url}/puzzles/daily`),
  );
  expect(errors).toEqual([]);
});

test("a live game shows its moves as they are played", async () => {
  const game = await startGame(site.url);
  const { page, errors } = await newVisitor(browser);
  await page.goto(host.page(snippet("Show a live game")));
  await page.getByText(game.players.black.name).first().waitFor();
  await game.play("E5");
  await cell(page, "E5, black").waitFor();
  expect(errors).toEqual([]);
  await game.close();
});

test("the engine answers in Node, which then exits", () => {
  const args = ["--input-type=module", "--eval", snippet("Use the engine")];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toMatch(/^White answers [A-J]\d\n$/);
});
