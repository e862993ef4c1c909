import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cell, launchBrowser, newVisitor } from "../support/browser.js";
import { startStaticHost } from "../support/static-host.js";
import { install, outsideFolder, pack, ROOT, run } from "./installed.js";

const TOOLS =
  `vite@8.4.5 typescript@6.0.3 react@19.3.1 react-dom@19.3.1 @types/react@19.3.4 @types/react-dom@19.3.0 vue@3.5.48
  vue-tsc@3.4.4 @vitejs/plugin-vue@6.1.2 svelte@5.63.0 svelte-check@4.8.2 @sveltejs/vite-plugin-svelte@7.4.0`.split(
    /\s+/,
  );
const PACKAGES = ["rules", "engine", "board-element"];

const outside = outsideFolder();
const apps = join(outside, "apps");
const tarballs = {};
let browser;

beforeAll(async () => {
  for (const name of PACKAGES) tarballs[name] = await pack(`packages/${name}`, outside);
  cpSync(join(import.meta.dirname, "apps"), apps, { recursive: true });
  await install(apps, ...Object.values(tarballs), ...TOOLS);
  browser = await launchBrowser();
});
afterAll(async () => {
  await browser?.close();
  rmSync(outside, { recursive: true });
});

async function visit(folder, address = (host) => `${host.url}/index.html`) {
  const host = await startStaticHost(folder);
  const visitor = await newVisitor(browser);
  visitor.context.on("close", host.close);
  const logged = [];
  visitor.page.on("console", (message) => logged.push(message.text()));
  await visitor.page.goto(address(host));
  return { ...visitor, logged };
}

test.each(PACKAGES)("publint and arethetypeswrong pass %s", async (name) => {
  await run(ROOT, "npx", "publint", "run", tarballs[name], "--strict");
  await run(ROOT, "npx", "attw", tarballs[name], "--profile", "esm-only");
  const files = await run(outside, "tar", "-tzf", tarballs[name]);
  expect(files).toMatch(/package\/README\.md[^]*index\.js\.map|index\.js\.map[^]*package\/README\.md/);
  expect(files).not.toMatch(/\.test\.|testing\//);
});

test.each([
  ["html", ["tsc"]],
  ["react", ["tsc"]],
  ["vue", ["vue-tsc"]],
  ["svelte", ["svelte-check", "--tsconfig", "tsconfig.json"]],
])(
  "an app in %s type-checks, builds, gets a go-move and an answer from the engine",
  async (name, [checker, ...flags]) => {
    const bin = (tool) => join(apps, "node_modules/.bin", tool);
    await run(join(apps, name), bin(checker), ...flags);
    await run(join(apps, name), bin("vite"), "build");
    const { page, context, errors } = await visit(join(apps, name, "dist"));
    await cell(page, "E5").click();
    await page.getByText(/^black E5, then [A-J]\d$/).waitFor();
    expect(errors).toEqual([]);
    await context.close();
  },
);

test("every entry of the elements imports on a server with no DOM", async () => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "packages/board-element/package.json"), "utf8"));
  const imports = Object.keys(exports)
    .filter((entry) => !/\*|\.json$/.test(entry))
    .map((entry) => `await import("@hinoki-go/board-element${entry.slice(1)}");`);
  const script = `${imports.join("")} console.log(typeof (await import("@hinoki-go/board-element")).GoBoard);`;
  expect(await run(apps, "node", "--input-type=module", "--eval", script)).toBe("function\n");
});

test("the cdn folder works from any path of a static host", async () => {
  const markup = `<script type="module" src="/@hinoki-go/board-element/cdn/hinoki.js"></script>
    <go-game size="9" opponent="beginner" color="white"></go-game>`;
  const { page, context, errors } = await visit(join(apps, "node_modules"), (host) => host.page(markup));
  await page.getByRole("gridcell", { name: /^\w+, black/ }).waitFor();
  expect(errors).toEqual([]);
  await context.close();
});

describe("with only the engine and the rules installed", () => {
  const folder = join(outside, "no-bundler");

  beforeAll(async () => {
    mkdirSync(folder);
    cpSync(join(apps, "no-bundler"), folder, { recursive: true });
    await install(folder, tarballs.rules, tarballs.engine);
  });

  test("a Node script plays a game, and exits", async () => {
    expect(existsSync(join(folder, "node_modules/lit"))).toBe(false);
    expect(await run(folder, "node", "play.js")).toMatch(/^\d\d+ moves, (resigned|counted)/);
  });

  test("a Node script analyses a record with two workers", async () => {
    writeFileSync(join(folder, "game.sgf"), "(;SZ[19]KM[7.5];B[pd];W[dp];B[qp];W[dd];B[cc])");
    const lines = (await run(folder, "node", "analyze.js", "game.sgf")).trim().split("\n");
    const visits = (line) => line.match(/\d+(?= visits)/g).reduce((sum, count) => sum + Number(count), 0);
    // One of the two blocks.
    expect(lines.at(-1)).toMatch(/C16|D17/);
    expect(visits(lines.at(-1))).toBeGreaterThan(2 * visits(lines[0]));
  });

  test("a page plays a game", async () => {
    const { context, logged } = await visit(folder);
    await expect.poll(() => logged.join("\n")).toMatch(/^\d\d+ moves, (resigned|counted)/m);
    await context.close();
  });

  test("the command is on the path", async () => {
    expect(await run(folder, "npx", "--no-install", "hinoki-engine", "review", "--help")).toContain(
      "FILE.sgf",
    );
  });
});
