import { loadPuzzle, dailyPuzzleId } from "@hinoki-go/board-element/puzzles";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SolverJudge } from "../packages/board-element/src/puzzle/solver-judge.js";
import { finish } from "../packages/board-element/src/puzzle/testing/finish.js";
import { accessibilityViolations, cell, launchBrowser, newVisitor, PHONE } from "./support/browser.js";
import { startSite } from "./support/site.js";

let site;
let browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([browser.close(), site.dispose()]));

const button = (page, name) => page.getByRole("button", { name });
const message = (page, text) => page.locator("[part=message]", { hasText: text }).waitFor();

/** Plays the best move against whatever the page answers, until the puzzle is over. */
async function solve(page, id) {
  const judge = new SolverJudge(await loadPuzzle(id));
  const board = page.locator("go-puzzle go-board");
  for (let game = judge.start; ;) {
    const point = finish(judge.solver.bestMove(game));
    await cell(page, point).click();
    game = game.play(point);
    const replied = page.locator("[part=message]", { hasText: /answers at|Solved!|That is it/ });
    await expect
      .poll(() => board.evaluate((shown) => shown.game.moveNumber), { timeout: 60_000 })
      .toBeGreaterThanOrEqual(game.moveNumber);
    await replied.waitFor();
    const last = await board.evaluate((shown) => shown.game.lastMove);
    if (last.color === "black") return;
    game = game.play(last.point);
  }
}

async function visitorOn(time, options = {}) {
  const visitor = await newVisitor(browser, { timezoneId: "Europe/Berlin", ...options });
  await visitor.context.clock.setFixedTime(time);
  return visitor;
}

test("a wrong move is refuted, the right line solves, and the level remembers it", async () => {
  const { page, errors } = await newVisitor(browser);
  const judge = new SolverJudge(await loadPuzzle("3-1"));
  const { solver, start, aim } = judge;
  const wrong = solver
    .moves(start)
    .find((point) => ![aim, "ko"].includes(finish(solver.fate(start.play(point)))));
  await page.goto(`${site.url}/puzzles/3-1`);
  await cell(page, wrong).click();
  await message(page, /That fails.*The group/s);
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, "Try again").click();
  await solve(page, "3-1");
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await page.getByText("Puzzle 3-2").last().waitFor();
  await page.getByRole("link", { name: "All puzzles" }).click();
  await page.getByRole("link", { name: "Puzzle 3-1, solved" }).waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
});

test("the seventh day in a row, finished after midnight, earns the achievement", async () => {
  const { page, context } = await visitorOn("2026-12-21T22:58:00Z");
  const days = ["15", "16", "17", "18", "19", "20"].map((day) => `2026-12-${day}`);
  await page.goto(`${site.url}/healthz`);
  await page.evaluate(
    (value) => localStorage.setItem("hinoki:progress", JSON.stringify({ version: 1, value })),
    { puzzles: [], days, lessons: [], achievements: [] },
  );
  await page.goto(`${site.url}/puzzles/daily`);
  await page.getByText("6 days in a row").waitFor();
  await context.clock.setFixedTime("2026-12-21T23:03:00Z");
  await solve(page, dailyPuzzleId("2026-12-21"));
  await page.getByText("7 days in a row").waitFor();
  await page.getByText("A week of puzzles").first().waitFor();
  expect(await page.getByRole("link", { name: "Put it on your page" }).getAttribute("href")).toBe(
    "/share?daily",
  );
});

test("a solution shown in the Embed page's preview does not count on a small phone on the next day", async () => {
  const desk = await visitorOn("2026-12-20T12:00:00Z");
  await desk.page.request.post(`${site.url}/api/guest`, { headers: { origin: site.url } });
  await desk.page.goto(`${site.url}/share?puzzle=${dailyPuzzleId("2026-12-21")}`);
  const sent = desk.page.waitForResponse((answer) => answer.request().postData()?.includes("revealed"));
  await button(desk.page, "Show solution").click();
  await sent;

  const { page, context } = await visitorOn("2026-12-21T12:00:00Z", {
    ...PHONE,
    viewport: { width: 320, height: 640 },
  });
  await context.addCookies(await desk.context.cookies());
  await desk.context.close();
  await page.goto(`${site.url}/puzzles/daily`);
  await page.getByText("You have seen this solution").waitFor();
  await solve(page, dailyPuzzleId("2026-12-21"));
  await message(page, "That is it");
  await page.getByText("0 days in a row").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("the Embed page's preview hears of a solution that another tab has shown", async () => {
  const { page, context } = await newVisitor(browser);
  await page.goto(`${site.url}/share?puzzle=1-1`);
  await page.getByRole("grid").waitFor();
  const other = await context.newPage();
  await other.goto(`${site.url}/puzzles/1-1`);
  await button(other, "Show solution").click();
  await other.close();
  await solve(page, "1-1");
  await message(page, /That is it.*this try does not count/s);
  await context.close();
});

test("a daily page that was left open overnight turns to the new day before it takes a move", async () => {
  const { page, context } = await visitorOn("2026-12-20T21:00:00Z");
  await page.goto(`${site.url}/puzzles/daily`);
  await page.getByRole("grid").waitFor();
  await context.clock.setFixedTime("2026-12-21T07:00:00Z");
  await page.locator("go-puzzle [part=title]").click();
  await page.locator("go-puzzle [part=caption]", { hasText: "21" }).waitFor();
  await solve(page, dailyPuzzleId("2026-12-21"));
  await page.getByText("1 day in a row").waitFor();
});

test("a small phone held sideways shows the whole board and the task", async () => {
  const { page } = await newVisitor(browser, { ...PHONE, viewport: { width: 568, height: 320 } });
  await page.goto(`${site.url}/puzzles/5-7`);
  await cell(page, "T1").waitFor();
  for (const part of [cell(page, "T1"), page.locator("go-puzzle [part=message]")]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(320);
  }
});
