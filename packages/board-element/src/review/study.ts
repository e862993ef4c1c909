import type { Mistake, Review } from "@hinoki-go/engine";
import type { Game, Point, Refusal } from "@hinoki-go/rules";
import type { SgfNode } from "@hinoki-go/rules/sgf";
import type { CurveView } from "./curve.js";
import { gamesOf } from "./played-game.js";

/** Where the visitor is in a reviewed game, and which moves they are trying there. */
export class Study {
  readonly games: Game[];
  /** The number of moves on the board. */
  cursor: number;
  /** The game with the visitor's own moves after the cursor's. */
  trial: Game | undefined;
  view: CurveView = "winRate";
  /** Whether the visitor has done anything, after which the review must not move the board. */
  touched = false;

  constructor(readonly record: SgfNode) {
    this.games = gamesOf(record);
    this.cursor = this.moves;
  }

  get moves(): number {
    return this.games.length - 1;
  }

  get shown(): Game {
    return this.trial ?? this.games[this.cursor];
  }

  /** A record may give one side two moves in a row. */
  get toPlay(): Game["toPlay"] {
    return this.trial?.toPlay ?? this.games[this.cursor + 1]?.lastMove?.color ?? this.shown.toPlay;
  }

  listed(review: Review | undefined): Mistake[] {
    return (this.view === "score" ? review?.scoreMistakes : review?.mistakes) ?? [];
  }

  /** The mistake that is about to be played. */
  mistakeAhead(review: Review | undefined): Mistake | undefined {
    return this.trial ? undefined : this.listed(review).find(({ move }) => move === this.cursor + 1);
  }

  goTo(move: number): void {
    this.cursor = Math.min(this.moves, Math.max(0, move));
    this.trial = undefined;
  }

  /** Takes back a tried move, or else one of the game's. */
  back(): void {
    if (!this.trial) return this.goTo(this.cursor - 1);
    const { previous } = this.trial;
    this.trial = previous === this.games[this.cursor] ? undefined : previous;
  }

  tryMove(point: Point): Refusal | undefined {
    const refusal = this.shown.refusal(point, this.toPlay);
    if (!refusal) this.trial = this.shown.play(point, this.toPlay);
    return refusal;
  }
}

/** Whether one side was a clear favorite all along, so that the chance of winning shows little. */
export function isOneSided({ winRate, mistakes, scoreMistakes }: Review): boolean {
  const decided = winRate.filter((chance) => Math.abs(chance - 0.5) > 0.4).length;
  return (
    decided > 0.8 * winRate.length && scoreMistakes.length > 0 && mistakes.every(({ cost }) => cost < 0.15)
  );
}
