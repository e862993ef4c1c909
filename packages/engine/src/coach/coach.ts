// The coach reviews the game, chooses the mistakes that teach most, and then reads every likely move in their place.
import { BLACK, PASS, type Side, WHITE } from "../board/index.js";
import { pointOf, startSearch, type Tools } from "../jobs/job.js";
import { SIGNS } from "../playout/playout.js";
import {
  bestLine,
  lineOf,
  type Measurement,
  priorOf,
  Reviewer,
  type ReviewInput,
  type ReviewStage,
  type Suspect,
} from "../review/review.js";
import type { Loss } from "../review/ranking.js";
import type { Worth } from "../search/node.js";
import type { Search } from "../search/search.js";
import { played } from "./capture.js";
import {
  distinct,
  doubtOf,
  instructiveness,
  isAboutAsGood,
  isWorthLearning,
  mostInstructive,
  trustedLoss,
} from "./choice.js";
import { enclosures, GroupReader, stakesOf } from "./life-and-death.js";
import { reasonFor } from "./reasons.js";
import type { Alternative, CoachedMistake, Coaching, MissedFight, MistakeReason, Phase } from "./types.js";

/** The rest of the budget goes to the moves that could have been played. */
const REVIEW_PORTION = 0.82;
/** So many of the largest drops are looked at for a reason, before any is measured. */
const SCREENED = 40;
/** Of the moves that the search likes best, and of those that come to mind first. */
const ALTERNATIVES = { read: 4, natural: 7 };
/** An answer matters if it has this share of the best one's visits. */
const LEAST_ANSWER_SHARE = 0.25;
const SOLVER_STEPS = { reasons: 800, fights: 1500 };
const MOST_FIGHTS = 5;
/** Enough for the ownership of a wall, even without the network. */
const WALL_PLAYOUTS = 24;
/** The phases end after so many moves for each point of the board: on 19×19 at 50 and 160. */
const PHASES = { opening: 0.139, middle: 0.444, endgame: Infinity };

export function* coach(tools: Tools, input: ReviewInput): ReviewStage<Coaching> {
  const reviewer = new Reviewer(tools, input, REVIEW_PORTION);
  const { side, budget } = reviewer;
  const groups = new GroupReader(SOLVER_STEPS.reasons);
  const review = yield* reviewer.run((all, count) => furtherSuspects(reviewer, all, Math.ceil(count / 2)));

  const choices = [];
  for (const [turn, measurement] of reviewer.measured) {
    // The curve is a second opinion.
    if (!measurement || reviewer.dropAt(turn).points <= 0) continue;
    const candidates = measurement.before.candidates();
    const [played, better] = [reviewer.moves[turn].cell, measurement.rival].map((cell) =>
      priorOf(cell, candidates),
    );
    const most = priorOf(candidates.reduce((a, b) => (b.appeal > a.appeal ? b : a)).cell, candidates);
    const loss = trustedLoss(measurement.mistake, { played, better, most }, side);
    if (!isWorthLearning(loss, side)) continue;
    const reason = yield* explain(reviewer, turn, measurement, groups);
    choices.push({ ...reviewer.suspectAt(turn), ...loss, measurement, reason });
  }
  const chosen = mostInstructive(choices, side);
  const coached: CoachedMistake[] = [];
  for (const [index, { turn, measurement, reason }] of chosen.entries()) {
    const until = budget.spent + (1 - budget.spent) / (chosen.length - index);
    const read = yield* readAlternatives(reviewer, turn, measurement, until, reason);
    const isSame = read.measurement === measurement;
    const proven = isSame ? reason : yield* explain(reviewer, turn, read.measurement, groups);
    coached.push({ ...withLines(read.measurement, proven), alternatives: read.alternatives });
  }
  const missedFights = input.blamed ? yield* findMissedFights(tools, reviewer) : [];
  return { ...review, coached, phases: phasesOf(reviewer), missedFights };
}

/** The largest drops may all be about one point, and may have no reason that can be proven. */
function* furtherSuspects(reviewer: Reviewer, all: Suspect[], count: number): ReviewStage<Suspect[]> {
  const { side, ownerships, measured } = reviewer;
  const worst = all
    .filter(({ points }) => points > 0)
    .sort((a, b) => instructiveness(b, side) - instructiveness(a, side));
  const noSolver = new GroupReader(0);
  const explained: Suspect[] = [];
  for (const suspect of worst.slice(0, SCREENED)) {
    const { turn, better, answer } = suspect;
    const [measurement, { cell }] = [measured.get(turn), reviewer.moves[turn]];
    if (better === cell || distinct([...explained, suspect], count, side).length === explained.length)
      continue;
    const reason = yield* measurement
      ? explain(reviewer, turn, measurement, noSolver)
      : reasonFor(
          {
            before: reviewer.situationAt(turn).board,
            played: { cell, ownership: ownerships[turn + 1] },
            better: { cell: better, ownership: ownerships[turn] },
            answers: [answer],
          },
          noSolver,
        );
    if (reason) explained.push(suspect);
  }
  return [...distinct(worst, count + 1, side), ...explained];
}

function* explain(
  reviewer: Reviewer,
  turn: number,
  { rival, before, played, better }: Measurement,
  groups: GroupReader,
): ReviewStage<MistakeReason | undefined> {
  const { board } = before.situation;
  const { cell } = reviewer.moves[turn];
  const replies = played.candidates();
  const answers = replies
    .filter(({ visits }) => visits >= LEAST_ANSWER_SHARE * replies[0].visits)
    .slice(0, 3)
    .map((reply) => reply.cell);
  return yield* reasonFor(
    {
      before: board,
      played: { cell, ownership: played.ownership() },
      better: { cell: rival, ownership: better.ownership() },
      answers,
    },
    groups,
  );
}

