import { createEngine } from "../api/engine.js";
import { MOST_PLAYOUTS, MOST_WORKERS } from "../api/options.js";
import { RANKS } from "../api/ranks.js";
import { LEVELS } from "../api/types.js";
import { converse } from "../gtp/answer.js";
import { Session } from "../gtp/session.js";
import {
  choiceFlag,
  type CliCommand,
  readArguments,
  timeFlag,
  UsageError,
  wholeNumberFlag,
} from "./command.js";
import { readRecordFile, reportAssumptions } from "./record-file.js";
import { packageVersion } from "./version.js";

export const gtp: CliCommand = {
  summary: "play through the Go Text Protocol, for Sabaki, GoGui and servers",
  help: `Usage: hinoki-engine gtp [OPTIONS]

Speaks the Go Text Protocol, version 2, on standard input and output. "list_commands" names its commands.

  --level LEVEL    beginner, easy, medium or strong (the default)
  --rank RANK      in place of a level, from ${RANKS[0]} up to ${RANKS.at(-1)}, such as 12k
  --time SECONDS   the longest time for a move; by default 3 on 9x9, 5 on 13x13 and 8 on 19x19
  --playouts N     the most playouts for a move
  --seed N         with --playouts and no time, the same commands get the same answers
  --threads N      how many cores think together; by default one
  --ponder         think during the opponent's turn too
  --capture-dead   capture dead stones before passing, for a count that takes every stone as alive
  --no-resign      play lost games to their end
  --no-network     search by playouts alone`,

  async run(args) {
    const { flags } = readArguments(args, {
      level: "string",
      rank: "string",
      time: "string",
      playouts: "string",
      seed: "string",
      threads: "string",
      ponder: "boolean",
      "capture-dead": "boolean",
      "no-resign": "boolean",
      "no-network": "boolean",
    });
    if (flags.level && flags.rank) throw new UsageError("Give --level or --rank, not both.");
    const moveOptions = {
      level: choiceFlag("--level", flags.level, LEVELS),
      rank: choiceFlag("--rank", flags.rank, RANKS),
      timeMs: timeFlag(flags.time),
      playouts: wholeNumberFlag("--playouts", flags.playouts, 1, MOST_PLAYOUTS),
      captureDead: flags["capture-dead"],
      resign: !flags["no-resign"],
    };
    const seed = wholeNumberFlag("--seed", flags.seed, 0, 2 ** 32 - 1);
    const workers = wholeNumberFlag("--threads", flags.threads, 1, MOST_WORKERS) ?? 1;
    const engine = await createEngine({ seed, workers, network: !flags["no-network"] });
    const settings = {
      moveOptions,
      ponders: flags.ponder === true,
      version: packageVersion(),
      async readRecordFile(path: string) {
        const records = await readRecordFile(path);
        reportAssumptions(records[0]);
        return records;
      },
    };
    const session = new Session(engine, settings);
    try {
      // The network loads now, while no clock is running.
      await engine.estimate(session.game, { playouts: 1 });
      await converse(session, process.stdin.setEncoding("utf8"), (text) => process.stdout.write(text));
    } finally {
      engine.dispose();
    }
  },
};
