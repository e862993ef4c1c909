import { test } from "vitest";
import { PlainPage, type Driver } from "./plain-page.js";
import type { Site } from "./site.js";
import { startGame } from "./socket-player.js";

/** The journeys that every browser goes through. `started` is asked once the tests run. */
export function testMainJourneys(started: () => { site: Site; driver: Driver }): void {
  const journey = (name: string, go: (page: PlainPage, driver: Driver, url: string) => Promise<void>) =>
    test(name, () => {
      const { site, driver } = started();
      return go(new PlainPage(driver), driver, site.url);
    });

  journey("the computer answers, and the game's review names a mistake", async (page, driver, url) => {
    await driver.goto(`${url}/play?level=easy&size=9`);
    await page.play("A1");
    await page.shows("\\w+, white");
    await page.press("Resign");
    await page.click("[part=status] button, dialog button, [role=alertdialog] button", "^Resign|^Yes");
    await page.press("Review");
    await page.click("[part=mistake]", "Move 1");
    await page.shows("A1.*bad");
  });

  journey("an online game is played to the count", async (page, driver, url) => {
    const game = await startGame(url, { kind: "friendly" });
    await driver.setCookie(url, game.players.black.cookie);
    await driver.goto(`${url}/game/${game.id}`);
    await page.play("E5");
    await game.white.until(() => game.white.match.game.moveNumber === 1);
    await game.white.play("pass");
    await page.find("[part=status]", "passed");
    await page.press("Pass");
    await game.white.until(() => game.white.match.marking);
    game.white.send({ type: "propose", dead: [] });
    await page.press("Count");
    game.white.send({ type: "confirm", dead: [] });
    await page.find("[part=status]", "73\\.5");
    await game.close();
  });

  journey("a lesson is played and a puzzle shows its solution", async (page, driver, url) => {
    await driver.goto(`${url}/learn/1`);
    await page.play("C3");
    await page.shows("C3, black");
    await driver.goto(`${url}/puzzles/daily`);
    await page.press("Show solution");
    await page.shows("\\w+, .*last move");
  });
}
