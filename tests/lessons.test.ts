import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityViolations, cell, launchBrowser, newVisitor, PHONE } from "./support/browser.js";
import { startSite } from "./support/site.js";

/** For each lesson, what solves each of its steps. */
const SOLUTIONS = [
  ["C3 B4", "B3 C2 C4 D3", "C2 D1", "C2", "D3"],
  ["A3 B4 C4 D3", "D3", "E4", "C1"],
  ["C3", "C1", "E4", "A5"],
  ["D4", "C4", "D7", "G3 D7"],
  ["D4", "C4 E4", "D1", "A1"],
  ["E2 C1 F1", "E6 D4 F5 E3 G4 F2 H3 G1 H1 J3 J1", "F5 E3 C4 D2 B3 B2 B1 E1"],
  ["A1 A2 A3 A4 A5 B2", "D3", "pass", "A6 G2 count"],
];

let site;
let browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});

afterAll(async () => {
  await browser?.close();
  await site?.dispose();
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const learnersTurn = (page) => page.locator("go-lesson [role=grid][aria-readonly=false]").waitFor();
const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("a newcomer clicks through all seven lessons into a game, and the device remembers them", async () => {
  const { context, page, errors } = await newVisitor(browser, { reducedMotion: "reduce" });
  await page.goto(`${site.url}/learn`);
  await page.getByRole("link", { name: "Begin with lesson 1" }).click();
  for (const [index, steps] of SOLUTIONS.entries()) {
    await page.getByText(`Lesson ${index + 1} of 7`).waitFor();
    expect(page.url()).toBe(`${site.url}/learn/${index + 1}`);
    for (const [step, inputs] of steps.entries()) {
      for (const input of inputs.split(" ")) {
        await learnersTurn(page);
        const name = { pass: "Pass", count: "Count" }[input];
        await (name ? button(page, name) : cell(page, input)).click();
      }
      const onward = step < steps.length - 1 ? "Next" : index < 6 ? "Next lesson" : "Play against Beginner";
      if (onward.startsWith("Play")) expect(await accessibilityViolations(page)).toEqual([]);
      await button(page, onward).click();
    }
  }
  await page.locator("go-game").getByRole("grid", { name: "Go board, 9×9" }).waitFor();
  await page.locator("go-game").getByText("Beginner").first().waitFor();

  await page.goto(`${site.url}/learn`);
  await page.getByText("7 of 7 done").waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
  await context.close();
});

test("in a frame, in German, the keyboard alone finishes the lessons and reaches the game", async () => {
  const { context, page, errors } = await newVisitor(browser, {
    viewport: { width: 560, height: 760 },
    locale: "de",
    reducedMotion: "reduce",
  });
  await page.goto(`${site.url}/embed/lesson/1?theme=moon-garden`);
  await learnersTurn(page);
  const focusedCell = page.locator("[role=gridcell]:focus");
  while (!(await focusedCell.count())) await page.keyboard.press("Tab");

  for (const inputs of SOLUTIONS.flat()) {
    for (const input of inputs.split(" ")) {
      await learnersTurn(page);
      await focusedCell.waitFor();
      if (input === "pass" || input === "count") await page.keyboard.press("Tab");
      else await page.keyboard.type(input);
      await page.keyboard.press("Enter");
    }
    await page.locator(".message.good").waitFor();
    if (await focusedCell.count()) await page.keyboard.press("Tab");
    expect(
      await page.evaluate(() => document.documentElement.scrollHeight - innerHeight),
    ).toBeLessThanOrEqual(0);
    await page.keyboard.press("Enter");
  }
  await page.locator("go-game").getByRole("grid", { name: "Go-Brett, 9×9" }).waitFor();
  await page.locator("go-game").getByText("Anfänger").first().waitFor();
  expect(errors).toEqual([]);
  await context.close();
});

test("the rules and a lesson fit a small phone, and are accessible by night", async () => {
  const phone = { ...PHONE, viewport: { width: 320, height: 640 }, locale: "de", colorScheme: "dark" };
  const { context, page, errors } = await newVisitor(browser, phone);
  await page.goto(`${site.url}/rules#handicap`);
  const heading = page.getByRole("heading", { name: "Vorgabe" });
  await expect.poll(async () => Math.abs((await heading.boundingBox()).y)).toBeLessThan(100);
  await page.getByRole("img", { name: "Schwarz: C3, G7." }).waitFor();
  expect(await scrollsSideways(page)).toBe(false);
  expect(await accessibilityViolations(page)).toEqual([]);

  await page.goto(`${site.url}/learn/3`);
  await cell(page, "A1").tap();
  await page.locator(".message", { hasText: "Dort darfst du setzen" }).waitFor();
  expect(await scrollsSideways(page)).toBe(false);

  await cell(page, "C3").tap();
  await button(page, "Weiter").waitFor();
  const boardTop = async () => (await page.locator("go-board").boundingBox()).y;
  await page.evaluate(() => scrollTo(0, 9999));
  await expect.poll(boardTop).toBeLessThan(0);
  await button(page, "Weiter").tap();
  await page.locator(".prompt", { hasText: "Finde wieder" }).waitFor();
  await expect.poll(boardTop).toBeGreaterThan(-1);
  await page.reload();
  await button(page, "Schritt 1, gelöst").waitFor();
  await page.locator(".prompt", { hasText: "Finde wieder" }).waitFor();

  await page.goto(`${site.url}/learn/6`);
  await button(page, "Schritt 2").tap();
  await cell(page, "E6").tap();
  const remark = await page.locator(".message", { hasText: "Welche nimmst du?" }).boundingBox();
  expect(remark.y + remark.height + (await page.evaluate(() => scrollY))).toBeLessThan(640);

  await page.goto(`${site.url}/learn/8`);
  await page.getByRole("heading", { name: "Diese Lektion gibt es nicht" }).waitFor();
  expect(errors).toEqual([]);
  await context.close();
});
