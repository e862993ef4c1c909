import { afterAll, beforeAll, expect, test } from "vitest";
import { cell, launchBrowser, newVisitor, PHONE } from "../support/browser.js";
import { startHost } from "./testing/host-page.js";

let browser, host, page, errors, screen;
const patient = { timeout: 30_000 };

beforeAll(async () => {
  [browser, host] = await Promise.all([launchBrowser(), startHost()]);
  ({ page, errors } = await newVisitor(browser, PHONE));
  screen = await page.context().newCDPSession(page);
});
afterAll(async () => {
  host.close();
  await browser.close();
  expect(errors).toEqual([]);
});

const TALL = "main{height:3000px}";
const loupe = () => page.locator("[part=loupe]");
const moves = () =>
  page.locator("go-board").evaluate((board) => board.shownGame.moves.map(({ point }) => point));
const previews = () =>
  page
    .locator("[aria-label*=proposed]")
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel.split(",")[0]));
const touch = (type: string, ...touchPoints) =>
  screen.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });

async function centre(point: string, across = 0) {
  const { x, y, width } = await page
    .locator("go-board")
    .evaluate((board, at) => board.pointRect(at).toJSON(), point);
  return { x: x + width * (0.5 + across), y: y + width / 2 };
}

async function tap(point: string, across = 0) {
  await touch("Start", await centre(point, across));
  await touch("End");
}

async function drag(from, to) {
  await touch("Start", from);
  for (let step = 1; step <= 6; step++) {
    await touch("Move", {
      x: from.x + ((to.x - from.x) * step) / 6,
      y: from.y + ((to.y - from.y) * step) / 6,
    });
  }
}

test("the loupe is on the screen and clear of the finger, in the middle and at every edge", async () => {
  // An ancestor that clips, and moves what is fixed, must not affect it.
  await host.show(page, "<go-board interactive></go-board>", "main{overflow:hidden;transform:translateX(0)}");
  for (const point of ["K10", "A10", "T10", "K1", "K19", "A19", "T19"]) {
    const finger = await centre(point);
    await touch("Start", finger);
    await loupe().waitFor();
    await expect.poll(previews, patient).toEqual([point]);
    const { x, y, width, height } = await loupe().boundingBox();
    expect(Math.min(x, y, 360 - x - width, 740 - y - height), point).toBeGreaterThanOrEqual(0);
    expect(Math.hypot(x + width / 2 - finger.x, y + height / 2 - finger.y), point).toBeGreaterThan(
      width / 2 + 20,
    );
    if (!point.endsWith("19")) expect(y + height, point).toBeLessThan(finger.y);
    await touch("End");
    await loupe().waitFor({ state: "hidden" });
  }
  expect(await moves()).toEqual([]);
});

test("a second tap places the stone, even one that rolls, and a tap just beside it moves the preview", async () => {
  await host.show(page, '<go-board size="13" interactive></go-board>');
  await tap("D4");
  await tap("E4", -0.42);
  await expect.poll(previews, patient).toEqual(["E4"]);
  await page.getByText("Tap again").waitFor();
  expect(await moves()).toEqual([]);
  await touch("Start", await centre("E4", 0.4));
  await touch("Move", await centre("E4", 0.6));
  await touch("End");
  await expect.poll(moves, patient).toEqual(["E4"]);
  await tap("G7");
  await tap("G7");
  await expect.poll(moves, patient).toEqual(["E4", "G7"]);
});

const set = (properties) =>
  page.locator("go-board").evaluate((board, given) => Object.assign(board, given).updateComplete, properties);

test.each([
  [19, ["D4"]],
  [9, []],
])("on %i lines, a touch that began before the player's turn plays nothing", async (size, previewed) => {
  await host.show(page, `<go-board size="${size}" interactive marking></go-board>`);
  // The browser takes a slow tap for a long press, so the turn comes as the finger lands.
  await page.locator("go-board").evaluate((board) => {
    board.addEventListener("pointerdown", () => (board.marking = false));
    board.addEventListener("click", () => (board.dataset.clicked = ""));
  });
  await page.touchscreen.tap(...Object.values(await centre("D4")));
  await page.locator("[data-clicked]").waitFor();
  expect([await moves(), await previews()]).toEqual([[], previewed]);
});

test("a preview does not outlast the turn", async () => {
  await host.show(page, "<go-board interactive></go-board>");
  await tap("D4");
  await expect.poll(previews, patient).toEqual(["D4"]);
  await set({ toPlay: "white" });
  expect(await previews()).toEqual([]);
  await tap("D4");
  await expect.poll(previews, patient).toEqual(["D4"]);
  expect(await moves()).toEqual([]);
});

test("dragging moves the preview without playing or scrolling, and off the board drops it", async () => {
  await host.show(page, "<go-board interactive></go-board>", TALL);
  await tap("D4");
  await drag(await centre("D4"), await centre("Q16"));
  await touch("End");
  await expect.poll(previews, patient).toEqual(["Q16"]);
  expect([await moves(), await page.evaluate("scrollY")]).toEqual([[], 0]);
  await drag(await centre("Q16"), { x: 200, y: 500 });
  await touch("End");
  await expect.poll(previews, patient).toEqual([]);
  expect(await moves()).toEqual([]);
});

test("on 9×9 one tap places", async () => {
  await host.show(page, '<go-board size="9" interactive></go-board>');
  await tap("C3");
  await cell(page, "C3, black").waitFor();
  expect(await loupe().count()).toBe(0);
});

test.each(["", 'sgf="(;SZ[19];B[aa])"', 'size="9" interactive'])(
  "a swipe over <go-board %s> scrolls the page",
  async (attributes) => {
    await host.show(page, `<go-board ${attributes}></go-board>`, TALL);
    await drag({ x: 180, y: 320 }, { x: 180, y: 60 });
    await touch("End");
    await expect.poll(() => page.evaluate("scrollY"), patient).toBeGreaterThan(100);
    expect(await moves()).toEqual([]);
  },
);
