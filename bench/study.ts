// `npm run bench -- study [--viewers 1000] [--nodes 5000]`: a study through the built site, on loopback.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { allPoints, Game } from "@hinoki-go/rules";
import { Cursor } from "@hinoki-go/rules/record";
import { toSgfPoint } from "@hinoki-go/rules/sgf";
import { launchBrowser, newVisitor } from "../tests/support/browser.js";
import { startSite } from "../tests/support/site.js";
import { RoomClient, SocketPlayer } from "../tests/support/socket-player.js";
import { createStudy, joinStudy, watchStudy } from "../tests/support/study.js";
import { keepPinging, many, quantile, usage } from "./load/measure.js";

const [EDITS, JOINS, LINE] = [30, 10, 250];

const { values } = parseArgs({
  options: { viewers: { type: "string", default: "1000" }, nodes: { type: "string", default: "5000" } },
});
const [viewers, nodes] = [values.viewers, values.nodes].map(Number);
if (!(viewers >= 1 && viewers < 2000 && nodes >= 1 && nodes < 10_000)) {
  console.error("--viewers is from 1 to 1,999, and --nodes from 1 to 9,999.");
  process.exit(2);
}

/** Variations of 250 legal moves each, with a comment on every tenth. */
function recordOf(count: number): string {
  let sgf = "(;SZ[19]";
  for (let done = 0; done < count;) {
    sgf += "(";
    for (let game = Game.start({ size: 19 }); game.moveNumber < LINE && done < count; done++) {
      const points = allPoints(game.position);
      let point;
      do point = points[Math.floor(Math.random() * points.length)];
      while (game.refusal(point));
      sgf += `;${game.toPlay === "black" ? "B" : "W"}[${toSgfPoint(point, game.position)}]`;
      if (done % 10 === 0) sgf += `C[${"A sentence on this move. ".repeat(6)}]`;
      game = game.force(point);
    }
    sgf += ")";
  }
  return `${sgf})`;
}

/** From a first visit's navigation until the presenter's stones are on the board. */
async function timePage(url: string): Promise<string> {
  const browser = await launchBrowser();
  try {
    const { context, page } = await newVisitor(browser);
    const devTools = await context.newCDPSession(page);
    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.goto(url, { waitUntil: "commit" });
    const stone = page.locator("[role=gridcell][aria-label*=', black']").first();
    const ms = await stone.evaluate(() => performance.now());
    const { metrics } = await devTools.send("Performance.getMetrics");
    const cpu = metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;
    return `${Math.round(ms)} ms, for ${Math.round(cpu)} ms of the main thread's CPU`;
  } finally {
    await browser.close();
  }
}

const site = await startSite();
try {
  const owner = await SocketPlayer.guest(site.url);
  const id = await createStudy(owner, recordOf(nodes), nodes);

  const joins: number[] = [];
  while (joins.length < JOINS) {
    const began = performance.now();
    const watcher = await watchStudy(site.url, id);
    if (!Cursor.open(watcher.record!).to(watcher.focus.node).game.moveNumber) throw new Error("No position.");
    joins.push(performance.now() - began);
    watcher.close();
  }
  console.log(
    `Joining a study of ${nodes} nodes, up to the presenter's position: ${Math.round(joins[0])} ms for the first, ` +
      `who wakes the room, then ${quantile(joins.slice(1), 0.5)} ms (median) (target: 1,000 ms)`,
  );

  console.log(`Its page in Chromium: ${await timePage(`${site.url}/study/${id}`)}`);
  console.log(`Its frame: ${await timePage(`${site.url}/embed/study/${id}`)}`);

  const editor = await joinStudy(owner, id);
  const crowd = await many(viewers, async () => {
    const viewer = await RoomClient.open(site.url, `study/${id}`);
    await viewer.next("study");
    return viewer;
  });
  const stopPinging = keepPinging(crowd);
  const before = usage(site);
  const times: number[] = [];
  while (times.length < EDITS) {
    await sleep(200);
    const arrivals = Promise.all(crowd.map((viewer) => viewer.next("edited")));
    const began = performance.now();
    const node = { id: 1e6 + times.length, parent: nodes, properties: { B: [""], C: [`${times.length}`] } };
    editor.edit([{ type: "add", nodes: [node] }], node.id);
    await arrivals;
    times.push(performance.now() - began);
  }
  const cpu = Math.round((usage(site).cpuMs - before.cpuMs) / EDITS);
  stopPinging();
  editor.close();
  await Promise.all(crowd.map((viewer) => viewer.close()));
  console.log(
    `${viewers} viewers of it all have an edit in ${quantile(times, 0.5)} ms (median), ${quantile(times, 1)} ms at worst, ` +
      `for ${cpu} ms of the server's CPU (target: 250 ms)`,
  );
} finally {
  await site.dispose();
}
