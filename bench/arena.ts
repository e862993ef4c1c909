// A match between any two GTP programs.
import { parseArgs } from "node:util";
import { Game } from "@hinoki-go/rules";
import { gameToRecord, writeSgf } from "@hinoki-go/rules/sgf";
import { GtpProgram } from "./arena/gtp-program.js";
import { playOpening } from "./arena/opening.js";
import { playGame } from "./arena/play-game.js";
import { fullCommand } from "./arena/players.js";
import { Referee } from "./arena/referee.js";
import { appendResult, readResults, type Result, summarize } from "./arena/results.js";

const USAGE = `Usage: npm run bench -- arena FIRST SECOND --referee COMMAND [OPTIONS]

FIRST and SECOND are GTP commands. "hinoki [FLAGS]" is this checkout's engine, and "novice" the scripted novice.
Each opening is played twice, with the colors swapped. Scoring is by area, with positional superko.

  --referee COMMAND  a third GTP program, which names the dead stones
  --size N           9 by default
  --games N          20 by default
  --komi N           7.5 by default, or 0.5 with a handicap
  --handicap N       the second program takes Black, with this many stones, in every game
  --log FILE         keeps each game, with its SGF; a match with the same log goes on where it stopped
  --end-early N      ends a game once the referee, which must be KataGo, sees a sure win by N points`;

const text = { type: "string" } as const;
const { values, positionals: names } = parseArgs({
  options: {
    referee: text,
    size: text,
    games: text,
    komi: text,
    handicap: text,
    log: text,
    "end-early": text,
  },
  allowPositionals: true,
});
const [size = 9, games = 20, komi, handicap, clearMargin] = (
  ["size", "games", "komi", "handicap", "end-early"] as const
).map((name) => (values[name] === undefined ? undefined : Number(values[name])));
if (names.length !== 2 || !values.referee || !(games >= 1) || Number.isNaN(clearMargin)) {
  console.error(USAGE);
  process.exit(2);
}

const start = Game.start({ size, komi, handicap });
const match = `${names.join(" against ")}, ${size}x${size}, komi ${start.komi}, handicap ${start.handicap}`;
const results = values.log ? readResults(values.log, match) : [];
const [first, second] = names.map((name) => new GtpProgram(fullCommand(name)));
const referee = new Referee(values.referee);

async function playNext(): Promise<Result> {
  const isFirstBlack = !handicap && results.length % 2 === 0;
  const colors = isFirstBlack ? (["black", "white"] as const) : (["white", "black"] as const);
  const players = isFirstBlack ? { black: first, white: second } : { black: second, white: first };
  const opening = playOpening(start, Math.floor(results.length / 2));
  const { winner, by, game, effort } = await playGame(opening, players, referee, clearMargin);
  const points = winner === undefined ? 0.5 : Number(winner === colors[0]);
  const verdict = ["lost", "drew", "won"][2 * points];
  console.error(
    `Game ${results.length + 1}: the first ${verdict} as ${colors[0]} by ${by}, ${game.moveNumber} moves`,
  );
  const [own, other] = colors.map((color) => effort[color]);
  return {
    match,
    points,
    by,
    moves: [own.moves, other.moves],
    cpuSeconds: [own.cpuSeconds, other.cpuSeconds],
    sgf: writeSgf([gameToRecord(game)]),
  };
}

try {
  while (results.length < games) {
    const result = await playNext();
    results.push(result);
    if (values.log) appendResult(values.log, result);
  }
  console.log(summarize(results, names));
} finally {
  for (const program of [first, second, referee]) program.close();
}
