import { expect, onTestFinished, test } from "vitest";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";

test("a link to a game, a puzzle or a record previews with its own position", async () => {
  const site = await startSite();
  onTestFinished(() => site.dispose());
  const previewOf = async (path) => {
    const [, address] = /property="og:image" content="([^"]+)"/.exec(
      await (await fetch(site.url + path)).text(),
    );
    const answer = await fetch(address.replaceAll("&amp;", "&"), { redirect: "manual" });
    const png = Buffer.from(await answer.arrayBuffer());
    expect([answer.status, png.readUInt32BE(16), png.readUInt32BE(20)], path).toEqual([200, 1200, 630]);
    return png.toString("base64");
  };
  const game = await startGame(site.url);
  await game.play("E5", "C3");
  const paths = [
    "/",
    "/puzzles/daily",
    `/game/${game.id}`,
    `/game/${game.id}?move=1`,
    "/embed/board?sgf=(;B[pd])",
  ];
  const pictures = await Promise.all(paths.map(previewOf));
  expect(new Set(pictures).size).toBe(paths.length);
  expect((await previewOf(`/game/${game.id}?move=2`)) === pictures[2]).toBe(true);
  await game.close();
});
