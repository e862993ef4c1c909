// A review looks at the game three times: a glance at every position, for the first curve; a short search of every
// position; and rounds of long searches at the moves where the curve drops. There the played and the better move
// are each searched alone and equally long, so that a drop that was only noise costs nothing.
import type { Point, Size } from "@hinoki-go/rules";
import { BLACK, other, PASS, type Side } from "../board/index.js";
import { Budget, type Limits } from "../jobs/budget.js";
import { pointOf, startSearch, type Tools, type JobWork } from "../jobs/job.js";
import { SIGNS } from "../playout/playout.js";
import type { Worth } from "../search/node.js";
import type { Candidate, Search } from "../search/search.js";
import { type GameData, type Situation, situationOf } from "../search/situation.js";
import { gravity, handicapTurns, rank, type Loss } from "./ranking.js";
import { steadied, type Step } from "./steady.js";
import type { Curves, Mistake, Review, ReviewProgress } from "./types.js";

const TIME_MS = { perMove: 160, least: 2000, most: 22_000 };
/** A slow device takes longer than usual, rather than name noise as a mistake. */
const LEAST_PLAYOUTS = { always: 1500, perMove: 12 };
/** Without the network, a glance is this many playouts. */
const GLANCE_PLAYOUTS = 24;
/** Each stage lasts until this share of the whole is spent. */
const CURVE_UNTIL = 0.45;
const ROUNDS = [
  { byGravity: 10, byPoints: 5, until: 0.75 },
  { byGravity: 4, byPoints: 3, until: 1 },
];
const LONGEST_CONTINUATION = 6;

export interface ReviewInput extends Limits {
  parts: GameData[];
  /** Whose moves may be named; by default both sides'. */
  blamed?: Side;
}

export type ReviewStage<Result> = JobWork<Result, ReviewProgress>;

export interface Suspect extends Loss {
  turn: number;
  /** The cells of the move that seems better, and of the answer to the one that was played. */
  better: number;
  answer: number;
  /** How readily the better move comes to mind, from 0 to 1. */
  clarity: number;
}

/** A move that has been compared with the best other one, and the searches before it and after each. */
export interface Measurement {
  mistake: Mistake;
  rival: number;
  before: Search;
  played: Search;
  better: Search;
}

export function* review(tools: Tools, input: ReviewInput): ReviewStage<Review> {
  return yield* new Reviewer(tools, input).run();
}

/** The first few moves of a line, up to where one side passes. */
export function lineOf(cells: number[], size: Size): (Point | "pass")[] {
  const firstPass = cells.indexOf(PASS, 1);
  const length = firstPass < 0 ? LONGEST_CONTINUATION : Math.min(firstPass, LONGEST_CONTINUATION);
  return cells.slice(0, length).map((cell) => pointOf(cell, size));
}

export const bestLine = (search: Search): number[] => search.variation(search.candidates()[0].cell);

export class Reviewer {
  readonly budget: Budget;
  readonly side: number;
  /** By turn, as all lists here. A turn is a move's number less one. */
  readonly moves: { cell: number; side: Side }[];
  readonly measured = new Map<number, Measurement | undefined>();
  /** Never changed in place, because a listener on this thread may still hold them. */
  curves: Curves = { winRate: [], score: [] };
  /** What the last search at each turn expected. */
  readonly ownerships: Float32Array[] = [];
  private readonly turns: { part: GameData; index: number }[];
  private readonly seen: Curves = { winRate: [], score: [] };
  private readonly steps: Step[] = [];
  /** The move that the last search there liked best, and its prior. */
  private readonly favorites: { cell: number; prior: number }[] = [];
  private readonly blamed: Side | undefined;

