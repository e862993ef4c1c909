import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { install, outsideFolder, pack, ROOT } from "./installed.js";

const outside = outsideFolder();
afterAll(() => rmSync(outside, { recursive: true }));

const tarball = ["tarball", () => pack(".", outside)];
// This installs the last commit and builds it from nothing, for which CI has no time.
const git = ["git", () => `git+${pathToFileURL(ROOT).href}`];

test.each(process.env.HINOKI_FROM_GIT ? [tarball, git] : [tarball])(
  "the site runs outside the checkout, installed from its %s",
  async (name, source) => {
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
      // The renderer and its font come with the package, and text shows.
      const preview = await fetch(`${site.url}/pictures/game/${game.id}.png`, { redirect: "manual" });
      expect(preview.headers.get("content-type")).toBe("image/png");
      await game.close();
      const drawn = ["A", "B"].map((label) => {
        writeFileSync(join(folder, "game.sgf"), `(;SZ[9]LB[ee:${label}])`);
        execFileSync("node_modules/.bin/hinoki-go", ["diagram", "game.sgf", "--out", "game.png"], {
          cwd: folder,
        });
        return readFileSync(join(folder, "game.png"));
      });
      expect(drawn[0].equals(drawn[1])).toBe(false);
    } finally {
      await site.dispose();
    }
  },
);
