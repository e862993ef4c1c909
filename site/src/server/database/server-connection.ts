import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient, LibsqlBatchError, type Client } from "@libsql/client";
import {
  asDatabaseError,
  DatabaseError,
  valuesOf,
  type Connection,
  type ConnectionOptions,
  type Rows,
  type Statement,
} from "./connection.js";

/** How long each try may take, as a share of the wait for a lock. A stray hang costs little, and a slow call still ends. */
const TRIES = [0.4, 0.6, 1];
const PAUSE_SHARE = 0.02;
const UNANSWERED = "UNANSWERED";

/** The underscore keeps it out of the schema's versions: it holds nothing that lasts. */
const CREATE_RECEIPTS =
  "CREATE TABLE IF NOT EXISTS _hinoki_receipts (id TEXT PRIMARY KEY, at INTEGER) WITHOUT ROWID";
const ADD_RECEIPT = "INSERT INTO _hinoki_receipts VALUES (?, unixepoch())";
const SWEEP_RECEIPTS = "DELETE FROM _hinoki_receipts WHERE at < unixepoch() - 3600";
const SWEEP_EVERY_MS = 600_000;

/** The whole reply within the time. Anything else leaves open whether the server has acted. */
async function fetchWithin(ms: number, request: Request): Promise<Response> {
  const signal = AbortSignal.timeout(Math.ceil(ms));
  let why;
  try {
    const response = await fetch(request, { signal });
    const body = await response.arrayBuffer();
    if (response.status < 500 && response.status !== 429) return new Response(body, response);
    why = `answered with status ${response.status}`;
  } catch (error) {
    const { code = "no reply" } = ((error as Error).cause ?? {}) as { code?: string };
    why = signal.aborted ? "did not answer in time" : `could not be reached (${code})`;
  }
  throw new DatabaseError(UNANSWERED, `The database server ${why}.`);
}

/**
 * A connection to a libSQL server. No call waits for another, each is bounded, and one without a reply is tried
 * again. A write carries a receipt in its own transaction, so that it is applied once however often it arrives.
 */
export class ServerConnection implements Connection {
  readonly #url: string;
  readonly #patienceMs: number;
  #sweptAt = -Infinity;

  constructor({ url, lockTimeoutMs }: ConnectionOptions) {
    // A server speaks both on one port, and over a WebSocket one call that hangs would hold up the rest.
    this.#url = url.replace(/^ws/, "http");
    this.#patienceMs = lockTimeoutMs;
  }

  run(statements: Statement[], mode: "read" | "write"): Promise<Rows[]> {
    if (mode === "write") return this.#write(statements);
    return this.#call(async (client) => (await client.batch(statements, mode)).map(valuesOf));
  }

  /** Only for reads, as it may be repeated. */
  runAlone(statement: Statement): Promise<Rows> {
    return this.#call(async (client) => valuesOf(await client.execute(statement)));
  }

  async close(): Promise<void> {}

  #write(statements: Statement[]): Promise<Rows[]> {
    const sweeps = performance.now() - this.#sweptAt > SWEEP_EVERY_MS;
    if (sweeps) this.#sweptAt = performance.now();
    const receipt = [
      CREATE_RECEIPTS,
      ...(sweeps ? [SWEEP_RECEIPTS] : []),
      { sql: ADD_RECEIPT, args: [randomUUID()] },
    ];
    return this.#call(async (client) => {
      try {
        const results = await client.batch([...receipt, ...statements], "write");
        return results.slice(receipt.length).map(valuesOf);
      } catch (error) {
        const isApplied =
          error instanceof LibsqlBatchError &&
          error.statementIndex === receipt.length - 1 &&
          error.code.startsWith("SQLITE_CONSTRAINT");
        if (!isApplied) throw error;
        if (!statements.some(({ sql }) => /^select | returning /.test(sql))) return statements.map(() => []);
        throw new DatabaseError("ROWS_LOST", "The database server stored a change, but its reply was lost.");
      }
    });
  }

  async #call<T>(work: (client: Client) => Promise<T>): Promise<T> {
    for (let tried = 0; ; tried++) {
      const within = TRIES[tried] * this.#patienceMs;
      let client;
      try {
        // A client over HTTP holds nothing but a queue, which is what must not be shared.
        client = createClient({ url: this.#url, fetch: (request: Request) => fetchWithin(within, request) });
        return await work(client);
      } catch (error) {
        const failure = asDatabaseError(error);
        if (failure.code !== UNANSWERED || tried === TRIES.length - 1) throw failure;
      } finally {
        client?.close();
      }
      await sleep((tried + 1) * PAUSE_SHARE * this.#patienceMs);
    }
  }
}
