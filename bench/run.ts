// `npm run bench` runs the short benchmarks. `npm run bench -- NAME [OPTIONS]` runs one, short or long.
// `--data FOLDER` says where real records are.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

interface Benchmark {
  about: string;
  /** Takes minutes or needs options, so it runs only when it is named. */
  long?: boolean;
}

/** Each is the file `NAME.ts` beside this one. */
const BENCHMARKS: Record<string, Benchmark> = {
  replay: { about: "replaying 19×19 games with legality checks, beside WGo" },
  sgf: { about: "reading SGF, beside WGo and Sabaki" },
  record: { about: "edits and jumps in a record of 50,000 nodes" },
  figures: { about: "a 19×19 figure as SVG, and a link's preview as PNG" },
  board: { about: "showing a move on a full board, and drawing fifty boards" },
  arena: { about: "a match between two GTP programs", long: true },
  ladder: { about: "games between the ranks, with and without handicap", long: true },
  ranks: { about: "how often amateurs and the rungs of their ranks find the network's move", long: true },
  sabaki: { about: "our GTP analysis, read by the parser in Sabaki's source", long: true },
  playouts: { about: "playouts a second in search, beside Pachi if its command is given" },
  engine: { about: "the download of the engine, and how soon it obeys an abort" },
  analysis: { about: "visits with one and two workers in a browser, and the first candidates after a step" },
  candidates: { about: "how soon the analysis board shows candidates after a step" },
  "engine-memory": { about: "memory in a 19×19 game at Strong, with pondering", long: true },
  "dead-stones": { about: "dead stones named exactly right in finished games", long: true },
  solver: { about: "life-and-death problems solved, beside tsumego.js if its folder is given", long: true },
  "puzzle-replies": { about: "how soon a puzzle answers a move, in a browser" },
  "puzzle-rating": { about: "how far the puzzle rating of simulated players is from their skill" },
  review: { about: "how closely the review agrees with KataGo", long: true },
  "review-time": { about: "how long a review takes in a browser" },
  coach: { about: "the review and its coach on amateurs' games, against KataGo's b28", long: true },
  relay: { about: "how soon a move, stored first, reaches the opponent" },
  study: { about: "joining a study of 5,000 nodes, and an edit reaching 1,000 viewers" },
  challenge: { about: "how soon a challenge shows on the puzzle page" },
  load: { about: "500 games at once, 1,000 spectators, and 1,000 people in the lobby", long: true },
  bridge: { about: "20 games between GNU Go and our engine, through two bridges", long: true },
  archive: { about: "My games, a player's page and the leaderboard with a million games", long: true },
  downloads: { about: "what a page loads for each element, and for the start page" },
  network: { about: "the network's download, speed and agreement with strong players" },
};

function run(name: string, options: string[]): boolean {
  const script = join(import.meta.dirname, `${name}.ts`);
  return (
    spawnSync(process.execPath, [...process.execArgv, script, ...options], { stdio: "inherit" }).status === 0
  );
}

const words = process.argv.slice(2);
if (words.includes("--data")) process.env.HINOKI_DATA = words.splice(words.indexOf("--data"), 2)[1] ?? "";
const [asked, ...options] = words;
if (asked === undefined) {
  for (const [name, { about, long }] of Object.entries(BENCHMARKS)) {
    console.log(`\n## ${name}: ${about}`);
    if (long) console.log(`Long: run it with \`npm run bench -- ${name}\`.`);
    else if (!run(name, [])) process.exitCode = 1;
  }
} else if (Object.hasOwn(BENCHMARKS, asked)) {
  process.exitCode = run(asked, options) ? 0 : 1;
} else {
  console.error(`There is no benchmark "${asked}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exitCode = 2;
}
