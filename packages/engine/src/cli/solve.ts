import type { Size } from "@hinoki-go/rules";
import { firstStep, writeSgf } from "@hinoki-go/rules/sgf";
import { createEngine } from "../api/engine.js";
import type { Solution } from "../solver/solution.js";
import { choiceFlag, type CliCommand, readArguments, timeFlag, wholeNumberFlag } from "./command.js";
import { hideProgress, showProgress } from "./progress-bar.js";
import { readRecordFile, reportAssumptions } from "./record-file.js";

const RESULTS = { lives: "It lives", dies: "It dies", ko: "It is a ko" };
const UNKNOWN = {
  time: "Unknown: the time ran out. --time gives it more.",
  "too-large": "Unknown: the group has too much room. The solver reads regions of up to 31 points.",
};

function verdictOf({ result, reason = "time", moves, complete, goal }: Solution): string {
  if (result === "unknown") return UNKNOWN[reason];
  if (result === (goal === "kill" ? "lives" : "dies")) return `${RESULTS[result]}, whatever is played.`;
  if (!moves.length) return `${RESULTS[result]} without a move.`;
  const more = complete ? "" : " Not every other move was read out.";
  return `${RESULTS[result]} after ${moves.join(" or ")}.${more}`;
}

function describeSolution(solution: Solution, { width, height }: Size): string {
  const { toPlay, goal, target, region, exits, loose } = solution;
  const task = `${toPlay === "black" ? "Black" : "White"} to ${goal === "kill" ? "kill" : "save"} the chain at ${target}.`;
  const assumption = loose
    ? "The wall has gaps. Assumed: the attacker holds everything outside"
    : "Assumed: the wall is safe, and play stays inside";
  const scope =
    region.length === width * height ? "Proven on the whole board." : `${assumption} ${region.join(" ")}.`;
  return [
    task,
    verdictOf(solution),
    ...(region.length ? ["", scope] : []),
    ...(exits.length ? [`A defending stone on ${exits.join(" or ")} has got out.`] : []),
  ].join("\n");
}

export const solve: CliCommand = {
  summary: "Solves a life-and-death problem.",
  help: `Usage: hinoki-engine solve FILE.sgf [OPTIONS]

Proves whether a group lives, dies or depends on a ko, and lists every first move that gets that result.
Seki is life. It solves the position that the record sets up, and says what it assumed.

  --target POINT   A stone of the group. By default a marked stone, or else the group that is shut in.
  --to-play COLOR  black or white. By default the record's PL, or else the color of its first move.
  --time SECONDS   When to give up. By default after 10 s.
  --problem N      Which problem of a collection to solve. By default the first.
  --json           Prints {"result", "moves", "complete", "target", "toPlay", "goal", "region", "exits", "loose"}.`,

  async run(args) {
    const known = {
      target: "string",
      "to-play": "string",
      time: "string",
      problem: "string",
      json: "boolean",
    } as const;
    const { flags, positionals } = readArguments(args, known, ["FILE.sgf"]);
    const toPlay = choiceFlag("--to-play", flags["to-play"], ["black", "white"] as const);
    const timeMs = timeFlag(flags.time);
    const records = await readRecordFile(positionals[0]);
    const record = records[(wholeNumberFlag("--problem", flags.problem, 1, records.length) ?? 1) - 1];
    if (records.length > 1 && !flags.problem) {
      console.error(
        `The file holds ${records.length} problems. This is the first; --problem chooses another.`,
      );
    }
    reportAssumptions(record);
    const engine = await createEngine({ worker: false });
    try {
      const { result, moves, ...rest } = await engine.solve(writeSgf([record]), {
        target: flags.target,
        toPlay,
        timeMs,
        onProgress: ({ fraction }) => showProgress(fraction),
      });
      hideProgress();
      const solution = { result, moves, ...rest };
      console.log(
        flags.json ? JSON.stringify(solution) : describeSolution(solution, firstStep(record).game.position),
      );
    } finally {
      engine.dispose();
    }
  },
};
