import type { Connection, DatabaseError, Rows, Statement } from "./connection.js";

/**
 * Hands writes to a file's connection one at a time. While another process holds the lock, each would wait
 * its full timeout behind all the others, so those that have waited with it share its refusal.
 */
export class WriteQueue {
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly patienceMs: number,
  ) {}

  run(statements: Statement[]): Promise<Rows[]> {
    const queuedAt = performance.now();
    const result = this.#last.then(
      () => this.connection.run(statements, "write"),
      (earlier: DatabaseError) => {
        if (earlier.code === "SQLITE_BUSY" && performance.now() - queuedAt > this.patienceMs / 2)
          throw earlier;
        return this.connection.run(statements, "write");
      },
    );
    result.catch(() => {});
    this.#last = result;
    return result;
  }
}
