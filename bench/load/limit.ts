// Thousands of games would take minutes to open, so a few hundred are played ever faster instead. That finds the
// limit on moves, and not the one on memory.
import { setTimeout as sleep } from "node:timers/promises";
import { processTree } from "../../tests/support/processes.js";
import type { Site } from "../../tests/support/site.js";
import type { ScriptedGame } from "../../tests/support/socket-player.js";
import { quantile, timeMove } from "./measure.js";
import { MOVE_EVERY_MS, openGames } from "./open-games.js";

const TARGET_MS = 100;
const STEP_MS = 5000;
/** Moves a second. */
const RATES = [100, 140, 200, 280, 400, 560, 800, 1100, 1600, 2200, 3200];
/** One slow step may be chance. */
const MISSES_IN_A_ROW = 2;

/** CPU time of the site, workerd, and this process with its players. */
function cpuTimes(site: Site): number[] {
  const [server, , workerd] = processTree(site.process.pid);
  const { user, system } = process.cpuUsage();
  return [server.cpuMs, workerd.cpuMs, (user + system) / 1000];
}

/** Each move is timed from when it was due, so a backlog counts. Returns the milliseconds that each took. */
async function playAt(rate: number, games: ScriptedGame[]): Promise<number[]> {
  const times: number[] = [];
  const began = performance.now();
  async function play(game: ScriptedGame, index: number): Promise<void> {
    for (let due = (1000 * index) / rate; due < STEP_MS; due += (1000 * games.length) / rate) {
      await sleep(Math.max(0, began + due - performance.now()));
      const late = Math.max(0, performance.now() - began - due);
      times.push(late + (await timeMove(game)));
      // The players of a game at its usual pace send one ping between them for each move.
      game.black.send({ type: "ping" });
      if (performance.now() - began > 2 * STEP_MS) return;
    }
  }
  await Promise.all(games.map(play));
  return times;
}

export async function findLimit(site: Site, count: number): Promise<string> {
  const { games, stopPinging } = await openGames(site, count);
  stopPinging();
  let [held, misses] = [0, 0];
  for (const rate of RATES) {
    const [before, began] = [cpuTimes(site), performance.now()];
    const times = await playAt(rate, games);
    const lasted = performance.now() - began;
    const [server, workerd, players] = cpuTimes(site).map((ms, at) =>
      ((ms - before[at]) / lasted).toFixed(2),
    );
    const p99 = quantile(times, 0.99);
    console.log(
      `${rate} moves a second, ${Math.round((1000 * times.length) / lasted)} made: median ${quantile(times, 0.5)} ms, ` +
        `p99 ${p99} ms; cores: site ${server}, workerd ${workerd}, players ${players}`,
    );
    if (p99 < TARGET_MS) [held, misses] = [rate, 0];
    else if (++misses === MISSES_IN_A_ROW) break;
  }
  await Promise.all(games.map((game) => game.close()));
  return held === 0
    ? `No step held a p99 of ${TARGET_MS} ms.`
    : `A p99 of ${TARGET_MS} ms held at ${held} moves a second, the pace of ${(held * MOVE_EVERY_MS) / 1000} games.`;
}
