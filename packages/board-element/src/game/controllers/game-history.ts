import type { Game } from "@hinoki-go/rules";
import type { ReactiveControllerHost } from "lit";

const STEPS_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** Which position is on the board: the present, an earlier one, or moves that are only being tried. */
export class GameHistory {
  private present: Game | undefined;
  private earlier: Game | undefined;
  /** Where trying began, and where it has got to. */
  private trial: { from: Game; game: Game } | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  get shown(): Game {
    return this.trial?.game ?? this.earlier ?? (this.present as Game);
  }

  get isPresent(): boolean {
    return !this.trial && !this.earlier;
  }

  get isTrying(): boolean {
    return !!this.trial;
  }

  get canTakeBack(): boolean {
    return this.trial?.game !== this.trial?.from;
  }

  /** A new move leaves the viewer where they are. Anything else, such as an undo, brings them back. */
  follow(present: Game | undefined): void {
    if (this.present && gameAt(present, this.present.moveNumber) !== this.present) {
      this.earlier = this.trial = undefined;
    }
    this.present = present;
  }

  jumpTo(moveNumber: number): void {
    const game = gameAt(this.present, moveNumber);
    this.earlier = game === this.present ? undefined : game;
    this.trial = undefined;
    this.host.requestUpdate();
  }

  step(moves: number): void {
    if (this.trial && moves === -1 && this.canTakeBack) this.tryOut(this.trial.game.previous as Game);
    else this.jumpTo((this.trial?.from ?? this.shown).moveNumber + moves);
  }

  /** Steps if this is a key for it. */
  stepByKey(event: KeyboardEvent): void {
    const moves = STEPS_BY_KEY[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const typing = event
      .composedPath()
      .some((target) => (target as Element).matches?.("input, textarea, select"));
    if (!moves || modified || typing || event.defaultPrevented || !this.present) return;
    event.preventDefault();
    this.step(moves);
  }

  /** Shows a position that is not part of the match. */
  tryOut(game: Game): void {
    this.trial = { from: this.trial?.from ?? game, game };
    this.host.requestUpdate();
  }
}

function gameAt(game: Game | undefined, moveNumber: number): Game | undefined {
  while (game?.previous && game.moveNumber > moveNumber) game = game.previous;
  return game;
}