  /** `portion` is the share of the budget that the review may spend. By default it is that much longer. */
  constructor(
    private readonly tools: Tools,
    { parts, blamed, playouts, timeMs }: ReviewInput,
    private readonly portion = 1,
  ) {
    const turns = (this.turns = parts.flatMap((part) => part.moves.map((_, index) => ({ part, index }))));
    const usualMs = Math.min(TIME_MS.most, Math.max(TIME_MS.least, TIME_MS.perMove * turns.length));
    const leastPlayouts = LEAST_PLAYOUTS.always + LEAST_PLAYOUTS.perMove * turns.length;
    const usual = { timeMs: usualMs / portion, leastPlayouts: leastPlayouts / portion };
    this.budget = new Budget(playouts || timeMs ? { playouts, timeMs } : usual);
    this.moves = parts.flatMap((part) => part.moves);
    this.side = Math.sqrt(parts[0].width * parts[0].height);
    this.blamed = blamed;
  }

  /** `alsoSuspect` chooses further moves to measure in each round. */
  *run(alsoSuspect?: (all: Suspect[], count: number) => ReviewStage<Suspect[]>): ReviewStage<Review> {
    const { budget, side, measured } = this;
    yield* this.drawCurves(CURVE_UNTIL * this.portion);
    for (const { byGravity, byPoints, until: share } of ROUNDS) {
      const until = share * this.portion;
      const losses = this.blamedTurns().map((turn) => this.suspectAt(turn));
      const suspects = new Set(
        [
          ...losses.sort((a, b) => gravity(b, side) - gravity(a, side)).slice(0, byGravity),
          ...losses.sort((a, b) => b.points - a.points).slice(0, byPoints),
          ...(alsoSuspect ? yield* alsoSuspect(losses, byGravity) : []),
        ].flatMap(({ turn, points }) => (points > 0 ? [turn] : [])),
      );
      let left = suspects.size;
      for (const turn of suspects) {
        // With no time left, a second measurement would add nothing to the first.
        if (budget.spent >= until && measured.has(turn)) continue;
        measured.set(turn, yield* this.measure(turn, (until - budget.spent) / left--));
      }
    }
    const mistakes = [...measured.values()].flatMap((measurement) => measurement?.mistake ?? []);
    const usedNetwork = this.tools.network !== undefined;
    return { ...this.curves, ...rank(mistakes, side, this.curves.winRate), usedNetwork };
  }

  /** Those that were somebody's choice. */
  blamedTurns(blamed: Side | undefined = this.blamed): number[] {
    return [...this.moves.keys()]
      .slice(handicapTurns(this.turns[0].part))
      .filter((turn) => !blamed || this.moves[turn].side === blamed);
  }

  situationAt(turn: number): Situation {
    const { part, index } = this.turns[turn] ?? { part: this.turns[turn - 1].part };
    return situationOf(part, index);
  }

  /** The situation if `cell` had been played at this turn. */
  situationAfter(turn: number, cell: number): Situation {
    const { part, index } = this.turns[turn];
    const { side } = this.moves[turn];
    const moves = [...part.moves.slice(0, index), { cell, side }];
    return situationOf({ ...part, moves, toPlay: other(side), barred: [] });
  }

  progress(): ReviewProgress {
    return { fraction: this.budget.spent, playouts: this.budget.playouts, ...this.curves };
  }

  *search(situation: Situation, until: number, earlier?: Search): ReviewStage<Search> {
    const search = startSearch(this.tools, situation, earlier);
    for (const progress of this.budget.spend(search, until))
      yield progress && { ...progress, ...this.curves };
    yield this.progress();
    return search;
  }

  lossBetween(turn: number, better: Worth, played: Worth): Loss {
    const sign = SIGNS[this.moves[turn].side];
    return { cost: sign * (better.winRate - played.winRate), points: sign * (better.score - played.score) };
  }

  /** What the curves lose over this turn. */
  dropAt(turn: number): Loss {
    const { winRate, score } = this.curves;
    const [before, after] = [turn, turn + 1].map((at) => ({ winRate: winRate[at], score: score[at] }));
    return this.lossBetween(turn, before, after);
  }

