import type { Color, Game, Point } from "@hinoki-go/rules";
import type { Match } from "@hinoki-go/rules/match";
import type { SourceHost } from "./source.js";

/** Gives a room this device's own opinion of the dead stones, whenever it is waiting for it. */
export class Proposer {
  private job: { game: Game; control: AbortController } | undefined;

  constructor(
    private readonly host: SourceHost,
    private readonly propose: (dead: Point[]) => void,
  ) {}

  follow({ marking, game }: Match, seat: Color | undefined): void {
    if (!seat || !marking || marking.fallback || marking.proposals[seat]) return this.stop();
    if (this.job?.game === game) return;
    this.stop();
    this.job = { game, control: new AbortController() };
    const { signal } = this.job.control;
    this.host
      .engine()
      .then((engine) => engine.deadStones(game, { signal }))
      .then((dead) => signal.aborted || this.propose(dead))
      // The site's own proposal stands in for one that does not arrive.
      .catch(() => undefined);
  }

  stop(): void {
    this.job?.control.abort();
    this.job = undefined;
  }
}
