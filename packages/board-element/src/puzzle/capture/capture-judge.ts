import type { CaptureIdea } from "@hinoki-go/engine/puzzles";
import { CaptureSolver, type Work } from "@hinoki-go/engine/solver";
import type { Game, Point } from "@hinoki-go/rules";
import type { ReactiveElement } from "lit";
import type { PuzzleText } from "../../language/en/puzzle.js";
import type { Puzzle } from "../collection.js";
import type { Notes, PuzzleJudge, Ruling } from "../judge.js";
import type { PuzzleOutcome } from "../outcome.js";
import { wordingFor, type CaptureTask } from "./words.js";

const OUTCOMES = { captured: "dies", escapes: "lives", unknown: "unlisted" } as const;

/** Judges every move of a capturing puzzle by proof, anywhere on the board. */
export class CaptureJudge implements PuzzleJudge {
  readonly start: Game;
  readonly view: readonly Point[];
  readonly goal = "kill";
  readonly idea: CaptureIdea | undefined;
  /** Stones that have got away can still be hunted down later, and nothing is proven of that. */
  readonly endsAtMistake = true;
  readonly task: CaptureTask;
  private readonly marked: readonly Point[];
  private readonly solver: CaptureSolver;

  constructor({ game, marked, view, idea }: Puzzle) {
    const { position } = game;
    const isOneChain = position.chain(marked[0]!)!.stones.length === marked.length;
    this.start = game;
    this.view = view;
    this.idea = idea;
    this.marked = marked;
    this.solver = new CaptureSolver({ position, targets: marked });
    const { liberties } = this.solver;
    this.task = { marked: !isOneChain ? "twoChains" : marked.length > 1 ? "chain" : "stone", liberties };
  }

  wordingFor(host: ReactiveElement): (text: PuzzleText) => PuzzleText {
    return wordingFor(host, this.task);
  }

  *prepare(): Work<void> {
    yield* this.line(this.start);
  }

  *rule(game: Game): Work<Ruling> {
    const outcome = yield* this.outcome(game);
    if (outcome === "captured") return { verdict: "solved", outcome };
    if (outcome !== "dies") return { verdict: "failed", reply: yield* this.solver.bestMove(game), outcome };
    const [reply] = yield* this.solver.threats(game);
    return reply ? { reply } : { verdict: "solved", outcome };
  }

  line(game: Game): Work<Point[]> {
    return this.solver.line(game);
  }

  *outcome(game: Game): Work<PuzzleOutcome> {
    if (this.standing(game).length < this.marked.length) return "captured";
    return OUTCOMES[yield* this.solver.fate(game)];
  }

  notes(game: Game): Notes {
    return { marks: this.standing(game).map((point) => ({ point, type: "triangle" })) };
  }

  /** Of two chains it is not said which will fall. */
  group({ position }: Game): Point[] {
    return this.task.marked === "twoChains" ? [] : (position.chain(this.marked[0]!)?.stones ?? []);
  }

  private standing({ position }: Game): Point[] {
    return this.marked.filter((point) => position.at(point) === this.start.position.at(point));
  }
}
