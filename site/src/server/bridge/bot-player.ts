import { isPoint, type Point } from "@hinoki-go/rules";
import { timeLeft, type Match } from "@hinoki-go/rules/match";
import { patienceForMove } from "./policy.js";
import { ProgramFault, supervised, type Program } from "./program.js";

/** Asks the program, one question after another. In each match it restarts it once, and then throws the fault. */
export class BotPlayer {
  private last: Promise<unknown> = Promise.resolve();
  /** The start of the match in which the program was restarted. */
  private restartedIn: number | undefined;

  constructor(
    private readonly program: Program,
    private readonly patience: number,
    private readonly log: (line: string) => void,
  ) {}

  /** A legal move, or "resign". `now` gives the room's time. */
  move(match: Match, now: () => number): Promise<string> {
    const { game, terms } = match;
    // A clock that seems to have run out before we began is owed an outage, which the room has yet to credit.
    const isOwed = timeLeft(match, game.toPlay, now()) < 1000;
    const credit = isOwed ? now() - match.clock.since : 0;
    const left = (): number => timeLeft(match, game.toPlay, now() - credit);
    const limit = (): number => patienceForMove(terms.time, left(), this.patience);
    return this.ask(match, limit, async () => {
      const move = await this.program.move(match, left);
      if (move === "pass" || move === "resign") return move;
      const refusal =
        /^[A-Z][1-9]\d?$/.test(move) && isPoint(move, game.position)
          ? game.refusal(move)
          : "no point of the board";
      if (refusal)
        throw new ProgramFault("illegal", `It played ${JSON.stringify(move.slice(0, 40))}: ${refusal}.`);
      return move;
    });
  }

  deadStones(match: Match): Promise<Point[] | undefined> {
    return this.ask(
      match,
      () => this.patience,
      () => this.program.deadStones(match),
    );
  }

  /** Starts a program that was stopped, so that the next game need not wait for it. */
  warmUp(): void {
    this.last = this.last
      .then(() => supervised(this.program, this.patience, () => this.program.start()))
      .catch((fault: Error) => this.log(`The program does not start. ${fault.message}`));
  }

  private ask<Answer>(
    { startedAt }: Match,
    limit: () => number,
    work: () => Promise<Answer>,
  ): Promise<Answer> {
    const attempt = (): Promise<Answer> => supervised(this.program, limit(), work);
    const answer = this.last.then(attempt).catch((fault: ProgramFault) => {
      if (this.restartedIn === startedAt) throw fault;
      this.restartedIn = startedAt;
      this.log(`Restarting the program. ${fault.message}`);
      return attempt();
    });
    this.last = answer.catch(() => undefined);
    return answer;
  }
}
