// Analysis of a real 19×19 game in Chromium: what a second worker adds, and how soon a step has its candidates.
import { join } from "node:path";
import { gameFromSgf, gameToRecord, writeSgf } from "@hinoki-go/rules/sgf";
import { build } from "esbuild";
import { launchBrowser, newVisitor } from "../tests/support/browser.js";
import { realGames } from "./real-games.js";

const POSITIONS = 20;
const ROUNDS = 3;
const THINK_MS = 3000;

let game = gameFromSgf(realGames(1)[0]);
while (game.moveNumber > 80) game = game.previous!;
const records: string[] = [];
for (; records.length < POSITIONS; game = game.previous!) records.unshift(writeSgf([gameToRecord(game)]));

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, "../packages/engine/src/index.ts")],
  conditions: ["@hinoki-go/source"],
  bundle: true,
  globalName: "hinoki",
  write: false,
});

// As text, since the TypeScript loader adds calls to functions that the page does not have.
const measure = `(async () => {
  const records = ${JSON.stringify(records)};
  const engines = await Promise.all([1, 2].map((workers) => hinoki.createEngine({ workers })));
  const rates = [[], []];
  for (const engine of engines) await engine.analyze("(;SZ[19])", { timeMs: 1000 });
  for (let round = 0; round < ${ROUNDS}; round++) {
    for (const [index, engine] of engines.entries()) {
      // A seed of its own keeps the call from building on an earlier tree.
      const { candidates } = await engine.analyze(records[round * 5], { timeMs: ${THINK_MS}, seed: round });
      rates[index].push(candidates.reduce((sum, { visits }) => sum + visits, 0) / ${THINK_MS / 1000});
    }
  }
  const waits = [];
  for (const record of records) {
    const began = performance.now();
    let wait;
    await engines[0].analyze(record, { timeMs: 300, onProgress: () => (wait ??= performance.now() - began) });
    waits.push(wait);
  }
  return [...rates, waits];
})()`;

const browser = await launchBrowser();
try {
  const { page } = await newVisitor(browser);
  await page.addScriptTag({ content: outputFiles[0].text });
  const [one, two, wait] = ((await page.evaluate(measure)) as number[][]).map(
    (figures) => figures.sort((a, b) => a - b)[figures.length >> 1],
  );
  console.log(
    `Visits a second: ${one.toFixed(0)} with one worker, ${two.toFixed(0)} with two: ${(two / one).toFixed(2)}×`,
  );
  console.log(`The first candidates after a step: median ${wait.toFixed(0)} ms`);
} finally {
  await browser.close();
}