  suspectAt(turn: number): Suspect {
    const [{ cell: favorite, prior }, { cell: answer }] = this.favorites.slice(turn, turn + 2);
    const suspect = { turn, better: favorite, answer, clarity: prior, cost: 0, points: 0 };
    const measurement = this.measured.get(turn);
    if (measurement) {
      const { mistake, rival, before } = measurement;
      const clarity = priorOf(rival, before.candidates());
      return { ...suspect, better: rival, clarity, cost: mistake.cost, points: mistake.points };
    }
    if (this.measured.has(turn)) return suspect;
    const { cost, points } = this.dropAt(turn);
    // A drop at the search's own favorite more often shows that the position was misjudged.
    const belief = favorite === this.moves[turn].cell ? 0.3 : 1;
    return { ...suspect, cost: belief * cost, points: belief * points };
  }

  /** The mistake that the played move is, beside `rival`. */
  compare(turn: number, rival: number, played: Search, better: Search): Mistake {
    const { cell, side } = this.moves[turn];
    const { board } = played.situation;
    const { cost, points } = this.lossBetween(turn, better.worth(), played.worth());
    return {
      move: turn + 1,
      color: side === BLACK ? "black" : "white",
      played: pointOf(cell, board),
      better: pointOf(rival, board),
      cost: Math.max(0, cost),
      points,
      continuation: lineOf([rival, ...bestLine(better)], board),
    };
  }

  private *drawCurves(until: number): ReviewStage<void> {
    const { turns, budget } = this;
    for (let turn = 0; turn <= turns.length; turn++) {
      const search = startSearch(this.tools, this.situationAt(turn));
      while (!this.tools.network && search.playouts < GLANCE_PLAYOUTS) search.simulate();
      this.note(turn, search);
      yield this.progress();
    }
    let earlier: Search | undefined;
    for (let turn = 0; turn <= turns.length && budget.spent < until; turn++) {
      const next = budget.spent + (until - budget.spent) / (turns.length + 1 - turn);
      earlier = yield* this.search(this.situationAt(turn), next, earlier);
      this.note(turn, earlier);
    }
  }

  private note(turn: number, search: Search): void {
    const { seen, steps } = this;
    const candidates = search.candidates();
    ({ winRate: seen.winRate[turn], score: seen.score[turn] } = search.worth());
    this.ownerships[turn] = search.ownership();
    this.favorites[turn] = { cell: candidates[0].cell, prior: priorOf(candidates[0].cell, candidates) };
    const move = this.moves.at(turn);
    if (move) steps[turn] = { sign: SIGNS[move.side], prior: priorOf(move.cell, candidates) };
    // Stones that are set up between two moves may change anything.
    if (move && this.turns[turn + 1]?.index === 0) steps[turn].isSetUp = true;
    this.curves = steadied(seen, steps, this.side);
  }

  /** What the move lost beside the best other one, in `share` of the budget. A second round goes on with the trees. */
  private *measure(turn: number, share: number): ReviewStage<Measurement | undefined> {
    const { part, index } = this.turns[turn];
    const { cell } = this.moves[turn];
    const [from, known] = [this.budget.spent, this.measured.get(turn)];
    const before = yield* this.search(this.situationAt(turn), from + 0.4 * share, known?.before);
    this.note(turn, before);
    const rival = before.candidates().find((candidate) => candidate.cell !== cell)?.cell;
    if (rival === undefined) return undefined;

    const played = yield* this.search(this.situationAfter(turn, cell), from + 0.7 * share, known?.played);
    const better = yield* this.search(this.situationAfter(turn, rival), from + share, known?.better);
    if (part.moves[index + 1]?.side === played.situation.board.toPlay) this.note(turn + 1, played);
    return { mistake: this.compare(turn, rival, played, better), rival, before, played, better };
  }
}

export function priorOf(cell: number, candidates: readonly Candidate[]): number {
  const total = candidates.reduce((sum, { appeal }) => sum + appeal, 0);
  return (candidates.find((candidate) => candidate.cell === cell)?.appeal ?? 0) / total;
}
