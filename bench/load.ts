// `npm run bench:load -- [--json] [--games 500] [--moves 250] [--seconds 60] [--crowd 1000] [--present 5000]
//   [--minutes 60] [--only NAME]`
// The built site under load, on loopback. With --json, only the games run, and one line of JSON is printed.
// Presence, turnover and the search for the limit run only when they are named.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startSite, type Site } from "../tests/support/site.js";
import { loadWithLobby, loadWithSpectators } from "./load/crowds.js";
import { loadWithGames } from "./load/games.js";
import { findLimit } from "./load/limit.js";
import { loadWithPresence } from "./load/presence.js";
import { loadWithTurnover } from "./load/turnover.js";
import { usage } from "./load/measure.js";

/** The site renews a large workerd once no live game has run for 30 s, and Node takes longer to shrink its heap. */
const SETTLING_MS = 120_000;

const { values } = parseArgs({
  options: {
    json: { type: "boolean" },
    games: { type: "string", default: "500" },
    moves: { type: "string", default: "250" },
    minutes: { type: "string", default: "60" },
    seconds: { type: "string", default: "60" },
    crowd: { type: "string", default: "1000" },
    present: { type: "string", default: "5000" },
    only: { type: "string" },
  },
});
const [games, seconds, crowd, present] = [values.games, values.seconds, values.crowd, values.present].map(
  Number,
);
const [moves, minutes] = [values.moves, values.minutes].map(Number);

const LOADS: Record<string, (site: Site) => Promise<string>> = {
  async games(site) {
    const idle = usage(site);
    const load = await loadWithGames(site, games, { seconds, longest: moves });
    if (load.errors > 0) process.exitCode = 1;
    if (values.json) return JSON.stringify(load);
    console.log(
      `${games} games, ${load.moves} moves: to the opponent in ${load.medianMs} ms (median), ${load.p99Ms} ms (p99), ` +
        `${load.errors} errors, ${load.rssMb} MB, ${load.cpuShare} of a core`,
    );
    await sleep(SETTLING_MS);
    return `Memory of site + guard + workerd: ${idle.byProcess} MB before the games, ${load.byProcess} MB at their end, ${usage(site).byProcess} MB ${SETTLING_MS / 1000} s later`;
  },
  spectators: (site) => loadWithSpectators(site, crowd),
  lobby: (site) => loadWithLobby(site, crowd),
  presence: (site) => loadWithPresence(site, { present, games, seconds }),
  turnover: (site) => loadWithTurnover(site, games, minutes),
  limit: (site) => findLimit(site, games),
};

const only = values.json ? "games" : values.only;
const inRange = [games, crowd, minutes].every((each) => each >= 1) && moves >= 0 && moves <= 300;
if (!(inRange && seconds >= 5 && present >= 20) || (only && !Object.hasOwn(LOADS, only))) {
  console.error(
    "--games, --crowd and --minutes are at least 1, --moves 0 to 300, --seconds at least 5, --present at least 20, and --only is games, spectators, lobby, presence, turnover or limit.",
  );
  process.exit(2);
}
for (const name of only ? [only] : ["games", "spectators", "lobby"]) {
  const site = await startSite({ ROOMS_SECRET: crypto.randomUUID() });
  try {
    console.log(await LOADS[name](site));
  } catch (error) {
    console.error(site.log.match(/^\S+ error .*/gm)?.join("\n") ?? "");
    throw error;
  } finally {
    await site.dispose();
  }
}
