import { writeSgf } from "@hinoki-go/rules/sgf";
import { createEngine } from "../api/engine.js";
import type { Mistake, Review } from "../review/types.js";
import { type Command, readArguments, timeFlag, wholeNumberFlag } from "./command.js";
import { hideProgress, showProgress } from "./progress-bar.js";
import { readRecordFile } from "./record-file.js";

const BARS = "▁▂▃▄▅▆▇█";
const CURVE_COLUMNS = 72;

function curveOf(winRate: number[]): string {
  const columns = Math.min(CURVE_COLUMNS, winRate.length);
  return Array.from({ length: columns }, (_, column) => {
    const chance = winRate[Math.round((column * (winRate.length - 1)) / (columns - 1))];
    return BARS[Math.round(chance * (BARS.length - 1))];
  }).join("");
}

function lineOf({ move, color, played, better, cost, points, continuation }: Mistake): string {
  const chance = Math.round(cost * 100);
  const loss = `${chance > 0 ? `${chance}% and ` : ""}${points.toFixed(1)} points`;
  const then = continuation.length > 1 ? `, then ${continuation.slice(1).join(" ")}` : "";
  return `  Move ${move}, ${color} ${played}, cost ${loss}. Better: ${better}${then}.`;
}

export function describeReview({ winRate, mistakes, scoreMistakes }: Review): string {
  const heading = `Black's chance of winning, from the start to move ${winRate.length - 1}:`;
  const lines = [heading, `  ${curveOf(winRate)}`, ""];
  if (mistakes.length > 0) {
    const count = ["The move", "The two moves", "The three moves"][mistakes.length - 1];
    lines.push(`${count} that cost the most chance of winning:`, ...mistakes.map(lineOf));
  }
  // In a decided game even a blunder costs no chance.
  const byPoints = scoreMistakes
    .filter(({ move }) => !mistakes.some((mistake) => mistake.move === move))
    .slice(0, 3 - mistakes.length);
  if (byPoints.length > 0) lines.push("Costly in points:", ...byPoints.map(lineOf));
  if (mistakes.length + byPoints.length === 0) lines.push("No move stands out as a real mistake.");
  return lines.join("\n");
}

export const review: Command = {
  summary: "Finds the three moves that cost the most in a game.",
  help: `Usage: hinoki-engine review FILE.sgf [OPTIONS]

Draws Black's chance of winning move by move, and names the three moves that cost the most.

  --time SECONDS  The time for the whole game. By default 0.16 s a move, and at most 22 s.
  --game N        Which game of a collection to review. By default the first.
  --json          Prints {"winRate", "score", "mistakes", "scoreMistakes"}.`,

  async run(args) {
    const known = { time: "string", game: "string", json: "boolean" } as const;
    const { flags, positionals } = readArguments(args, known, ["FILE.sgf"]);
    const timeMs = timeFlag(flags.time);
    const records = await readRecordFile(positionals[0]);
    const record = records[(wholeNumberFlag("--game", flags.game, 1, records.length) ?? 1) - 1];
    if (records.length > 1 && !flags.game) {
      console.error(`The file holds ${records.length} games. This is the first; --game chooses another.`);
    }
    const engine = await createEngine({ worker: false });
    try {
      const result = await engine.review(writeSgf([record]), {
        timeMs,
        onProgress: ({ fraction }) => showProgress(fraction),
      });
      hideProgress();
      const rounded = (_: string, value: unknown): unknown =>
        typeof value === "number" ? Number(value.toFixed(4)) : value;
      console.log(flags.json ? JSON.stringify(result, rounded) : describeReview(result));
    } finally {
      engine.dispose();
    }
  },
};
