import type { Engine, MoveOptions, MoveResult, PonderOptions } from "@hinoki-go/engine";
import type { Game, Point } from "@hinoki-go/rules";

/** An engine that answers when the test says so, and remembers what it was asked. */
export class FakeEngine {
  /** How often an element asked for the engine, which is when it would be loaded. */
  loads = 0;
  broken = false;
  dead: Point[] = [];
  readonly moves: (MoveOptions & { answer(result: Partial<MoveResult>): void })[] = [];
  readonly ponderings: PonderOptions[] = [];

  readonly source = async (): Promise<Engine> => {
    this.loads++;
    if (this.broken) throw new Error("The engine cannot be loaded.");
    return this as unknown as Engine;
  };

  move(_game: Game, options: MoveOptions): Promise<Partial<MoveResult>> {
    return new Promise((answer) => this.moves.push({ ...options, answer }));
  }

  async ponder(_game: Game, options: PonderOptions): Promise<void> {
    this.ponderings.push(options);
  }

  async deadStones(): Promise<Point[]> {
    return this.dead;
  }

  /** It never ends. */
  review(): Promise<never> {
    return new Promise(() => undefined);
  }

  async estimate(): Promise<object> {
    return { winRate: 0.2, score: -6.4, ownership: { A9: -0.9, J1: 0.8 } };
  }
}
