import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchBrowser, newVisitor } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";

let site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site?.dispose());

test("the Embed page saves a pasted record as a picture", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page, errors } = await newVisitor(browser);
  await page.goto(`${site.url}/share?record`);
  await page.locator("textarea").first().fill("(;SZ[9]PB[Ann];B[ee];W[cc])");
  await page.getByRole("button", { name: "Save as a picture" }).click();
  await page.locator("[name=extent]").selectOption("all");
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save PNG" }).click();
  expect((await saved).suggestedFilename()).toBe("Ann_all.png");
  // 9×9 with the coordinates that the site shows by default.
  expect(readFileSync(await (await saved).path()).readUInt32BE(16)).toBe(952);
  expect(errors).toEqual([]);
});

test("a link to a game, a puzzle or a record previews with its own position", async () => {
  const previewOf = async (path) => {
    const [, address] = /property="og:image" content="([^"]+)"/.exec(
      await (await fetch(site.url + path)).text(),
    );
    const answer = await fetch(address.replaceAll("&amp;", "&"), { redirect: "manual" });
    const png = Buffer.from(await answer.arrayBuffer());
    expect([answer.status, png.readUInt32BE(16), png.readUInt32BE(20)], path).toEqual([200, 1200, 630]);
    return png.toString("base64");
  };
  const game = await startGame(site.url);
  await game.play("E5", "C3");
  const paths = [
    "/",
    "/puzzles/daily",
    `/game/${game.id}`,
    `/game/${game.id}?move=1`,
    "/embed/board?sgf=(;B[pd])",
  ];
  const pictures = await Promise.all(paths.map(previewOf));
  expect(new Set(pictures).size).toBe(paths.length);
  expect((await previewOf(`/game/${game.id}?move=2`)) === pictures[2]).toBe(true);
  await game.close();
});
