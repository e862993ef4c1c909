// `npm run bench -- archive [--games N]`: how quickly the built site answers with many games stored.
// The filled database is kept in .cache/, so only the first run takes long.
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { GameList } from "../site/src/api/games.js";
import { startSite } from "../tests/support/site.js";
import { BUSIEST, fillArchive, playersFor } from "./archive/fill.js";

const ROUNDS = 100;
const TARGET_MS = 50;

const games = Number(parseArgs({ options: { games: { type: "string", default: "1000000" } } }).values.games);
const DATA_DIR = resolve(`.cache/archive-${games}`);
const [file, filled] = [join(DATA_DIR, "hinoki.db"), join(DATA_DIR, "filled")];

if (!existsSync(filled)) {
  console.log(`Storing ${games} games…`);
  rmSync(DATA_DIR, { recursive: true, force: true });
  mkdirSync(DATA_DIR, { recursive: true });
  await (await startSite({ DATA_DIR })).stop();
  await fillArchive(file, games);
  writeFileSync(filled, "");
}

const site = await startSite({ DATA_DIR });

async function get<Answer>(path: string): Promise<Answer> {
  const response = await fetch(`${site.url}/api/${path}`);
  if (!response.ok) throw new Error(`${path} got status ${response.status}.`);
  return (await response.json()) as Answer;
}

/** The requests of a player's page, which are those of My games too, one after the other as a browser makes them. */
async function pageOf(name: string, query = ""): Promise<void> {
  await get(`players/${name}`);
  const list = await get<GameList>(`players/${name}/games?limit=30${query}`);
  if (list.games.length === 0) throw new Error(`${name} has no games.`);
}

/** Milliseconds of CPU that the site's process has used, where the system tells. A busy machine does not change it. */
function cpuTime(): number {
  const stat = `/proc/${site.process.pid}/stat`;
  if (!existsSync(stat)) return NaN;
  const [user, system] = readFileSync(stat, "utf8").split(") ")[1].split(" ").slice(11).map(Number);
  return 10 * (user + system);
}

const halfway = 1_600_000_000_000 + games * 30_000;
const LOADS: Record<string, (round: number) => Promise<unknown>> = {
  "My games or a player's page, another player each time": (round) =>
    pageOf(`player${1 + ((round * 199) % (playersFor(games) - 1))}`),
  [`The same for a player with ${games / 20} games, last on the leaderboard`]: () => pageOf(BUSIEST),
  "The same, half-way down their list": () => pageOf(BUSIEST, `&before=${halfway}.0`),
  "The leaderboard, in each order by turns": (round) =>
    get(`leaderboard?order=${["elo", "points", "taler"][round % 3]}`),
  "The featured game": () => get("games/featured"),
};

try {
  console.log(
    `${games} games of ${playersFor(games)} players, ${(statSync(file).size / 1e6).toFixed(0)} MB. Target: ${TARGET_MS} ms.`,
  );
  for (const [name, load] of Object.entries(LOADS)) {
    const times: number[] = [];
    const cpuBefore = cpuTime();
    for (let round = 0; round < ROUNDS; round++) {
      const began = performance.now();
      await load(round);
      times.push(performance.now() - began);
    }
    times.sort((a, b) => a - b);
    const [median, p95] = [0.5, 0.95].map((share) => times[Math.floor(share * ROUNDS)].toFixed(1));
    const cpu = ((cpuTime() - cpuBefore) / ROUNDS).toFixed(1);
    console.log(`${name}: median ${median} ms, p95 ${p95} ms, the site's CPU ${cpu} ms`);
  }
} finally {
  await site.stop();
}
