import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { install, outsideFolder, pack, ROOT } from "./installed.js";

const outside = outsideFolder();
afterAll(() => rmSync(outside, { recursive: true }));

test.each([
  ["tarball", () => pack(".", outside)],
  // This installs the last commit, and builds it from nothing.
  ["git", () => `git+${pathToFileURL(ROOT).href}`],
])("the site runs outside the checkout, installed from its %s", async (name, source) => {
  const folder = join(outside, name);
  mkdirSync(folder);
  await install(folder, await source());
  const site = await startSite({}, join(folder, "node_modules/.bin/hinoki-go"));
  try {
    expect(await (await fetch(site.url)).text()).toContain("<hinoki-app>");
    expect((await fetch(`${site.url}/embed/hinoki.js`)).status).toBe(200);
    const game = await startGame(site.url);
    await game.play("E5", "C3");
    expect(game.black.match.game.position.at("C3")).toBe("white");
    await game.close();
  } finally {
    await site.dispose();
  }
});
