import type { Game, Point } from "@hinoki-go/rules";
import { SolverGrid, TARGET } from "../cells/grid.js";
import {
  CellMove,
  ATTACKER_HAS_THREATS,
  ATTACKER_TO_PLAY,
  DEFENDER_HAS_THREATS,
  KO_SHIFT,
} from "../cells/move.js";
import type { Fate, Problem, Convention, Work } from "../problem.js";
import { DISPROOF, SIZE, LOST, PROOF, WON } from "./graph.js";
import { ProofSearch } from "./proof-search.js";
import { Transitions } from "./transitions.js";

/** About a millisecond of search. */
const STEPS_PER_PAUSE = 250;
/** Some 400 MB, with the edges and the index. */
const MAX_NODES = 1 << 22;

/** Whose win is asked about, and who has the ko threats. */
export interface Claim {
  readonly defenderWins: boolean;
  readonly defenderHasThreats: boolean;
}

export function outright(defenderWins: boolean): Claim {
  return { defenderWins, defenderHasThreats: !defenderWins };
}

export function byKo(defenderWins: boolean): Claim {
  return { defenderWins, defenderHasThreats: defenderWins };
}

export interface Proof {
  readonly holds: boolean;
  /** How many positions the proof or disproof has; 0 if it needs no reading. */
  readonly size: number;
}

/** Proves claims about the positions that arise from one problem, and remembers what it has proven. */
export class Prover {
  readonly grid: SolverGrid;
  readonly transitions: Transitions;
  readonly search: ProofSearch;
  private readonly capacity: number;

  /** `sharers` is the number of provers that are at work together, and share the memory. */
  constructor(
    readonly problem: Problem,
    convention: Convention = "endless",
    sharers: number = 1,
  ) {
    this.capacity = (MAX_NODES >> Math.floor(Math.log2(sharers))) - 40 * STEPS_PER_PAUSE;
    this.grid = new SolverGrid(problem);
    this.transitions = new Transitions(this.grid, convention);
    this.search = new ProofSearch(this.transitions);
  }

  /** How many positions it has read so far. */
  get effort(): number {
    return this.search.effort;
  }

  isDefending(game: Game): boolean {
    return game.toPlay === this.grid.defender;
  }

  /** The moves that the rules and the region leave to the side to play. */
  legalMoves(game: Game): Point[] {
    const position = this.encode(game, false);
    const open = this.transitions.candidates(...position) & ~TARGET;
    const placement = new CellMove(this.grid, "endless");
    return this.grid.points.filter(
      (point, cell) => open & (1 << cell) && placement.make(...position, cell) && !game.refusal(point),
    );
  }

  /** The legal moves, those that look best first. */
  naturalMoves(game: Game): Point[] {
    const sign = this.isDefending(game) ? -1 : 1;
    const looks = this.legalMoves(game).map((point) => {
      const after = game.play(point);
      const risk = this.impression(after);
      // Among moves that all settle the matter, the target's liberties say which is most to the point.
      const liberties = Number.isFinite(risk)
        ? 0
        : (after.position.chain(this.grid.points[0]!)?.liberties.length ?? 0);
      return { point, risk: Math.atan(risk), tie: sign * liberties };
    });
    return looks.sort((a, b) => a.risk - b.risk || a.tie - b.tie).map(({ point }) => point);
  }

  /** At a glance, the log-odds that the side to play wins. Infinite where no reading is needed. */
  impression(game: Game): number {
    const defending = this.isDefending(game);
    const node = this.nodeOf(game, !defending);
    if (node === WON || node === LOST) return node === WON ? Infinity : -Infinity;
    const danger = this.transitions.danger(node);
    return defending ? -danger : danger;
  }

  /** It is found sooner if `isWon` guesses rightly whether the side to play wins. */
  *fate(game: Game, isWon: boolean = this.impression(game) > 0): Work<Fate> {
    const likely = isWon === this.isDefending(game);
    for (const lives of [likely, !likely]) {
      if ((yield* this.prove(game, outright(lives))).holds) return lives ? "lives" : "dies";
    }
    return "ko";
  }

  /** The work that a proof still seems to need, over that of a disproof: 0 once it holds, infinite once it fails. */
  doubt(game: Game, { defenderWins, defenderHasThreats }: Claim): number {
    const node = this.nodeOf(game, defenderHasThreats);
    const { nodes } = this.transitions.graph;
    const odds = nodes[node + PROOF]! / nodes[node + DISPROOF]!;
    return this.isDefending(game) === defenderWins ? odds : 1 / odds;
  }

  *prove(game: Game, { defenderWins, defenderHasThreats }: Claim): Work<Proof> {
    const { search, capacity } = this;
    const { graph, proofs } = this.transitions;
    for (;;) {
      const node = this.nodeOf(game, defenderHasThreats);
      const won = !graph.nodes[node + PROOF];
      if (won || !graph.nodes[node + DISPROOF]) {
        return { holds: (won === this.isDefending(game)) === defenderWins, size: graph.nodes[node + SIZE]! };
      }
      search.start(node);
      while (graph.size < capacity && !search.run(STEPS_PER_PAUSE)) yield;
      search.stop();
      if (graph.size >= capacity) {
        for (let least = 3; graph.size > capacity / 2; least *= 8) graph.sweep(least);
        if (proofs.size > capacity / 4) proofs.clear();
      }
      yield;
    }
  }

  private nodeOf(game: Game, defenderHasThreats: boolean): number {
    const [attackers, defenders, state] = this.encode(game, defenderHasThreats);
    if (!(defenders & TARGET)) return this.isDefending(game) ? LOST : WON;
    this.transitions.graph.reserve();
    const node = this.transitions.nodeAt(attackers, defenders, state);
    this.transitions.guess(node);
    return node;
  }

  private encode(
    game: Game,
    defenderHasThreats: boolean,
  ): [attackers: number, defenders: number, state: number] {
    const { points, defender } = this.grid;
    let attackers = 0;
    let defenders = 0;
    points.forEach((point, cell) => {
      const color = game.position.at(point);
      if (color === defender) defenders |= 1 << cell;
      else if (color) attackers |= 1 << cell;
    });
    const ko = koPoint(game);
    const state =
      (this.isDefending(game) ? 0 : ATTACKER_TO_PLAY) |
      (defenderHasThreats ? DEFENDER_HAS_THREATS : ATTACKER_HAS_THREATS) |
      (Math.max(0, ko ? points.indexOf(ko) : 0) << KO_SHIFT);
    return [attackers, defenders, state];
  }
}

/** Where the side to play would retake the ko that the last move took. */
export function koPoint(game: Game): Point | undefined {
  const [point, more] = game.captured;
  return point && !more && game.previous?.position.equals(game.force(point).position) ? point : undefined;
}
