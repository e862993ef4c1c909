// How soon a challenge is on the screen of a player who is on a puzzle's page.
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser, logIn, newVisitor } from "../tests/support/browser.js";
import { startSite } from "../tests/support/site.js";
import { SocketPlayer } from "../tests/support/socket-player.js";
import { quantile } from "./load/measure.js";

const CHALLENGES = 20;

/** Runs in the page: the time of the frame in which a challenge first shows. */
const SHOWN_AT = `window.shownAt = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("lobby-toasts .incoming")) return;
  observer.disconnect();
  requestAnimationFrame(() => resolve(Date.now()));
}).observe(document.body, { childList: true, subtree: true })); undefined`;

const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
try {
  const player = await SocketPlayer.guest(site.url);
  const { context, page } = await newVisitor(browser);
  await logIn(context, site.url, player.cookie);
  const onlooker = await (await SocketPlayer.guest(site.url)).enter("lobby");
  await page.goto(`${site.url}/puzzles/1-1`);
  await page.locator("puzzle-page [role=grid]").waitFor();
  await onlooker.next("people", ({ joined }) => joined.some(({ id }) => id === player.id));

  const times: number[] = [];
  while (times.length < CHALLENGES) {
    const challenger = await (await SocketPlayer.guest(site.url)).enter("lobby");
    await page.evaluate(SHOWN_AT);
    await sleep(100);
    const sentAt = Date.now();
    challenger.send({ type: "challenge", player: player.id });
    times.push((await page.evaluate<number>("shownAt")) - sentAt);
    await challenger.close();
    await page.locator("lobby-toasts .incoming").waitFor({ state: "detached" });
  }
  await onlooker.close();
  console.log(
    `A challenge shows on the puzzle page in ${quantile(times, 0.5)} ms (median), ${quantile(times, 1)} ms at worst`,
  );
} finally {
  await Promise.all([site.dispose(), browser.close()]);
}