/** The line that proves the reason stands in for the search's, so that board and sentence tell the same. */
function withLines(
  { mistake, played }: Measurement,
  reason: MistakeReason | undefined,
): Omit<CoachedMistake, "alternatives"> {
  const lines = {
    continuation: mistake.continuation,
    punishment: lineOf(bestLine(played), played.situation.board),
  };
  if (!reason) return { ...mistake, ...lines };
  const name = reason.code.startsWith("missed") ? "continuation" : "punishment";
  if (reason.line.length > 1 || reason.line.some((first) => first !== lines[name][0]))
    lines[name] = reason.line;
  return { ...mistake, ...lines, reason };
}

/** Each likely move is searched alone and equally long. One may turn out better than the review's. */
function* readAlternatives(
  reviewer: Reviewer,
  turn: number,
  measurement: Measurement,
  until: number,
  reason: MistakeReason | undefined,
): ReviewStage<{ measurement: Measurement; alternatives: Alternative[] }> {
  const { budget, side } = reviewer;
  const { before, played, rival } = measurement;
  const move = reviewer.moves[turn];
  const candidates = before.candidates();
  const others = candidates.filter(({ cell }) => cell !== move.cell);
  const natural = others.toSorted((a, b) => b.appeal - a.appeal).slice(0, ALTERNATIVES.natural);
  const cells = new Set([
    rival,
    ...[...others.slice(0, ALTERNATIVES.read), ...natural].map(({ cell }) => cell),
  ]);
  const mostPrior = priorOf(natural[0].cell, candidates);
  const readings: { cell: number; search: Search; worth: Worth }[] = [];
  for (const cell of cells) {
    const situation = reviewer.situationAfter(turn, cell);
    if (cell !== PASS && before.situation.seen.has(situation.board.hash)) continue;
    const search = yield* reviewer.search(
      situation,
      budget.spent + (until - budget.spent) / (cells.size - readings.length),
    );
    const { winRate, score } = search.worth();
    const doubt = doubtOf(priorOf(cell, candidates), mostPrior, side);
    readings.push({ cell, search, worth: { winRate, score: score - SIGNS[move.side] * doubt } });
  }
  const [known] = readings;
  const lossOf = (reading: (typeof readings)[number], best = known): Loss =>
    reviewer.lossBetween(turn, best.worth, reading.worth);
  readings.sort((a, b) => lossOf(a).points - lossOf(b).points);
  // A move that is proven to do what the reason says stays the better one.
  const stays = !!reason && /^(missed|dies|already)/.test(reason.code);
  const found = reviewer.compare(turn, readings[0].cell, played, readings[0].search);
  const isOutdone =
    !stays && found.points > measurement.mistake.points && !isAboutAsGood(lossOf(known, readings[0]), found);
  const best = isOutdone ? readings[0] : known;
  const mistake = isOutdone ? found : measurement.mistake;
  const alternatives = [...new Set([best, ...readings])].map((reading) => ({
    point: pointOf(reading.cell, before.situation.board),
    isGood: isAboutAsGood(lossOf(reading, best), mistake),
  }));
  return {
    measurement: isOutdone ? { mistake, rival: best.cell, before, played, better: best.search } : measurement,
    alternatives,
  };
}

/** The first time that each group's life or death was missed. */
function* findMissedFights(tools: Tools, reviewer: Reviewer): ReviewStage<MissedFight[]> {
  const groups = new GroupReader(SOLVER_STEPS.fights);
  const fights: MissedFight[] = [];
  const decided = new Set<number>();
  for (const turn of reviewer.blamedTurns()) {
    const situation = reviewer.situationAt(turn);
    const { board } = situation;
    const { cell } = reviewer.moves[turn];
    yield;
    if (cell !== PASS && !board.isLegal(cell)) continue;
    for (const { target, stones } of enclosures(board)) {
      if (fights.length === MOST_FIGHTS || stones.some((stone) => decided.has(stone))) continue;
      const [aim, fear] = stakesOf(board, target);
      const after = played(board, cell);
      if ((yield* groups.glance(board, target)) !== aim || (yield* groups.glance(after, target)) !== fear)
        continue;
      const search = startSearch(tools, situation);
      while (search.playouts < WALL_PLAYOUTS) yield void search.simulate();
      const won = yield* groups.read(board, target, search.ownership());
      if (won?.fate !== aim || (yield* groups.read(after, target))?.fate !== fear) continue;
      const goal = aim === "dies" ? "kill" : "live";
      fights.push({ move: turn + 1, goal, target: pointOf(target, board), region: [...won.region] });
      for (const stone of stones) decided.add(stone);
    }
  }
  return fights;
}

function phasesOf(reviewer: Reviewer): Phase[] {
  const phases: Phase[] = [];
  for (const [name, share] of Object.entries(PHASES) as [Phase["name"], number][]) {
    const from = (phases.at(-1)?.to ?? 0) + 1;
    const to = Math.min(Math.round(share * reviewer.side ** 2), reviewer.moves.length);
    const lostBy = (side: Side): number =>
      reviewer
        .blamedTurns(side)
        .filter((turn) => turn + 1 >= from && turn < to)
        .reduce(
          (sum, turn) =>
            sum + Math.max(0, (reviewer.measured.get(turn)?.mistake ?? reviewer.dropAt(turn)).points),
          0,
        );
    if (from <= to) phases.push({ name, from, to, lost: { black: lostBy(BLACK), white: lostBy(WHITE) } });
  }
  return phases;
}
