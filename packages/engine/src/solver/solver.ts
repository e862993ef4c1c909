import type { Game, Point } from "@hinoki-go/rules";
import type { Fate, Problem, Work } from "./problem.js";
import { byKo, koPoint, outright, Prover, type Claim } from "./search/prover.js";

/** How many of the most natural moves are compared, when several may win. */
const CHOICES = 3;
const LONGEST_LINE = 15;

interface ProvenMove {
  readonly point: Point | "pass";
  /** Of the proof that follows it. */
  readonly size: number;
  /** How many moves that look better fail. */
  readonly misses: number;
}

/**
 * Plays either side of one problem perfectly. Every method takes a game that started from the problem's
 * position, and returns work to be stepped through; one piece of work at a time.
 */
export class Solver {
  /** @internal */
  readonly prover: Prover;
  private finiteProver: Prover | undefined;
  private eyeProver: Prover | undefined;

  /** @throws ProblemError if the target is no stone, or the region has more than 31 points. */
  constructor(problem: Problem) {
    this.prover = new Prover(problem);
  }

  /** The legal moves in the region, for the side to play. */
  moves(game: Game): Point[] {
    return this.prover.legalMoves(game);
  }

  /** What becomes of the target if both sides play their best from here. */
  fate(game: Game): Work<Fate> {
    return this.prover.fate(game);
  }

  /** The plainest move that gets the best result, or a pass if no move is needed or none helps. */
  *bestMove(game: Game): Work<Point | "pass"> {
    const defending = this.prover.isDefending(game);
    const answer =
      (yield* this.answer(game, outright(defending), CHOICES)) ?? (yield* this.koAnswer(game, defending));
    return answer?.point ?? "pass";
  }

  /** The attacker prefers a ko that can end in a capture to one that can only be kept going. */
  private *koAnswer(game: Game, defending: boolean): Work<ProvenMove | undefined> {
    const answer = yield* this.answer(game, byKo(defending), CHOICES);
    if (!answer || defending) return answer;
    const finite = (this.finiteProver ??= new Prover(this.prover.problem, "finite"));
    return (yield* this.answer(game, byKo(false), CHOICES, finite)) ?? answer;
  }

  /**
   * For a side that has lost: the threat that is hardest to answer, or nothing if the loss is plain. A threat
   * that only asks for an obvious capture or connection counts only if `anyThreat`.
   */
  *resistance(game: Game, anyThreat: boolean): Work<Point | undefined> {
    const { prover } = this;
    const claim = outright(!prover.isDefending(game));
    if (!(yield* prover.prove(game, claim)).size) return undefined;
    let best: Point | undefined;
    let hardest = anyThreat ? -Infinity : 0;
    for (const point of this.moves(game)) {
      const after = game.play(point);
      if ((yield* prover.prove(after.play("pass"), claim)).holds) continue;
      const answer = yield* this.answer(after, claim, 1);
      if (!answer) continue;
      const isIdle = answer.size > 0 && !answer.misses && isForced(after, answer.point);
      const difficulty = Math.log(2 + answer.size) + 2 * Math.min(answer.misses, 2) - (isIdle ? 100 : 0);
      if (difficulty > hardest) [best, hardest] = [point, difficulty];
    }
    return best;
  }

  /** Best play by both sides, until the result is plain or a ko is on the board. */
  *line(game: Game): Work<Point[]> {
    const fate = yield* this.fate(game);
    const line: Point[] = [];
    while (line.length < LONGEST_LINE && !(fate === "ko" && koPoint(game))) {
      const isLost = fate === (this.prover.isDefending(game) ? "dies" : "lives");
      const point = isLost ? yield* this.resistance(game, line.length < 2) : yield* this.bestMove(game);
      if (!point || point === "pass") break;
      line.push(point);
      game = game.play(point);
    }
    return line;
  }

  /** Whether the target gets two eyes, whatever the attacker does and even if that has all the ko threats. */
  *makesTwoEyes(game: Game): Work<boolean> {
    return (yield* this.eyes.prove(game, outright(true))).holds;
  }

  /** Whether the target lives, but cannot get two eyes even if it moves first and wins every ko. */
  *isSeki(game: Game): Work<boolean> {
    const defending = this.prover.isDefending(game) ? game : game.play("pass");
    if (!(yield* this.prover.prove(game, outright(true))).holds) return false;
    return !(yield* this.eyes.prove(defending, byKo(true))).holds;
  }

  private get eyes(): Prover {
    return (this.eyeProver ??= new Prover(this.prover.problem, "two-eyes"));
  }

  /** The move with the smallest proof of the claim, among the first few that seem to work. */
  private *answer(
    game: Game,
    claim: Claim,
    choices: number,
    prover = this.prover,
  ): Work<ProvenMove | undefined> {
    if (!(yield* prover.prove(game, claim)).holds) return undefined;
    let best: ProvenMove | undefined;
    for (const [rank, point] of prover.naturalMoves(game).entries()) {
      if (best && (rank >= choices || !best.size)) break;
      const { holds, size } = yield* prover.prove(game.play(point), claim);
      if (holds && size < (best?.size ?? Infinity)) best = { point, size, misses: best?.misses ?? rank };
    }
    return best ?? { point: "pass", size: 1, misses: 0 };
  }
}

/** Whether a move captures, or saves stones from atari. */
function isForced(game: Game, point: Point | "pass"): boolean {
  if (point === "pass") return true;
  const after = game.play(point);
  const { stones } = after.position.chain(point)!;
  return (
    after.captured.length > 0 || stones.some((stone) => game.position.chain(stone)?.liberties.length === 1)
  );
}
