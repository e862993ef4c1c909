import { Solver, type Fate, type Work } from "@hinoki-go/engine/solver";
import { neighbors, type Color, type Game, type Point } from "@hinoki-go/rules";
import type { Puzzle } from "./collection.js";
import type { PuzzleJudge, Notes, Ruling } from "./judge.js";
import type { PuzzleOutcome } from "./outcome.js";

/** In steps of the solver, each about a millisecond: how long it may take to tell two eyes from a seki. */
const STEPS_FOR_EYES = 200;

/** The work's result, unless it takes more than so many steps. */
export function* within<Result>(steps: number, work: Work<Result>): Work<Result | undefined> {
  for (; steps > 0; steps--) {
    const step = work.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

/** Judges every move by proof. */
export class SolverJudge implements PuzzleJudge {
  readonly start: Game;
  readonly view: readonly Point[];
  readonly goal: "kill" | "live";
  readonly region: readonly Point[];
  readonly solver: Solver;
  /** Whether a ko solves the puzzle. */
  acceptsKo = false;
  private readonly target: Point;
  private readonly defender: Color;

  /** A shipped puzzle's wall is closed, and its chains are known to live or die together. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly kind: "shipped" | "enclosed" | "loose" = "shipped",
  ) {
    const { game, goal, marked, region, view } = puzzle;
    const { position } = game;
    this.start = game;
    this.view = view;
    this.goal = goal;
    this.target = marked[0]!;
    this.defender = position.at(this.target)!;
    this.solver = new Solver({ position, target: this.target, region });
    // The attacker may also block on the points next to the region.
    const blocks = region
      .flatMap((point) => neighbors(point, position))
      .filter((point) => !position.at(point));
    this.region = goal === "kill" ? [...new Set([...region, ...blocks])] : region;
  }

  /** What the player is after. */
  get aim(): "dies" | "lives" {
    return this.goal === "kill" ? "dies" : "lives";
  }

  /** Whether the wall has gaps, so that the group may have more room than its region. */
  get isLoose(): boolean {
    return this.kind === "loose";
  }

  *prepare(): Work<void> {
    const { solver, start } = this;
    yield* solver.line(start);
    for (const point of solver.moves(start)) yield* this.rule(start.play(point));
  }

  *rule(game: Game): Work<Ruling> {
    const { solver } = this;
    const fate = yield* solver.fate(game);
    if (fate === "ko" && this.acceptsKo) return { verdict: "solved", outcome: yield* this.outcomeOf(fate) };
    if (fate !== this.aim) {
      const reply = game.position.at(this.target) ? yield* solver.bestMove(game) : undefined;
      return { verdict: "failed", reply, outcome: yield* this.outcomeOf(fate) };
    }
    const reply = yield* solver.resistance(game, game.moveNumber < this.start.moveNumber + 2);
    return reply ? { reply } : { verdict: "solved", outcome: yield* this.outcome(game) };
  }

  line(game: Game): Work<Point[]> {
    return this.solver.line(game);
  }

  *outcome(game: Game): Work<PuzzleOutcome> {
    if (game.position.at(this.target) !== this.defender) return "captured";
    const fate = yield* this.solver.fate(game);
    if (fate !== "lives") return yield* this.outcomeOf(fate);
    if (yield* within(STEPS_FOR_EYES, this.solver.makesTwoEyes(game))) return "two-eyes";
    return !this.isLoose && (yield* within(STEPS_FOR_EYES, this.solver.isSeki(game))) ? "seki" : "lives";
  }

  notes({ position }: Game): Notes {
    const { marked, group = marked } = this.puzzle;
    const standing = group.filter((point) => position.at(point) === this.defender);
    return { marks: standing.map((point) => ({ point, type: "triangle" })) };
  }

  group({ position }: Game): Point[] {
    const stones = this.kind === "shipped" ? this.puzzle.region : (position.chain(this.target)?.stones ?? []);
    return stones.filter((point) => position.at(point) === this.defender);
  }

  private *outcomeOf(fate: Fate): Work<PuzzleOutcome> {
    if (fate === "ko") return (yield* this.solver.fate(this.start)) === this.aim ? "only-ko" : "ko";
    return fate === "dies" && this.isLoose ? "no-room" : fate;
  }
}
