import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityViolations, cell, launchBrowser, newVisitor } from "../support/browser.js";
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

test("axe finds nothing in a full viewer, an error or a board to play on, in either theme and language", async () => {
  const { page, errors } = await newVisitor(browser);
  const boards = ['theme="teahouse" lang="en"', 'theme="moon-garden" lang="de"'].flatMap((look) =>
    [`sgf="${RECORD}"`, 'sgf="nonsense" size="2"', 'size="5" interactive'].map(
      (kind) => `<go-board ${look} ${kind}></go-board>`,
    ),
  );
  await host.show(page, boards.join(""), "go-board{width:300px;display:inline-block}");
  await page.getByText("Aiko").last().click();
  expect(await accessibilityViolations(page)).toEqual([]);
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
