import { type SgfNode, writeSgf } from "@hinoki-go/rules/sgf";
import { createEngine } from "../api/engine.js";
import { MOST_WORKERS } from "../api/options.js";
import { annotate } from "../review/annotate.js";
import { choiceFlag, type CliCommand, readArguments, timeFlag, wholeNumberFlag } from "./command.js";
import { hideProgress, showProgress } from "./progress-bar.js";
import { readRecordFile, reportAssumptions } from "./record-file.js";
import { reviewWriter } from "./review-output.js";
import { describeReview, WORDING } from "./review-text.js";

async function chosenRecord(path: string, game: string | undefined): Promise<SgfNode> {
  const records = await readRecordFile(path);
  if (records.length > 1 && !game) {
    console.error(`The file holds ${records.length} games. This is the first; --game chooses another.`);
  }
  return records[(wholeNumberFlag("--game", game, 1, records.length) ?? 1) - 1];
}

const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(4)) : value;

export const review: CliCommand = {
  summary: "Finds the three moves that cost the most in a game.",
  help: `Usage: hinoki-engine review FILE.sgf... [OPTIONS]

Draws Black's chance of winning move by move, and names the three moves that cost the most.

  --time SECONDS  The time for each game. By default 0.16 s a move, and at most 22 s.
  --color COLOR   black or white: names only this side's moves.
  --game N        Which game of a collection to review. By default the first.
  --sgf OUT       Writes the games with comments and better moves: into this file, or one each into this folder.
  --threads N     How many cores think together. By default one.
  --json          Prints {"winRate", "score", "mistakes", "scoreMistakes"}; for several files a line each, with "file".`,

  async run(args) {
    const known = {
      time: "string",
      color: "string",
      game: "string",
      sgf: "string",
      threads: "string",
      json: "boolean",
    } as const;
    const { flags, positionals: files } = readArguments(args, known, ["FILE.sgf"], Infinity);
    const timeMs = timeFlag(flags.time);
    const color = choiceFlag("--color", flags.color, ["black", "white"]);
    const workers = wholeNumberFlag("--threads", flags.threads, 1, MOST_WORKERS) ?? 1;
    const write = flags.sgf === undefined ? undefined : await reviewWriter(flags.sgf, files);
    const engine = await createEngine({ worker: workers > 1, workers });
    const isAlone = files.length === 1;

    const reviewFile = async (file: string, index: number): Promise<void> => {
      const record = await chosenRecord(file, flags.game);
      reportAssumptions(record);
      const result = await engine.review(writeSgf([record]), {
        timeMs,
        color,
        onProgress: ({ fraction }) => showProgress((index + fraction) / files.length),
      });
      hideProgress();
      const { winRate, score, mistakes, scoreMistakes } = result;
      const fields = { winRate, score, mistakes, scoreMistakes };
      if (flags.json) console.log(JSON.stringify(isAlone ? fields : { file, ...fields }, rounded));
      else console.log(isAlone ? describeReview(result) : `${file}\n${describeReview(result)}\n`);
      await write?.(index, writeSgf(annotate(record, result, WORDING)));
    };
    try {
      for (const [index, file] of files.entries()) {
        await reviewFile(file, index).catch((error: Error) => {
          if (isAlone) throw error;
          hideProgress();
          console.error(`hinoki-engine: Skipped ${file}. ${error.message}`);
          process.exitCode = 1;
        });
      }
    } finally {
      engine.dispose();
    }
  },
};
