// How long <go-review> takes in a browser over a 19×19 game of 200 moves, the engine's download included.
import { gameFromSgf, gameToRecord, writeSgf } from "@hinoki-go/rules/sgf";
import { launchBrowser, newVisitor } from "../tests/support/browser.js";
import { startSite } from "../tests/support/site.js";
import { realGames } from "./real-games.js";

const MOVES = 200;

let game = realGames(20)
  .map((line) => gameFromSgf(line))
  .find(({ moveNumber }) => moveNumber >= MOVES)!;
while (game.moveNumber > MOVES) game = game.previous!;

const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
try {
  const { page } = await newVisitor(browser);
  await page.goto(`${site.url}/review`);
  await page.getByLabel("Or paste the record").fill(writeSgf(gameToRecord(game)));
  const began = performance.now();
  const seconds = (): string => ((performance.now() - began) / 1000).toFixed(1);
  await page.getByRole("button", { name: "Review" }).click();
  // The board stands at the last move, whose chance is the last to come.
  await page.locator("[part=standing]").getByText("%").waitFor();
  console.log(`The first full curve: ${seconds()} s`);
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  console.log(`The final result: ${seconds()} s`);
} finally {
  await Promise.all([site.dispose(), browser.close()]);
}
