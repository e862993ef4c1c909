import { createClient, LibsqlError, type Client, type InValue } from "@libsql/client";

export interface Statement {
  sql: string;
  args: InValue[];
}

export type Rows = unknown[][];

/** Runs statements against the database, all of them or none. */
export interface Connection {
  run(statements: Statement[], mode: "read" | "write"): Promise<Rows[]>;
  /** Runs one statement outside any transaction, which a single read can do without and VACUUM must. */
  runAlone(statement: Statement): Promise<Rows>;
  close(): Promise<void>;
}

export interface ConnectionOptions {
  url: string;
  /** How long a write waits for another process's lock. */
  lockTimeoutMs: number;
}

/** A failure that says nothing of the statement's arguments, which may be secrets. */
export class DatabaseError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** A connection on the calling thread. On a file, it blocks that thread while it works or waits. */
export class DirectConnection implements Connection {
  readonly #client: Client;
  #prepared = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ url, lockTimeoutMs }: ConnectionOptions) {
    this.#client = createClient({
      url,
      concurrency: url.startsWith("file:") ? 1 : 20,
      timeout: lockTimeoutMs,
    });
  }

  run(statements: Statement[], mode: "read" | "write"): Promise<Rows[]> {
    return this.#guarded(async () => {
      // "write" takes the lock first. A batch that read first would fail at once on another's lock.
      const results = await this.#client.batch(statements, mode);
      return results.map(({ rows }) => rows.map((row) => Array.from(row)));
    });
  }

  runAlone(statement: Statement): Promise<Rows> {
    return this.#guarded(async () =>
      (await this.#client.execute(statement)).rows.map((row) => Array.from(row)),
    );
  }

  async close(): Promise<void> {
    await this.#queue;
    this.#client.close();
  }

  #guarded<T>(work: () => Promise<T>): Promise<T> {
    if (this.#client.protocol !== "file") return work().catch(rethrow);
    // One at a time, so that nothing runs between a failure and its cure.
    const result = this.#queue.then(() => this.#onFile(work));
    this.#queue = result.catch(() => {});
    return result;
  }

  async #onFile<T>(work: () => Promise<T>): Promise<T> {
    try {
      if (!this.#prepared) {
        await this.#client.executeMultiple("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;");
        this.#prepared = true;
      }
      return await work();
    } catch (error) {
      // After SQLITE_BUSY a connection reports later writes as done and never commits them.
      if (!(error instanceof LibsqlError && error.code === "SQLITE_CONSTRAINT")) {
        this.#prepared = false;
        await this.#client.reconnect();
      }
      return rethrow(error);
    }
  }
}

export function asDatabaseError(error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const message = error instanceof Error ? error.message : String(error);
  return new DatabaseError(error instanceof LibsqlError ? error.code : "UNKNOWN", message);
}

function rethrow(error: unknown): never {
  throw asDatabaseError(error);
}
