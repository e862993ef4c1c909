// A review looks at the game three times: a glance at every position, for the first curve; a short search of every
// position; and rounds of long searches at the moves where the curve drops. There the played and the better move
// are each searched alone and equally long, so that a drop that was only noise costs nothing.
import { BLACK, PASS, type Side, WHITE } from "../board/index.js";
import { Budget, type Limits } from "../jobs/budget.js";
import { pointOf, startSearch, type Tools, type JobWork } from "../jobs/job.js";
import { SIGNS } from "../playout/playout.js";
import type { Worth } from "../search/node.js";
import type { Search } from "../search/search.js";
import { type GameData, type Situation, situationOf } from "../search/situation.js";
import { gravity, handicapTurns, rank, type Loss } from "./ranking.js";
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

type ReviewStage<Result> = JobWork<Result, ReviewProgress>;

export function* review(tools: Tools, { parts, blamed, playouts, timeMs }: ReviewInput): ReviewStage<Review> {
  const turns = parts.flatMap((part) => part.moves.map((_, index) => ({ part, index })));
  const usualMs = Math.min(TIME_MS.most, Math.max(TIME_MS.least, TIME_MS.perMove * turns.length));
  const leastPlayouts = LEAST_PLAYOUTS.always + LEAST_PLAYOUTS.perMove * turns.length;
  const budget = new Budget(playouts || timeMs ? { playouts, timeMs } : { timeMs: usualMs, leastPlayouts });
  return yield* new Reviewer(tools, budget, turns).run(blamed);
}

class Reviewer {
  private curves: Curves = { winRate: [], score: [] };
  /** By turn: the move that the last search there liked best. */
  private readonly favorites: number[] = [];
  private readonly side: number;

  constructor(
    private readonly tools: Tools,
    private readonly budget: Budget,
    private readonly turns: { part: GameData; index: number }[],
  ) {
    this.side = Math.sqrt(turns[0].part.width * turns[0].part.height);
  }

  *run(blamed: Side | undefined): ReviewStage<Review> {
    const { turns, budget, side } = this;
    for (let turn = 0; turn <= turns.length; turn++) {
      // A long game with little time gets the least glance that gives a figure.
      const isLate = budget.spent > (CURVE_UNTIL * (turn + 1)) / turns.length;
      const search = startSearch(
        { ...this.tools, rootViews: isLate ? 1 : undefined },
        this.situationAt(turn),
      );
      while (!this.tools.network && search.playouts < GLANCE_PLAYOUTS) search.simulate();
      this.note(turn, search);
      yield this.progress();
    }
    let earlier: Search | undefined;
    for (let turn = 0; turn <= turns.length && budget.spent < CURVE_UNTIL; turn++) {
      const until = budget.spent + (CURVE_UNTIL - budget.spent) / (turns.length + 1 - turn);
      earlier = yield* this.search(this.situationAt(turn), until, earlier);
      this.note(turn, earlier);
    }

    const measured = new Map<number, Mistake | undefined>();
    for (const { byGravity, byPoints, until } of ROUNDS) {
      const losses = turns
        .map((_, turn) => ({ turn, ...this.suspectedLoss(turn, measured) }))
        .slice(handicapTurns(turns[0].part))
        .filter(({ turn }) => !blamed || turns[turn].part.moves[turns[turn].index].side === blamed);
      const suspects = new Set(
        [
          ...losses.sort((a, b) => gravity(b, side) - gravity(a, side)).slice(0, byGravity),
          ...losses.sort((a, b) => b.points - a.points).slice(0, byPoints),
        ].flatMap(({ turn, points }) => (points > 0 ? [turn] : [])),
      );
      let left = suspects.size;
      for (const turn of suspects) {
        // With no time left, a second measurement would be worse than the first.
        if (budget.spent >= until && measured.has(turn)) continue;
        measured.set(turn, yield* this.measure(turn, (until - budget.spent) / left--));
      }
    }
    return {
      ...this.curves,
      ...rank(
        [...measured.values()].filter((mistake) => !!mistake),
        side,
        this.curves.winRate,
      ),
    };
  }

  private situationAt(turn: number): Situation {
    const { part, index } = this.turns[turn] ?? { part: this.turns[turn - 1].part };
    return situationOf(part, index);
  }

  private progress(): ReviewProgress {
    return { fraction: this.budget.spent, playouts: this.budget.playouts, ...this.curves };
  }

  private *search(situation: Situation, until: number, earlier?: Search): ReviewStage<Search> {
    const search = startSearch(this.tools, situation, earlier);
    for (const progress of this.budget.spend(search, until))
      yield progress && { ...progress, ...this.curves };
    yield this.progress();
    return search;
  }

  /** Replaces the lists, because a listener on this thread may still hold the old ones. */
  private note(turn: number, search: Search): void {
    const [winRate, score] = [[...this.curves.winRate], [...this.curves.score]];
    ({ winRate: winRate[turn], score: score[turn] } = search.worth());
    this.curves = { winRate, score };
    this.favorites[turn] = search.candidates()[0].cell;
  }

  private lossBetween(turn: number, better: Worth, played: Worth): Loss {
    const { part, index } = this.turns[turn];
    const sign = SIGNS[part.moves[index].side];
    return { cost: sign * (better.winRate - played.winRate), points: sign * (better.score - played.score) };
  }

  private suspectedLoss(turn: number, measured: Map<number, Mistake | undefined>): Loss {
    const { part, index } = this.turns[turn];
    if (measured.has(turn)) return measured.get(turn) ?? { cost: 0, points: 0 };
    const { winRate, score } = this.curves;
    const [before, after] = [turn, turn + 1].map((at) => ({ winRate: winRate[at], score: score[at] }));
    const { cost, points } = this.lossBetween(turn, before, after);
    // A drop at the search's own favorite more often shows that the position was misjudged.
    const belief = this.favorites[turn] === part.moves[index].cell ? 0.3 : 1;
    return { cost: belief * cost, points: belief * points };
  }

  /** What the move lost beside the best other one, in `share` of the budget. */
  private *measure(turn: number, share: number): ReviewStage<Mistake | undefined> {
    const { part, index } = this.turns[turn];
    const { cell, side } = part.moves[index];
    const from = this.budget.spent;
    const before = yield* this.search(this.situationAt(turn), from + 0.4 * share);
    this.note(turn, before);
    const rival = before.candidates().find((candidate) => candidate.cell !== cell);
    if (!rival) return undefined;

    const after = (move: number): Situation => {
      const moves = [...part.moves.slice(0, index), { cell: move, side }];
      return situationOf({ ...part, moves, toPlay: side === BLACK ? WHITE : BLACK, barred: [] });
    };
    const played = yield* this.search(after(cell), from + 0.7 * share);
    const better = yield* this.search(after(rival.cell), from + share);
    if (part.moves[index + 1]?.side === played.situation.board.toPlay) this.note(turn + 1, played);
    const { cost, points } = this.lossBetween(turn, better.worth(), played.worth());
    const line = [rival.cell, ...better.variation(better.candidates()[0].cell)].slice(
      0,
      LONGEST_CONTINUATION,
    );
    const firstPass = line.indexOf(PASS, 1);
    return {
      move: turn + 1,
      color: side === BLACK ? "black" : "white",
      played: pointOf(cell, part),
      better: pointOf(rival.cell, part),
      cost: Math.max(0, cost),
      points,
      continuation: line.slice(0, firstPass < 0 ? undefined : firstPass).map((move) => pointOf(move, part)),
    };
  }
}
