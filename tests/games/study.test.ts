import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityViolations, cell, launchBrowser, PHONE } from "../support/browser.js";
import { pageFaults } from "../support/page-faults.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { startStaticHost } from "../support/static-host.js";
import { visitPage } from "../support/visit.js";

let site, browser, blog;

beforeAll(async () => {
  [site, browser, blog] = await Promise.all([startSite(), launchBrowser(), startStaticHost()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close(), blog?.close()]));

const button = (page, name) => page.locator("button:visible", { hasText: name }).first();
const allShow = (pages, name) => Promise.all(pages.map((page) => cell(page, name).waitFor()));
const embedding = (attributes) =>
  blog.page(
    `<script type="module" src="${site.url}/embed/hinoki.js"></script><go-board ${attributes}></go-board>`,
  );

test("two players finish a game and review it together, while a page on another origin follows", async () => {
  const game = await startGame(site.url);
  await game.play("E5", "C3", "G7", "C7");
  const [black, white] = await Promise.all(
    [game.players.black, game.players.white].map(({ cookie }) =>
      visitPage(browser, `${site.url}/game/${game.id}`, { cookie }),
    ),
  );
  await allShow([black, white], "C7, white");
  game.black.send({ type: "resign" });
  await button(black, "Review together").click();
  await white.getByText(`${game.players.black.name} invites you`).waitFor();
  await button(white, "Review together").click();
  await white.getByText(`You follow ${game.players.black.name}`).waitFor();
  expect(white.url()).toBe(black.url());
  await game.close();

  const reader = await visitPage(browser, embedding(`live="${black.url()}"`));
  const everyone = [black, white, reader];
  await black.getByLabel("Last move").click();
  await allShow(everyone, "C7, white");
  await black.getByLabel("Previous move").click();
  await allShow(everyone, "C7, empty");
  await cell(white, "G3").click();
  await allShow(everyone, "G3, white");
  await white.getByLabel("Comment", { exact: true }).pressSequentially("Calmer.");
  await reader.locator("[part=comment]", { hasText: "Calmer." }).waitFor();
  await button(white, /^\s*Point\s*$/).click();
  await cell(white, "F4").click();
  await allShow(everyone, "F4, empty, pointed at");
  await black.getByLabel("Your message").fill("Thank you!");
  await black.keyboard.press("Enter");
  await white.getByText("Thank you!").waitFor();

  // Each wanders off, and nobody else sees it.
  await reader.getByLabel("First move").click();
  await button(black, "Try privately").click();
  await cell(black, "A1").click();
  await button(white, /^\s*Point\s*$/).click();
  await cell(white, "F3").click();
  await cell(white, "F3, black").waitFor();
  await black.locator("[part=tree] [aria-label='Move 5, Black F3']").waitFor();
  await Promise.all([cell(black, "A1, black").waitFor(), cell(reader, "E5, empty").waitFor()]);
  expect([await pageFaults(black), await accessibilityViolations(reader)]).toEqual([[], []]);
  await button(black, "Back to everyone").click();
  await button(reader, "Back to live").click();
  await allShow(everyone, "F3, black");

  const file = await (await fetch(`${black.url().replace("/study/", "/api/studies/")}/sgf`)).text();
  expect(file.replaceAll("\n", "")).toMatch(
    /;B\[gc\]BL\[[\d.]+\]\(;W\[cc\].*\)\(;W\[gg\]C\[Calmer\.\];B\[fg\]\)\)$/,
  );
  expect(await reader.locator("main").ariaSnapshot()).not.toContain("Thank you!");
  expect(await reader.context().cookies()).toEqual([]);

  black.once("dialog", (dialog) => dialog.accept());
  await button(black, "Delete the study").click();
  await white.getByText("This study has been deleted").waitFor();
  await reader.getByText("There is no study at this address").waitFor();
});

test("a relay on a phone gets names and a result, and a move is corrected long after", async () => {
  const phone = await visitPage(browser, `${site.url}/board`, PHONE);
  const record = "(;SZ[19];B[ak];W[cm];B[ek];W[gk];B[ik];W[am];B[em];W[gm];B[im];W[ao];B[co])";
  await phone.locator("[role=tree]").waitFor();
  await phone
    .locator("go-board")
    .evaluate((board, sgf) => Object.assign(board, { sgf, move: "last" }), record);
  await cell(phone, "C5, black").waitFor();
  await button(phone, "Share live").tap();
  await phone.getByText("You present").waitFor();
  const reader = await visitPage(browser, phone.url().replace("/study/", "/embed/study/"));
  const previewAndPlace = async (point) => {
    await cell(phone, point).tap();
    await cell(phone, point).tap();
  };
  await previewAndPlace("E5");
  await cell(reader, "E5, white").waitFor();

  await button(phone, "Correct a move").tap();
  await cell(phone, "C7, white").tap();
  await phone.getByText("Tap where move 2 (C7) belongs").waitFor();
  await previewAndPlace("G3");
  // The viewers have stayed at the last move.
  await allShow([reader], "G3, white");
  await Promise.all([cell(reader, "C7, empty").waitFor(), cell(reader, "E5, white").waitFor()]);
  await button(phone, "Done").tap();
  await cell(phone, "E5, white").waitFor();

  await phone.getByText("Game details").tap();
  await phone.getByLabel("Black player").fill("Momiji");
  // The editor and the review share one shadow root, and must not style each other's parts.
  const outline = phone.locator("label.field.PB").evaluate((label) => getComputedStyle(label).outlineStyle);
  expect(await outline).toBe("none");
  // Scrolled to where the last tap was, and so soon after it, a tap would be the second half of a double tap.
  await phone.locator("summary", { hasText: "Result" }).click();
  await phone.locator(".result select").selectOption("White wins on points");
  await phone.getByLabel("By how many points").fill("2,5");
  await phone.keyboard.press("Enter");
  await reader.locator("[part=live]", { hasText: "W+2.5" }).waitFor();
  await reader.getByText("Momiji – White").waitFor();
  expect(await pageFaults(phone)).toEqual([]);

  await phone.getByLabel("Link to this move").check();
  await phone.getByLabel("List it in the lobby").check();
  const link = await phone.getByLabel("The study’s link").inputValue();
  await phone.getByLabel("First move").tap();
  await reader.goto(`${site.url}/lobby`);
  await reader.locator("study-list a").waitFor();
  await reader.goto(link);
  await Promise.all([cell(reader, "E5, white").waitFor(), button(reader, "Back to everyone").waitFor()]);

  // The chat is far below the board, and a new line still reaches the phone.
  await phone.evaluate(() => scrollTo(0, 0));
  await reader.getByLabel("Your message").fill("Is that a ko?");
  await reader.keyboard.press("Enter");
  await button(phone, "Is that a ko?").tap();
  await expect.poll(() => phone.evaluate(() => scrollY)).toBeGreaterThan(0);
  const field = await phone.getByLabel("Your message").boundingBox();
  expect(field.width).toBeGreaterThan(PHONE.viewport.width / 2);

  // A cut is announced in sight, and moves no point of the board.
  const place = () => cell(phone, "A9").evaluate((point) => point.getBoundingClientRect().top + scrollY);
  const before = await place();
  await phone.route("**/api/tickets", (route) => route.abort());
  await phone.evaluate("WebSocket.prototype.send = function () { this.close(); }; undefined");
  await phone.getByLabel("Comment", { exact: true }).fill("No signal");
  const warning = phone.getByText("Your edits wait");
  await warning.waitFor();
  expect(await place()).toBeCloseTo(before, 0);
  expect((await warning.boundingBox()).y).toBeGreaterThan(0);
});
