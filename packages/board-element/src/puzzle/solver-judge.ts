import { Solver, type Work } from "@hinoki-go/engine/solver";
import { neighbors, type Color, type Game, type Point } from "@hinoki-go/rules";
import type { Puzzle } from "./collection.js";
import type { Judge, Notes, Outcome, Ruling } from "./judge.js";

/** Judges every move by proof. */
export class SolverJudge implements Judge {
  readonly start: Game;
  readonly view: readonly Point[];
  readonly goal: "kill" | "live";
  readonly region: readonly Point[];
  readonly solver: Solver;
  private readonly target: Point;
  private readonly defender: Color;

  constructor(private readonly puzzle: Puzzle) {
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

  *prepare(): Work<void> {
    const { solver, start } = this;
    yield* solver.line(start);
    for (const point of solver.moves(start)) yield* this.rule(start.play(point));
  }

  *rule(game: Game): Work<Ruling> {
    const { solver } = this;
    const fate = yield* solver.fate(game);
    if (fate !== this.aim) {
      const reply = game.position.at(this.target) ? yield* solver.bestMove(game) : undefined;
      return { verdict: "failed", reply, outcome: fate };
    }
    const reply = yield* solver.resistance(game, game.moveNumber < this.start.moveNumber + 2);
    return reply ? { reply } : { verdict: "solved", outcome: yield* this.outcome(game) };
  }

  line(game: Game): Work<Point[]> {
    return this.solver.line(game);
  }

  *outcome(game: Game): Work<Outcome> {
    if (game.position.at(this.target) !== this.defender) return "captured";
    const fate = yield* this.solver.fate(game);
    return fate === "lives" && (yield* this.solver.isSeki(game)) ? "seki" : fate;
  }

  notes({ position }: Game): Notes {
    const standing = this.puzzle.marked.filter((point) => position.at(point) === this.defender);
    return { marks: standing.map((point) => ({ point, type: "triangle" })) };
  }

  group({ position }: Game): Point[] {
    return this.puzzle.region.filter((point) => position.at(point) === this.defender);
  }
}
