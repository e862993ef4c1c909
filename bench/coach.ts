// The review and its coach on amateurs' 19×19 games, against KataGo's b28 network without search.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createEngine, type CoachedMistake, type Coaching } from "@hinoki-go/engine";
import { costliestMoves } from "@hinoki-go/engine/annotate";
import type { Game } from "@hinoki-go/rules";
import { isGoodTry } from "../packages/board-element/src/review/quiz.js";
import { refutationOf } from "../packages/engine/src/coach/testing/referee.js";
import { generateNetwork } from "../packages/engine/src/network/build.js";
import { findGnuGo } from "../tests/support/requirements.js";
import { amateurGames, lossOf, sampledTurns, suspectedMoves, type AmateurGame } from "./review/amateurs.js";
import { Glances } from "./review/glances.js";
import { Tally } from "./review/tally.js";

/** Under the prefix of conda-forge's `katago`. */
const JUDGE = "var/katago/weights/kata1-b28c512nbt-s8209287936-d4596492266.bin.gz";
const SCREEN = "etc/conda/test-files/katago/0/cpp/tests/models/g170e-b10c128-s1141046784-d204142634.bin.gz";
const MARGIN = 2;
const OPENING_MOVES = 30;
/** An opening move is sound if the screening network has it lose less. */
const SOUND_POINTS = 1;
const LOPSIDED = 40;
const CLEAR_LEAD = { least: 11, most: 15 };

const { values: flags } = parseArgs({
  options: {
    katago: { type: "string" },
    verdicts: { type: "string", default: ".cache/verdicts" },
    // A folder for the reviews, so that a run can be resumed. After a change to the engine, give a new one.
    reviews: { type: "string" },
    games: { type: "string", default: "8" },
    playouts: { type: "string", default: "15000" },
    verbose: { type: "boolean", default: false },
    tuning: { type: "boolean", default: false },
  },
});
if (!flags.katago) throw new Error("Give --katago PREFIX, where conda-forge's katago is installed.");
const glancesOf = (model: string): Glances =>
  new Glances(join(flags.katago!, "bin/katago"), join(flags.katago!, model), flags.verdicts);
const screen = glancesOf(SCREEN);
const judge = flags.tuning ? screen : glancesOf(JUDGE);
const gnugo = findGnuGo();
await generateNetwork();
const [engine, examiner] = await Promise.all([1, 2].map(() => createEngine({ worker: false })));
const tally = new Tally();
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

async function measureReview(game: AmateurGame, review: Coaching, suspects: number[]): Promise<void> {
  const { turns } = game;
  for (const turn of sampledTurns(game)) {
    const { winRate, score } = await judge.at(turns[turn]);
    tally.add("Winning chance: mean difference", Math.abs(winRate - review.winRate[turn]));
    const difference = Math.abs(score - review.score[turn]);
    tally.add("Score: mean difference", difference);
    if (Math.abs(score) <= LOPSIDED) tally.add(`The same where the lead is ${LOPSIDED} at most`, difference);
    tally.add("Score: b10c128's mean difference", Math.abs(score - (await screen.at(turns[turn])).score));
  }
  review.score.forEach((score, turn) => {
    if (Math.abs(score) < CLEAR_LEAD.least || Math.abs(score) > CLEAR_LEAD.most) return;
    const chance = score > 0 ? review.winRate[turn] : 1 - review.winRate[turn];
    tally.add("Chance given to a lead of 11 to 15 points", chance);
    if (turn <= 2 * OPENING_MOVES) tally.add("The same in the first 60 moves", chance);
  });
  for (const after of turns.slice(1, OPENING_MOVES + 1)) {
    if (Math.abs((await lossOf(screen, after)).points) >= SOUND_POINTS) continue;
    const [step, swing] = [review.score, review.winRate].map((curve) =>
      Math.abs(curve[after.moveNumber] - curve[after.moveNumber - 1]),
    );
    tally.add("Sound opening moves: mean step of the score", step);
    tally.count("Sound opening moves that step by 2 points or 5%", step >= MARGIN || swing >= 0.05);
  }
  const named = costliestMoves(review);
  const costs = new Map<number, number>();
  for (const move of [...suspects, ...named.map((each) => each.move)])
    costs.set(move, (await lossOf(judge, turns[move])).cost);
  const worst = [...costs.values()].sort((a, b) => b - a).slice(0, 3);
  tally.add(
    "Our three's share of the judge's worst three",
    sum(named.map(({ move }) => costs.get(move)!)),
    sum(worst),
  );
  for (const { move, better } of named) {
    const { likely } = await judge.at(turns[move - 1]);
    tally.count("Better move among the judge's first three", likely.slice(0, 3).includes(better));
  }
}

