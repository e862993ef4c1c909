// The `hinoki-go` command.
import manifest from "../../../package.json" with { type: "json" };
import { Passwords } from "./accounts/passwords.js";
import { databaseErrorIn, type Database } from "./database/database.js";
import { INSTALLATION, openSiteDatabase } from "./installation.js";
import { describeError } from "./log.js";
import { banPlayer, resetPassword, unbanPlayer } from "./operator/accounts.js";
import { backUp } from "./operator/backup.js";
import { addBot, withdrawBot } from "./operator/bots.js";
import { cancelGame } from "./operator/cancel-game.js";
import { OperatorError } from "./operator/operator-error.js";
import { restore } from "./operator/restore.js";
import { start } from "./operator/start.js";
import { readSettings, type Settings } from "./settings.js";

const HELP = `Usage: hinoki-go [COMMAND]

  start                 Run the site (the default)
  backup FOLDER         Write a backup into a new folder, also while the site runs
  restore FOLDER        Fill an empty data folder from a backup
  ban NAME              Shut a player out, and resign their games
  unban NAME            Let a banned player back in
  reset-password NAME   Give a player a new password, and print it
  cancel-game ID        End an open game without a result, and give the stakes back
  add-bot NAME          Make an account for a program, or renew its token, and print the token
  withdraw-bot NAME     Withdraw a program's token
  bot --site URL        Put a program in a site's lobby, with its token in HINOKI_TOKEN
    --gtp COMMAND       The GTP program to run; without it, Hinoki's own engine plays
    --level LEVEL       For the own engine: beginner, easy, medium or strong (the default)
    --rank RANK         The rank to show, such as 12k; the own engine also plays at it
    --sizes SIZES       The boards that it plays on (9,13,19)
    --max-handicap N    The most handicap stones (9)
    --min-seconds N     The least time that a clock must leave for each move (2)
    --patience SECONDS  After how long without an answer the program counts as hung (120)
    --lang LANGUAGE     The language of its chat: en (the default) or de
  diagram FILE          Draw a record as numbered figures
    --out FILE          The picture to write: NAME.svg or NAME.png
    --moves MOVES       1-50, 51-, 7 for the position after that move, last, or all (the default)
    --style STYLE       teahouse (the default), moon-garden, or print for black and white
    --coordinates       Letters and numbers around the board
    --game N            Which game of a file with several
    --font FILE         For a PNG: a font for scripts other than Latin, Greek and Cyrillic
  --help, --version

Settings, from the environment:
  PORT, HOST            Where to listen (3000, 127.0.0.1)
  DATA_DIR              The folder of the database and the running games (./data)
  PUBLIC_URL            The address that visitors use, such as https://go.example.org
  PROXIES               How many reverse proxies stand in front (1 if on this machine, else 0)
  DATABASE_URL          Another database file, or a libSQL server
  ROOMS_URL             Rooms that run elsewhere
  ROOMS_PORT            A fixed loopback port for the site's own rooms, for a second site's ROOMS_URL
  ROOMS_SECRET          The secret that site and rooms share (made at the first start)`;

type OperatorCommand = (settings: Settings, argument: string) => Promise<string>;

function onDatabase(work: (db: Database, argument: string) => Promise<string>): OperatorCommand {
  return async ({ databaseUrl }, argument) => {
    const db = await openSiteDatabase(databaseUrl);
    return work(db, argument).finally(() => db.close());
  };
}

const COMMANDS = new Map<string, OperatorCommand>([
  ["backup", backUp],
  ["restore", (settings, folder) => restore(settings, folder, INSTALLATION)],
  ["cancel-game", onDatabase(cancelGame)],
  ["ban", onDatabase(banPlayer)],
  ["unban", onDatabase(unbanPlayer)],
  ["add-bot", onDatabase((db, name) => addBot(db, name, new Passwords()))],
  ["withdraw-bot", onDatabase(withdrawBot)],
  ["reset-password", onDatabase((db, name) => resetPassword(db, name, new Passwords()))],
]);

async function run([name = "start", ...rest]: string[]): Promise<number> {
  const command = COMMANDS.get(name);
  if (name === "help" || [name, ...rest].some((word) => word === "--help" || word === "-h"))
    console.log(HELP);
  else if (name === "--version") console.log(manifest.version);
  else if (name === "start" && rest.length === 0) await start(readSettings(process.env));
  else if (name === "diagram")
    console.log(await (await import("./pictures/diagram-command.js")).diagram(rest, console.error));
  else if (name === "bot") await (await import("./bridge/bot-command.js")).bot(rest, process.env);
  else if (command && rest.length === 1) console.log(await command(readSettings(process.env), rest[0]));
  else {
    console.error(HELP);
    return 2;
  }
  return 0;
}

function explain(error: unknown): number {
  const expected = error instanceof OperatorError || (error instanceof Error && "syscall" in error);
  console.error(`hinoki-go: ${expected && !databaseErrorIn(error) ? error.message : describeError(error)}`);
  return 1;
}

const status = await run(process.argv.slice(2)).catch(explain);
// An idle connection to a push service would keep the process alive.
process.stdout.write("", () => process.exit(status));
