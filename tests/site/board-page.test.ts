import { afterAll, beforeAll, expect, test } from "vitest";
import { cell, launchBrowser } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { visitPage } from "../support/visit.js";

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close()]));

const button = (page, name) => page.locator(`board-page > .row button:text-is("${name}")`);

test("work on the board survives a reload and a second tab, and leads to a diagram, an embed and a review", async () => {
  const page = await visitPage(browser, `${site.url}/board`, { viewport: { width: 1280, height: 800 } });
  await page.locator("[role=tree]").waitFor();
  await cell(page, "Q16").click();
  await page.waitForURL(/draft=\w+&node=1/);
  await page.reload();
  await cell(page, "Q16, black").waitFor();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await cell(other, "Q16, black").waitFor();
  await cell(other, "D4").click();
  await other.waitForURL(/node=2/);
  await cell(page, "C3").click();
  await page.getByText("you are working on a copy").waitFor();
  await other.reload();
  await cell(other, "D4, white").waitFor();
  await other.close();

  await button(page, "Diagram").click();
  await page.locator("go-figure-dialog dialog[open]").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Embed").click();
  await cell(page.locator(".preview"), "C3, white").waitFor();
  expect(await page.locator("share-page textarea").first().inputValue()).toContain(";B[pd];W[cq])");
  await page.goBack();
  await button(page, "Review").click();
  await page.locator("go-review [role=grid]").waitFor();
});

test("of a collection the open game goes on, and the Embed page's picture is of what it shows", async () => {
  const page = await visitPage(browser, `${site.url}/board`);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByLabel("Or paste its text").fill("(;SZ[9];B[aa])(;SZ[9];B[ee];W[cc];B[gg])");
  await page.getByRole("button", { name: "Open this text" }).click();
  await page.locator(".editor > select").selectOption({ index: 1 });
  await button(page, "Embed").focus();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await cell(page.locator(".preview"), "G3, black").waitFor();
  await page.getByLabel("Open at move").fill("1");
  await cell(page.locator(".preview"), "G3, empty").waitFor();
  await page.getByLabel("Figure of moves").fill("2-3");
  await page.locator(".preview figure").waitFor();
  await page.getByRole("button", { name: "Save as a picture" }).click();
  await page.locator("go-figure-dialog svg text", { hasText: "Moves 2–3" }).waitFor();
});

test("a puzzle is marked, checked, tried and embedded", async () => {
  const page = await visitPage(browser, `${site.url}/board`, { viewport: { width: 1280, height: 800 } });
  const tools = page.locator("go-puzzle-tools");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page
    .getByLabel("Or paste its text")
    .fill("(;SZ[9]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea])");
  await page.getByRole("button", { name: "Open this text" }).click();
  await cell(page, "A8, black").waitFor();
  await cell(page, "A9").click();
  await tools.getByText("Make a puzzle").click();
  await tools.getByRole("button", { name: "Right", exact: true }).click();
  await tools.getByRole("button", { name: "Check" }).click();
  await tools.getByRole("button", { name: "B9 works, and is missing" }).click();
  await cell(page, "B9, black").waitFor();
  await tools.getByRole("button", { name: "Right", exact: true }).click();
  await tools.getByRole("button", { name: "A9 counts as right, but fails" }).click();
  await tools.getByRole("button", { name: "Wrong", exact: true }).click();
  await tools.getByRole("button", { name: "Check" }).click();
  await tools.getByText("No first move is missing, and no right line fails.").waitFor();

  await tools.getByRole("button", { name: "Try it" }).click();
  await cell(tools, "B9").click();
  await tools.locator("go-puzzle .remark.good").waitFor();
  await page.keyboard.press("Delete");
  await page.keyboard.press("Escape");
  await tools.getByRole("button", { name: "Embed" }).click();
  await page.locator(".preview go-puzzle [role=grid]").waitFor();
  expect(await page.locator("share-page textarea").first().inputValue()).toMatch(
    /;B\[aa\]WV\[\]\)\s*\(;B\[ba\]C\[RIGHT\]/s,
  );
});

test("a finished game and its review lead to the board, and the address names the move", async () => {
  const game = await startGame(site.url);
  await game.play("E5", "C3");
  game.black.send({ type: "resign" });
  const page = await visitPage(browser, `${site.url}/game/${game.id}`);
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await game.close();
  await page.getByRole("treeitem", { name: "Move 1," }).click();
  await page.waitForURL(`**/board?game=${game.id}&node=1`);
  await page.reload();
  await page.getByRole("treeitem", { name: "Move 1,", selected: true }).waitFor();

  await page.goto(`${site.url}/review?game=${game.id}&move=1&line=G7`);
  await page.getByRole("button", { name: "Edit on the board" }).click();
  await page
    .locator("board-page")
    .getByRole("treeitem", { name: "Move 2, White G7", selected: true })
    .waitFor();
});

test("a draft as version 1 stored it opens whole, but not that of a member who has left", async () => {
  const draft = {
    id: "1x9kq",
    revision: "3bz7",
    savedAt: 1798624800000,
    title: "Ann – Bo",
    sgf: "(;GM[1]FF[4]SZ[9]PB[Ann]PW[Bo];B[ee](;W[cc])(;W[gg]C[Calmer]))",
  };
  const page = await visitPage(browser, `${site.url}/healthz`);
  await page.evaluate(async (draft) => {
    const opening = indexedDB.open("hinoki-drafts", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("drafts", { keyPath: "id" });
      store.put(draft);
      store.put({ ...draft, id: "away", title: "Private", sgf: "(;SZ[9]C[Private])", owner: "someone" });
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, draft);
  await page.goto(`${site.url}/board?draft=${draft.id}&node=3`);
  await cell(page, "G3, white").waitFor();
  expect(await page.locator("go-board").evaluate((board) => board.toSgf())).toMatch(
    /PB\[Ann\].*W\[cc\].*C\[Calmer\]/s,
  );
  await page.goto(`${site.url}/board?draft=away`);
  await page.locator("[role=tree]").waitFor();
  expect(await page.locator("go-board").evaluate((board) => board.toSgf())).not.toContain("Private");
  expect(await page.locator("board-page li a").allTextContents()).toEqual([draft.title]);
});