async function measureMistake({ turns, kyu }: AmateurGame, mistake: CoachedMistake): Promise<void> {
  const { move, color, played, reason, alternatives } = mistake;
  const before: Game = turns[move - 1];
  const { points } = await lossOf(judge, turns[move]);
  tally.count("Coached mistakes that lose 2 points", points >= MARGIN);
  tally.add("Points that we name, for each that the judge does", mistake.points, points);
  if (kyu[color] > 10) tally.count("Those below 10 kyu that get a reason", !!reason);
  const refutation = reason && refutationOf(before, mistake, gnugo);
  if (reason) tally.count("Reasons refuted", !!refutation);

  const likely = (await judge.at(before)).likely.filter((point) => !before.refusal(point, color));
  const worthOf = async (point: string): Promise<number> =>
    (color === "black" ? 1 : -1) * (await judge.at(before.play(point, color))).score;
  const tries = [];
  for (const point of new Set([...likely.slice(0, 2), ...alternatives.map((each) => each.point)])) {
    const isAccepted = await isGoodTry(async () => examiner, before, mistake, point);
    if (point === likely[0]) tally.count("The judge's best accepted", isAccepted);
    if (!isAccepted) continue;
    const loss = point === likely[0] ? 0 : (await worthOf(likely[0])) - (await worthOf(point));
    tally.count("Accepted moves within 2 points of the judge's best", loss <= MARGIN);
    tries.push(`${point} ${loss.toFixed(1)}`);
  }
  console.log(
    `  ${move} ${played}: loses ${mistake.points.toFixed(1)}, by the judge ${points.toFixed(1)}; its best ${likely[0]}; ` +
      `accepted ${tries.join(", ")}; ${reason?.code ?? "no reason"}${refutation ? `, REFUTED: ${refutation}` : ""}`,
  );
}

async function reviewOf({ sgf, color }: AmateurGame, index: number): Promise<Coaching> {
  const file = flags.reviews && join(flags.reviews, `${index}.json`);
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, "utf8")) as Coaching;
  const review = await engine.coach(sgf, { color, playouts: Number(flags.playouts), seed: 1 });
  if (file) writeFileSync(file, JSON.stringify(review));
  return review;
}

/** Works through the games one by one, without waiting for whoever uses the results. */
function inTurn<Result>(work: (game: AmateurGame, index: number) => Promise<Result>): Promise<Result>[] {
  let last: Promise<Result> | undefined;
  return games.map((game, index) => (last = Promise.resolve(last).then(() => work(game, index))));
}

if (flags.reviews) mkdirSync(flags.reviews, { recursive: true });
// While the engine reviews, the judges look at what does not depend on it.
const games = amateurGames(flags.tuning).slice(0, Number(flags.games));
const reviews = inTurn(reviewOf);
const suspects = inTurn((game) => suspectedMoves(screen, game));
void inTurn(async (game, index) => {
  for (const turn of sampledTurns(game)) await judge.at(game.turns[turn]);
  for (const move of await suspects[index]) await lossOf(judge, game.turns[move]);
});
for (const [index, game] of games.entries()) {
  const review = await reviews[index];
  console.log(
    `Game ${index + 1}, ${game.kyu.black} kyu against ${game.kyu.white} kyu, ${game.color ?? "both colors"}`,
  );
  tally.beginGame();
  await measureReview(game, review, await suspects[index]);
  for (const mistake of review.coached) await measureMistake(game, mistake);
  if (game.color) tally.add("Missed life-and-death fights in a game", review.missedFights.length);
  if (flags.verbose && index + 1 < games.length) console.log(`\n${tally}\n`);
}
console.log(`\n${tally}`);
for (const each of new Set([judge, screen])) each.close();
for (const each of [engine, examiner]) each.dispose();
