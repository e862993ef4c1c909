import { afterAll, beforeAll, expect, test } from "vitest";
import { cell, launchBrowser, newVisitor, PHONE } from "../support/browser.js";
import { startHost } from "./testing/host-page.js";

let browser, host;

beforeAll(async () => {
  [browser, host] = await Promise.all([launchBrowser(), startHost()]);
});
afterAll(async () => {
  host.close();
  await browser.close();
});

const RECORD = "(;SZ[5]PB[Aiko]PW[Bruno]C[Look.]AB[zz](;B[cc])(;B[bb]))(;SZ[9])";

test("a visitor tabs to the board, plays by keyboard alone, and tabs on", async () => {
  const { page, errors } = await newVisitor(browser);
  await host.show(page, '<go-board size="9" interactive></go-board><button>After</button>');
  for (const key of ["Tab", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("c3\n");
  await cell(page, "E6, black").waitFor();
  await cell(page, "C3, white").waitFor();
  await page.keyboard.press("Tab");
  expect(await page.evaluate("document.activeElement.textContent")).toBe("After");
  expect(errors).toEqual([]);
});

test("a page's aggressive styles change no pixel of it", async () => {
  const { page } = await newVisitor(browser);
  const picture = async (css: string) => {
    await host.show(page, `<go-board coordinates sgf="${RECORD}"></go-board>`, `go-board{width:320px}${css}`);
    return page.locator("go-board").screenshot();
  };
  const plain = await picture("");
  const restyled =
    await picture(`*{color:red!important;font:italic 900 40px/3 monospace!important;letter-spacing:4px;
    word-spacing:1em;text-transform:uppercase;text-indent:2em;text-shadow:2px 2px blue;white-space:pre;text-align:right}
    go-board{direction:rtl}html,body,main{white-space:normal;text-indent:0}canvas,div,button,p{display:none!important}`);
  expect(restyled.equals(plain)).toBe(true);
});

test("with forced colours, black and white stones stay apart, and have an outline", async () => {
  const { page } = await newVisitor(browser, { forcedColors: "active", colorScheme: "dark" });
  await host.show(page, '<go-board sgf="(;SZ[3]AB[aa]AW[cc])"></go-board>');
  const redAt = (point: string, across: number) =>
    page.locator("[part=stones]").evaluate(
      (canvas: HTMLCanvasElement, [at, offset]) => {
        const [cell, whole] = [
          document.querySelector("go-board")!.pointRect(at)!,
          canvas.getBoundingClientRect(),
        ];
        const [x, y] = [cell.left - whole.left + cell.width * offset, cell.top - whole.top + cell.height / 2];
        return canvas.getContext("2d")!.getImageData(x, y, 1, 1).data[0];
      },
      [point, across] as const,
    );
  await expect.poll(() => redAt("C1", 0.4), { timeout: 30_000 }).toBe(255);
  expect([await redAt("A3", 0.4), await redAt("A3", 0.04)]).toEqual([0, 255]);
});

test.each([
  ["no-preference", true],
  ["reduce", false],
] as const)("with motion set to %s, a stone settles: %s", async (reducedMotion, settles) => {
  const { page } = await newVisitor(browser, { reducedMotion });
  await host.show(page, '<go-board size="5" interactive></go-board>');
  await page.evaluate("window.frames_ = 0; window.requestAnimationFrame = () => ++window.frames_");
  await cell(page, "C3").dispatchEvent("click");
  expect((await page.evaluate("window.frames_")) !== 0).toBe(settles);
});

const ALL_ELEMENTS = '<script type="module" src="/embed/hinoki.js"></script>';

test.each([
  ["<go-game></go-game>", "status"],
  ["<go-lesson></go-lesson>", "prompt"],
  ['<go-review sgf="(;SZ[5];B[cc])"></go-review>', "curve"],
])("on a small phone held sideways, %s shows its whole board with the %s beside it", async (markup, part) => {
  const { page, context } = await newVisitor(browser, { ...PHONE, viewport: { width: 568, height: 320 } });
  await host.show(page, ALL_ELEMENTS + markup);
  await cell(page, "A1").waitFor();
  const board = await page.locator("go-board").boundingBox();
  expect(board.height).toBeGreaterThan(260);
  expect(board.y + board.height).toBeLessThanOrEqual(320);
  expect((await page.locator(`[part=${part}]`).boundingBox()).x).toBeGreaterThan(board.x + board.width);
  await context.close();
});

test("with reduced motion, a captured stone is in the lid without a flight", async () => {
  const { page, context } = await newVisitor(browser, { reducedMotion: "reduce" });
  await host.show(page, `${ALL_ELEMENTS}<go-game size="5"></go-game>`);
  await page.evaluate("Element.prototype.animate = () => { throw new Error('It moves.'); }; 0");
  for (const point of ["A2", "A1", "B1"]) await cell(page, point).click();
  await page.locator(".player.black .captures").getByText("1").waitFor();
  await context.close();
});
