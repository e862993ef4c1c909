// How closely the review agrees with a judge. The judge's verdicts are slow, so they are kept in a file and reused.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { createEngine } from "@hinoki-go/engine";
import { gameFromSgf } from "@hinoki-go/rules/sgf";
import { judgedCase, plantedCase, unseenGames, WEAK_GAMES, type Case } from "./review/cases.js";
import { Judge } from "./review/judge.js";

const SETS = [
  { board: "9×9", file: "9-weaker", games: 20 },
  { board: "9×9", file: "9-dan", games: 20 },
  { board: "planted", file: "9", games: 35 },
  { board: "19×19", file: "19-1", games: 4 },
  { board: "19×19", file: WEAK_GAMES, games: 4 },
  { board: "planted", file: "19-2", games: 15 },
];

const { values: flags } = parseArgs({
  options: {
    judge: { type: "string" },
    tuning: { type: "boolean", default: false },
    only: { type: "string" },
    "playouts-a-move": { type: "string" },
    "judge-only": { type: "boolean" },
  },
});

const verdictsFile = `.cache/review-verdicts${flags.tuning ? "-tuning" : ""}.json`;
const sets = SETS.filter(({ board }) => board.startsWith(flags.only ?? ""));

async function casesByFile(): Promise<Record<string, Case[]>> {
  const known = (existsSync(verdictsFile) ? JSON.parse(readFileSync(verdictsFile, "utf8")) : {}) as Record<
    string,
    Case[]
  >;
  if (!flags.judge) {
    if (Object.keys(known).length > 0) return known;
    throw new Error(
      'Give the judge: --judge "katago analysis -model MODEL -config bench/review/katago.cfg".',
    );
  }
  mkdirSync(dirname(verdictsFile), { recursive: true });
  for (const { board, file, games } of sets) {
    if (known[file]?.length >= games) continue;
    const judge = new Judge(flags.judge, parseInt(file));
    const cases: Case[] = (known[file] = []);
    let tried = 0;
    for await (const game of unseenGames(file, flags.tuning)) {
      const made = await (board === "planted" ? plantedCase(judge, game, tried++) : judgedCase(judge, game));
      if (made && cases.push(made) === games) break;
    }
    judge.close();
    writeFileSync(verdictsFile, JSON.stringify(known));
  }
  return known;
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => sum(values) / values.length;

const known = await casesByFile();
if (flags["judge-only"]) process.exit();
const engine = await createEngine({ workers: 1 });
for (const board of new Set(sets.map((set) => set.board))) {
  const cases = sets.filter((set) => set.board === board).flatMap(({ file }) => known[file] ?? []);
  const [chanceGaps, scoreGaps, ourLosses, worstLosses, found]: number[][] = [[], [], [], [], []];
  for (const { sgf, verdicts, blunder } of cases) {
    const { moves } = gameFromSgf(sgf);
    const playouts = flags["playouts-a-move"] ? Number(flags["playouts-a-move"]) * moves.length : undefined;
    const { winRate, score, mistakes } = await engine.review(sgf, { playouts, seed: 1 });
    found.push(Number(mistakes.some(({ move }) => move === blunder)));
    if (!verdicts) continue;
    verdicts.forEach((verdict, turn) => {
      chanceGaps.push(Math.abs(verdict.winRate - winRate[turn]));
      if (turn >= moves.length / 2) scoreGaps.push(Math.abs(verdict.score - score[turn]));
    });
    const losses = moves.map(
      ({ color }, turn) =>
        (color === "black" ? 1 : -1) * (verdicts[turn].winRate - verdicts[turn + 1].winRate),
    );
    ourLosses.push(...mistakes.map(({ move }) => losses[move - 1]));
    worstLosses.push(...losses.sort((a, b) => b - a).slice(0, 3));
  }
  console.log(
    board === "planted"
      ? `Planted blunders among the three: ${sum(found)} of ${cases.length}`
      : `${board}, ${cases.length} games: winning chance off by ${mean(chanceGaps).toFixed(3)}, score by ${mean(scoreGaps).toFixed(1)}; ` +
          `our three lose ${Math.round((100 * sum(ourLosses)) / sum(worstLosses))}% of the judge's worst three`,
  );
}
engine.dispose();
