import { setTimeout as sleep } from "node:timers/promises";
import type { Site } from "../../tests/support/site.js";
import type { ScriptedGame, SocketPlayer } from "../../tests/support/socket-player.js";
import { many, quantile, timeMove, usage } from "./measure.js";
import { MOVE_EVERY_MS, openGames } from "./open-games.js";

interface GamesLoad {
  games: number;
  moves: number;
  medianMs: number;
  p99Ms: number;
  /** Moves that were refused or did not arrive, sockets that closed, and errors in the site's log. */
  errors: number;
  /** The most that all the server's processes held together. */
  rssMb: number;
  /** The same by process, at the end of play. */
  byProcess: string;
  /** The server's CPU time during play, as a share of one core. */
  cpuShare: number;
}

/** Plays rated 19×19 games, a move every five seconds in each from up to move `longest` on, then resigns them and leaves. */
export async function loadWithGames(
  site: Site,
  count: number,
  { seconds, longest }: { seconds: number; longest: number },
  prepare?: (player: SocketPlayer) => Promise<void>,
): Promise<GamesLoad> {
  const { games, clients, stopPinging } = await openGames(site, count, longest);
  const players = games.flatMap((game) => Object.values(game.players));
  if (prepare) await many(players.length, (index) => prepare(players[index]));

  const times: number[] = [];
  let errors = 0;
  const [before, began] = [usage(site), performance.now()];
  async function play(game: ScriptedGame): Promise<void> {
    for (let due = Math.random() * MOVE_EVERY_MS; due < 1000 * seconds; due += MOVE_EVERY_MS) {
      await sleep(Math.max(0, began + due - performance.now()));
      await timeMove(game).then(
        (time) => times.push(time),
        () => errors++,
      );
    }
  }
  let { rssMb } = before;
  const sampler = setInterval(() => (rssMb = Math.max(rssMb, usage(site).rssMb)), 5000);
  await Promise.all(games.map(play));
  clearInterval(sampler);
  const after = usage(site);
  const cpuShare = Math.round((100 * (after.cpuMs - before.cpuMs)) / (performance.now() - began)) / 100;
  errors += clients.filter(({ closeCode }) => closeCode !== undefined).length;

  await many(count, async (index) => {
    games[index].black.send({ type: "resign" });
    await games[index].white.next("settled").catch(() => errors++);
    await games[index].close();
  });
  stopPinging();
  const logged = site.log.match(/^\S+ error .*/gm) ?? [];
  for (const line of logged) console.error(line);
  errors += logged.length;
  const [medianMs, p99Ms] = [0.5, 0.99].map((share) => quantile(times, share));
  return {
    games: count,
    moves: times.length,
    medianMs,
    p99Ms,
    errors,
    rssMb: Math.max(rssMb, after.rssMb),
    byProcess: after.byProcess,
    cpuShare,
  };
}
