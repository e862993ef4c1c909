// A blog that copied the first release's scripts still shows the games of this build.
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cell, launchBrowser, newVisitor } from "../../support/browser.js";
import { startSite } from "../../support/site.js";
import { startGame } from "../../support/socket-player.js";
import { startStaticHost } from "../../support/static-host.js";

let site, browser, blog;

beforeAll(async () => {
  [site, browser, blog] = await Promise.all([startSite(), launchBrowser(), startStaticHost()]);
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "go-game.frozen.js")],
    bundle: true,
    format: "esm",
    write: false,
    external: ["left-out"],
  });
  blog.file("go-game.js", outputFiles[0].text);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close(), blog?.close()]));

test("the first release's live embed follows a game to its count, and replays it", async () => {
  const game = await startGame(site.url, { kind: "friendly" });
  await game.play("E5", "C3");
  const { page, errors } = await newVisitor(browser);
  const watch = (id) =>
    page.goto(
      blog.page(`<script type="module" src="go-game.js"></script>
        <go-game live="${site.url}/game/${id}"></go-game>`),
    );
  const says = (text) => page.locator("[part=status]").getByText(text).first().waitFor();

  await watch("featured");
  await cell(page, "C3, white").waitFor();
  const clock = await page.getByRole("timer", { name: game.players.white.name }).textContent();
  expect(clock).toMatch(/^\s*(10|9):\d\d\s*$/);

  game.white.send({ type: "offer", offer: "undo" });
  await says("asks to take back a move");
  game.black.send({ type: "accept", offer: "undo" });
  await cell(page, "C3, empty").waitFor();
  await game.black.until(() => game.black.match.game.moveNumber === 1);
  await game.play("G7", "pass", "pass");
  for (const player of [game.black, game.white]) player.send({ type: "propose", dead: [] });
  await game.black.until(() => game.black.match.marking?.fallback);
  game.black.send({ type: "flip", point: "G7" });
  await page.locator('[role=gridcell][aria-label^="G7, white"][aria-label*=dead]').waitFor();
  for (const player of [game.black, game.white]) player.send({ type: "confirm", dead: ["G7"] });
  await says(`${game.players.black.name} wins`);
  await says("73.5");

  await game.black.next("settled");
  await watch(game.id);
  await says("73.5");
  await cell(page, "E5, black").waitFor();
  expect(errors).toEqual([]);
  await game.close();
});
