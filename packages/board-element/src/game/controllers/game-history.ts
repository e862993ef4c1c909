import type { Game, Move } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import type { LitElement } from "lit";
import { stepOfKey, type CursorStep } from "../../navigation/steps.js";

type RecordCode = typeof import("../record.js");

/** Whether a game is one move on from another, though one may be the match's and the other the record's. */
export function comesAfter(game: Game | undefined, before: Game | undefined): boolean {
  return (
    !!before &&
    game?.moveNumber === before.moveNumber + 1 &&
    !!game.previous?.position.equals(before.position)
  );
}

/**
 * Which position is on the board: the present, an earlier one, or moves that are only being tried. The last two are
 * cursors in the game's record. Most who watch a game never leave the present, so that code comes on the first step.
 */
export class GameHistory {
  private present: Game | undefined;
  /** Where the visitor has stepped to, or where trying began. */
  private place: Cursor | undefined;
  /** In a version of the record that has the tried moves. */
  private trial: Cursor | undefined;
  private code: RecordCode | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly notLoaded: () => void,
  ) {
    // Whoever has touched the game should still be able to step through it if the connection goes.
    const prepare = (): void =>
      void import("../record.js").then(
        (code) => (this.code = code),
        () => undefined,
      );
    host.addEventListener("focusin", prepare, { once: true });
  }

  get shown(): Game {
    return (this.trial ?? this.place)?.game ?? this.present!;
  }

  get isPresent(): boolean {
    return !this.place;
  }

  get isTrying(): boolean {
    return !!this.trial;
  }

  get canTakeBack(): boolean {
    return !!this.trial && this.trial.depth > this.place!.depth;
  }

  /** Whether going so many moves forward, or back, would lead nowhere. */
  isAtEnd(moves: number): boolean {
    const cursor = this.trial ?? this.place;
    return cursor ? cursor.step(moves) === cursor : moves > 0 || !this.present?.moveNumber;
  }

  /** A new move leaves the viewer where they are. Anything else, such as an undo, brings them back. */
  follow(present: Game | undefined): void {
    const { place, present: before } = this;
    this.present = present;
    if (!place || present === before) return;
    const moves: Move[] = [];
    for (; present && present !== before; present = present.previous) moves.unshift(present.lastMove!);
    if (present) this.place = place.in(this.code!.playMoves(place.step(Infinity), moves).record);
    else this.place = this.trial = undefined;
  }

  backToGame(): void {
    this.place = this.trial = undefined;
    this.host.requestUpdate();
  }

  jumpTo(moveNumber: number): void {
    this.trial = undefined;
    this.go((cursor) => cursor.toMove(moveNumber));
  }

  /** Steps within the tried moves, if there are any. A step back from their start ends the trial. */
  go(step: CursorStep): void {
    this.withPlace((place) => {
      const to = step(this.trial ?? place);
      if (this.trial && to.depth >= place.depth) return void (this.trial = to);
      this.trial = undefined;
      this.place = to.depth < this.present!.moveNumber ? to.in(place.record) : undefined;
    });
  }

  stepByKey(event: KeyboardEvent): void {
    const step = this.present && stepOfKey(event, this.trial);
    if (step) this.go(step);
  }

  /** Begins a trial, or plays a move in it. */
  tryOut(...moves: Move[]): void {
    this.withPlace((place, { playMoves }) => (this.trial = playMoves(this.trial ?? place, moves)));
  }

  /** Calls back with the code for records, at once if it is there. */
  withRecord(use: (code: RecordCode) => unknown): void {
    if (this.code) Promise.resolve(use(this.code)).catch(this.notLoaded);
    else import("../record.js").then((code) => use((this.code = code))).catch(this.notLoaded);
  }

  private withPlace(use: (place: Cursor, code: RecordCode) => void): void {
    // A move may arrive while the code loads, and the step is meant from what was on the board.
    const moveNumber = this.present?.moveNumber ?? 0;
    this.withRecord((code) => {
      if (this.present) use((this.place ??= code.cursorAtEnd(this.present).toMove(moveNumber)), code);
      this.host.requestUpdate();
    });
  }
}
