// `npm run bench -- relay`: how soon a move reaches the opponent through the built site, beside one synced write.
import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { startSite } from "../tests/support/site.js";
import { startGame } from "../tests/support/socket-player.js";
import { quantile, timeMove, usage } from "./load/measure.js";

const MOVES = 200;

function timeSyncedWrites(folder: string): number[] {
  const file = openSync(join(folder, "probe"), "w");
  const times = Array.from({ length: MOVES }, () => {
    const began = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fdatasyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  return times;
}

const site = await startSite();
try {
  const game = await startGame(site.url, { size: 19 });
  const before = usage(site);
  const times: number[] = [];
  while (times.length < MOVES) times.push(await timeMove(game));
  const cpu = (usage(site).cpuMs - before.cpuMs) / MOVES;
  await game.close();
  console.log(
    `A move reaches the opponent: median ${quantile(times, 0.5)} ms, p99 ${quantile(times, 0.99)} ms (target: median 20 ms)`,
  );
  console.log(`The server's CPU time for a move: ${cpu.toFixed(1)} ms`);
  console.log(
    `One synced write to the same disk: median ${quantile(timeSyncedWrites(site.dataDir), 0.5)} ms`,
  );
} finally {
  await site.dispose();
}
