import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CardRequest } from "./card.js";

/** After so long without work, the thread gives its memory back. */
const IDLE_MS = 60_000;
const LONGEST_DRAWING_MS = 20_000;

/** Draws one card at a time, on a thread that runs only while there is work. */
export class CardThread {
  #worker?: Worker;
  #idle?: NodeJS.Timeout;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly script: URL) {}

  /** A PNG, or nothing for a record or a place that cannot be shown. */
  draw(request: CardRequest): Promise<Uint8Array | undefined> {
    const drawn = this.#queue.then(() => this.#drawNow(request));
    this.#queue = drawn.catch(() => {});
    return drawn;
  }

  async stop(): Promise<void> {
    const worker = this.#worker;
    clearTimeout(this.#idle);
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #drawNow(request: CardRequest): Promise<Uint8Array | undefined> {
    clearTimeout(this.#idle);
    const worker = (this.#worker ??= new Worker(this.script));
    worker.postMessage(request);
    try {
      const [png] = await once(worker, "message", { signal: AbortSignal.timeout(LONGEST_DRAWING_MS) });
      this.#idle = setTimeout(() => void this.stop(), IDLE_MS);
      return png as Uint8Array | undefined;
    } catch (error) {
      await this.stop();
      throw error;
    }
  }
}
