import { createEngine, type Engine } from "@hinoki-go/engine";
import type { Game, Point } from "@hinoki-go/rules";
import { Refusal } from "../http/refusal.js";

const IDLE_MS = 60_000;
const MAX_WAITING = 30;

/** The site's own proposal of dead stones. The engine's worker lives only while there is work for it. */
export class StandIn {
  #engine?: Promise<Engine>;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #idleTimer?: NodeJS.Timeout;

  /** Past the queue's end a room is told to ask again. Its countdown has not begun, so nobody loses by that. */
  deadStones(game: Game): Promise<Point[]> {
    if (this.#waiting >= MAX_WAITING) throw new Refusal("unavailable", "The engine is busy.", 5);
    this.#waiting++;
    clearTimeout(this.#idleTimer);
    const result = this.#last.then(async () => (await (this.#engine ??= createEngine())).deadStones(game));
    this.#last = result
      .catch(() => this.stop())
      .then(() => {
        if (--this.#waiting === 0) this.#idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
      });
    return result;
  }

  async stop(): Promise<void> {
    const engine = this.#engine;
    this.#engine = undefined;
    await engine?.then(
      (running) => running.dispose(),
      () => {},
    );
  }
}
