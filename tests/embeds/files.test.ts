import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cell, launchBrowser, newVisitor } from "../support/browser.js";
import { SITE_COMMAND } from "../support/site.js";
import { startStaticHost } from "../support/static-host.js";

const bytes = (text) => Buffer.from(text, "latin1");
const NAME_IN_CP949 = "\xc0\xcc\xbc\xbc\xb5\xb9";
const GIB = bytes(
  `\\HS\n\\[GAMEBLACKNAME=${NAME_IN_CP949}(9D)\\]\n\\GS\nSTO 0 2 1 3 15\nSTO 0 3 2 0 0\n\\GE`,
);
const FILES = {
  "plain.sgf": Buffer.from("(;PB[이세돌];B[dp])"),
  "named.sgf": bytes(`(;CA[CP949]PB[${NAME_IN_CP949}];B[dp])`),
  "game.gib": GIB,
  "game.sgf.gz": gzipSync("(;PB[이세돌];B[dp])"),
  "games.zip": zipSync({ "cut.sgf": bytes("(;C["), "game.gib": GIB }),
};

const folder = mkdtempSync(join(tmpdir(), "hinoki-"));
let browser, host;

beforeAll(async () => {
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
  symlinkSync(join(dirname(SITE_COMMAND), "embed"), join(folder, "embed"));
  [browser, host] = await Promise.all([launchBrowser(), startStaticHost(folder)]);
});
afterAll(async () => {
  await Promise.all([browser?.close(), host?.close()]);
  rmSync(folder, { recursive: true });
});

async function open(markup) {
  const { page, errors } = await newVisitor(browser);
  const readers = [];
  page.on("request", (request) =>
    readers.push(...(request.url().match(/\b(archive|detect-charset|gib|ngf|ugf)(?=-)/g) ?? [])),
  );
  await page.goto(
    host.page(
      `<script type="module" src="/embed/hinoki.js"></script>${markup}`,
      {},
      '<link rel="icon" href="data:,">',
    ),
  );
  return { page, errors, readers };
}

test.each([
  ["plain.sgf", []],
  ["named.sgf", []],
  ["game.gib", ["detect-charset", "gib"]],
  ["game.sgf.gz", ["archive"]],
])("a board shows %s, and downloads only the readers that it needs", async (name, needed) => {
  const { page, errors, readers } = await open(`<go-board src="/${name}" move="last"></go-board>`);
  await cell(page, "D4, black").waitFor();
  await page.getByText("이세돌").first().waitFor();
  expect([readers, errors]).toEqual([needed, []]);
});

test("a review takes an archive from its file picker, and says what it left out", async () => {
  const { page, errors } = await open("<go-review></go-review>");
  await page.locator("input[type=file]").setInputFiles(join(folder, "games.zip"));
  await page.getByText("Left out as unreadable: cut.sgf.").waitFor();
  await page.getByText("이세돌").first().waitFor();
  expect(errors).toEqual([]);
});

test("a board says what it assumed", async () => {
  const { page } = await open('<go-board lang="de" sgf="(;SZ[9]RU[Japanese]RE[W+1.5];B[ee]"></go-board>');
  await page.getByText(/endet vorzeitig.*angenommen wird 6,5/).waitFor();
});
