import { createEngine, type Engine } from "@hinoki-go/engine";
import type { Game, Point } from "@hinoki-go/rules";
import { HttpRefusal } from "../http/refusal.js";

const IDLE_MS = 60_000;
const MAX_WAITING = 30;
/** Many times what a position takes. A worker that hangs would otherwise hold up every later game. */
const GIVE_UP_MS = 20_000;

/** The site's own proposal of dead stones. The engine's worker lives only while there is work for it. */
export class StandIn {
  #engine?: Promise<Engine>;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #idleTimer?: NodeJS.Timeout;

  constructor(private readonly startEngine = createEngine) {}

  /** Past the queue's end a room is told to ask again. Its countdown has not begun, so nobody loses by that. */
  deadStones(game: Game): Promise<Point[]> {
    if (this.#waiting >= MAX_WAITING) throw new HttpRefusal("unavailable", "The engine is busy.", 5);
    this.#waiting++;
    clearTimeout(this.#idleTimer);
    const result = this.#last.then(() => this.#ask(game));
    this.#last = result
      .catch(() => this.stop())
      .then(() => {
        if (--this.#waiting === 0) this.#idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
      });
    return result;
  }

  stop(): void {
    this.#engine?.then((running) => running.dispose()).catch(() => {});
    this.#engine = undefined;
  }

  #ask(game: Game): Promise<Point[]> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("The engine did not answer.")), GIVE_UP_MS);
      void (this.#engine ??= this.startEngine())
        .then((engine) => engine.deadStones(game))
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }
}
