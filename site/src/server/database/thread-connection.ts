import { Worker } from "node:worker_threads";
import {
  DatabaseError,
  type Connection,
  type ConnectionOptions,
  type Rows,
  type Statement,
} from "./connection.js";

export type Job =
  | { kind: "read" | "write"; statements: Statement[] }
  | { kind: "alone"; statement: Statement }
  | { kind: "close" };

export interface Answer {
  id: number;
  value?: unknown;
  failure?: { code: string; message: string };
}

interface Pending {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** A connection that lives in a worker thread, which is started again if it dies. */
export class ThreadConnection implements Connection {
  #worker?: Worker;
  #closed = false;
  #nextId = 0;
  readonly #pending = new Map<number, Pending>();

  constructor(
    private readonly script: URL,
    private readonly options: ConnectionOptions,
  ) {}

  run(statements: Statement[], mode: "read" | "write"): Promise<Rows[]> {
    return this.#ask({ kind: mode, statements }) as Promise<Rows[]>;
  }

  runAlone(statement: Statement): Promise<Rows> {
    return this.#ask({ kind: "alone", statement }) as Promise<Rows>;
  }

  async close(): Promise<void> {
    const closing = this.#worker && this.#ask({ kind: "close" });
    this.#closed = true;
    await closing?.catch(() => {});
    await this.#worker?.terminate();
  }

  async #ask(job: Job): Promise<unknown> {
    if (this.#closed) throw new DatabaseError("CLOSED", "The database is closed.");
    const worker = (this.#worker ??= this.#start());
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      worker.postMessage({ id, job });
    });
  }

  #start(): Worker {
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    const worker = new Worker(this.script, { workerData: this.options, resourceLimits });
    let cause = "The database thread ended.";
    worker.on("message", ({ id, value, failure }: Answer) => {
      const pending = this.#pending.get(id);
      this.#pending.delete(id);
      if (failure) pending?.reject(new DatabaseError(failure.code, failure.message));
      else pending?.resolve(value);
    });
    worker.on("error", (error) => (cause = error.message));
    worker.on("exit", () => {
      this.#worker = undefined;
      for (const { reject } of this.#pending.values()) reject(new DatabaseError("THREAD_ENDED", cause));
      this.#pending.clear();
    });
    return worker;
  }
}
