import type { Game, Point } from "@hinoki-go/rules";
import type { Work } from "../problem.js";
import type { Claim, Prover } from "../search/prover.js";

/** The shortest turn, in pauses of the prover. */
const TURN = 4;
/** Past this, more doubt costs a question no more time. */
const MOST_DOUBT = 1000;

/** Whether a claim holds in one position and region. It can be put aside and taken up again. */
export class OpenClaim {
  /** The pauses that it has had. */
  spent = 0;

  constructor(
    readonly prover: Prover,
    readonly game: Game,
    readonly claim: Claim,
  ) {}

  /** The move that led to the position. */
  get move(): Point {
    return this.game.lastMove!.point;
  }

  get doubt(): number {
    return this.prover.doubt(this.game, this.claim);
  }

  get holds(): boolean {
    return this.doubt === 0;
  }

  get fails(): boolean {
    return this.doubt === Infinity;
  }
}

/**
 * Works in turn on the `open` questions that are still `wanted`, until one is answered, and takes that one out.
 * With an `optimism` of 0 all get the same time; towards 1, more goes to those that look as if they will hold.
 */
export function* nextAnswer(
  open: Set<OpenClaim>,
  wanted: (question: OpenClaim) => boolean,
  optimism: number,
): Work<OpenClaim | undefined> {
  const costOf = ({ spent, doubt }: OpenClaim): number =>
    doubt === Infinity ? 0 : (spent + TURN) * Math.min(doubt, MOST_DOUBT) ** optimism;
  const costs = new Map([...open].map((question) => [question, costOf(question)]));
  for (;;) {
    const question = [...open].sort((a, b) => costs.get(a)! - costs.get(b)!).find(wanted);
    if (!question) return undefined;
    const work = question.prover.prove(question.game, question.claim);
    for (
      const end = question.spent * 1.2 + TURN;
      question.spent < end && wanted(question);
      question.spent++
    ) {
      if (work.next().done && open.delete(question)) return question;
      yield;
    }
    costs.set(question, costOf(question));
  }
}
