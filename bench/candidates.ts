// How soon <go-review> shows candidates after a step in a real 19×19 game, while it is still reviewing the game.
import { dirname } from "node:path";
import { launchBrowser, newVisitor } from "../tests/support/browser.js";
import { SITE_COMMAND } from "../tests/support/site.js";
import { startStaticHost } from "../tests/support/static-host.js";
import { quantile } from "./load/measure.js";
import { realGames } from "./real-games.js";

const FIRST_MOVE = 60;
const STEPS = 20;
const PAUSE_MS = 300;

// As text, since the TypeScript loader adds calls to functions that the page does not have.
const measure = `(async () => {
  await customElements.whenDefined("go-review");
  const review = document.querySelector("go-review");
  const shown = async (move) => {
    review.move = move;
    await review.updateComplete;
    do await new Promise(requestAnimationFrame);
    while (review.cursor?.game.moveNumber !== move || !review.shadowRoot.querySelector("[part=candidate]"));
  };
  review.sgf = ${JSON.stringify(realGames(1)[0])};
  await shown(${FIRST_MOVE});
  const waits = [];
  while (waits.length < ${STEPS}) {
    await new Promise((done) => setTimeout(done, ${PAUSE_MS}));
    const began = performance.now();
    await shown(${FIRST_MOVE} + waits.length + 1);
    waits.push(performance.now() - began);
  }
  return waits;
})()`;

const [browser, host] = await Promise.all([launchBrowser(), startStaticHost(dirname(SITE_COMMAND))]);
try {
  const { page } = await newVisitor(browser);
  await page.goto(host.page('<script type="module" src="/embed/hinoki.js"></script><go-review></go-review>'));
  const waits = await page.evaluate<number[]>(measure);
  console.log(
    `Candidates on the board after a step: median ${quantile(waits, 0.5).toFixed(0)} ms, at most ${quantile(waits, 1).toFixed(0)} ms`,
  );
} finally {
  host.close();
  await browser.close();
}
