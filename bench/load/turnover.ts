import { setTimeout as sleep } from "node:timers/promises";
import { workerdOf } from "../../tests/support/processes.js";
import type { Site } from "../../tests/support/site.js";
import { keepPinging, timeMove, usage } from "./measure.js";
import { openGame } from "./open-games.js";
import type { RoomClient } from "../../tests/support/socket-player.js";

const MOVE_EVERY_MS = 2000;
const [SHORTEST, LONGEST] = [20, 250];
/** Until then memory may grow: a room outlasts its game by as long. */
const WARM_UP_MINUTES = 15;

/** Keeps `count` games running, each followed by one between two new guests, and prints the memory every minute. */
export async function loadWithTurnover(site: Site, count: number, minutes: number): Promise<string> {
  const clients: RoomClient[] = [];
  const stopPinging = keepPinging(clients);
  const workerd = workerdOf(site.process.pid)?.pid;
  let [ended, errors, isOver] = [0, 0, false];

  async function playGame(table: number): Promise<void> {
    const game = await openGame(site);
    [clients[2 * table], clients[2 * table + 1]] = [game.black, game.white];
    try {
      for (let left = SHORTEST + Math.random() * (LONGEST - SHORTEST); left > 0 && !isOver; left--)
        await Promise.all([timeMove(game), sleep(MOVE_EVERY_MS)]);
      game.black.send({ type: "resign" });
      await game.white.next("settled");
      ended++;
    } finally {
      await game.close();
    }
  }
  const playing = Array.from({ length: count }, async (_, table) => {
    await sleep((table * 60_000) / count);
    while (!isOver)
      await playGame(table).catch((error: unknown) => sleep(1000, console.error(++errors, error)));
  });

  const samples: number[] = [];
  for (let minute = 1; minute <= minutes; minute++) {
    await sleep(60_000);
    const { rssMb, byProcess, cpuMs } = usage(site);
    samples.push(rssMb);
    console.log(
      `Minute ${minute}: ${ended} games ended, ${byProcess} = ${rssMb} MB, ${Math.round(cpuMs / 1000)} s of CPU`,
    );
  }
  isOver = true;
  await Promise.all(playing);
  stopPinging();

  const wasRestarted = workerdOf(site.process.pid)?.pid !== workerd;
  if (wasRestarted || errors > 0) process.exitCode = 1;
  const meanAround = (minute: number): number => {
    const near = samples.slice(Math.max(0, minute - 5), minute);
    return Math.round(near.reduce((sum, each) => sum + each, 0) / near.length);
  };
  const early = Math.min(minutes, WARM_UP_MINUTES + 5);
  return (
    `${ended} games, ${errors} errors, ${wasRestarted ? "a" : "no"} restart of the rooms: ` +
    `${meanAround(early)} MB in the five minutes up to minute ${early}, ${meanAround(minutes)} MB in the last five`
  );
}
