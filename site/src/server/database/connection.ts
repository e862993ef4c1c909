import { createClient, LibsqlError, type Client, type InValue, type ResultSet } from "@libsql/client";

export interface Statement {
  sql: string;
  args: InValue[];
}

export type Rows = unknown[][];

export const valuesOf = ({ rows }: ResultSet): Rows => rows.map((row) => Array.from(row));

/** Runs statements against the database, all of them or none. */
export interface Connection {
  run(statements: Statement[], mode: "read" | "write"): Promise<Rows[]>;
  /** Runs one statement outside any transaction, which a single read can do without and VACUUM must. */
  runAlone(statement: Statement): Promise<Rows>;
  close(): Promise<void>;
}

export interface ConnectionOptions {
  url: string;
  /** How long a write waits for another process's lock, and a call's last try for a server. */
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

/** A connection to a file on the calling thread, which it blocks while it works or waits. */
export class DirectConnection implements Connection {
  readonly #client: Client;
  #prepared = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ url, lockTimeoutMs }: ConnectionOptions) {
    this.#client = createClient({ url, concurrency: 1, timeout: lockTimeoutMs });
  }

  run(statements: Statement[], mode: "read" | "write"): Promise<Rows[]> {
    return this.#guarded(async () => {
      // "write" takes the lock first. A batch that read first would fail at once on another's lock.
      return (await this.#client.batch(statements, mode)).map(valuesOf);
    });
  }

  runAlone(statement: Statement): Promise<Rows> {
    return this.#guarded(async () => valuesOf(await this.#client.execute(statement)));
  }

  async close(): Promise<void> {
    await this.#queue;
    this.#client.close();
  }

  #guarded<T>(work: () => Promise<T>): Promise<T> {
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
      throw asDatabaseError(error);
    }
  }
}

export function asDatabaseError(error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const message = error instanceof Error ? error.message : String(error);
  return new DatabaseError(error instanceof LibsqlError ? error.code : "UNKNOWN", message);
}
