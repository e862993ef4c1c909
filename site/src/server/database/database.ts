import { setTimeout as sleep } from "node:timers/promises";
import type { InValue } from "@libsql/client";
import type { BatchItem } from "drizzle-orm/batch";
import { drizzle, type SqliteRemoteDatabase } from "drizzle-orm/sqlite-proxy";
import { DatabaseError, DirectConnection, type Connection, type Rows, type Statement } from "./connection.js";
import { checkVersion, migrate } from "./migrate.js";
import { ServerConnection } from "./server-connection.js";
import { ThreadConnection } from "./thread-connection.js";
import { WriteQueue } from "./write-queue.js";

/** There are no interactive transactions: changes are batches, guarded by keys and checks. */
export type Database = Omit<SqliteRemoteDatabase, "transaction"> & { close(): Promise<void> };

/** A statement that has not run yet. */
export type Write = BatchItem<"sqlite">;

export interface Installation {
  migrationsFolder: string;
  /** The bundled `database-thread.entry.ts`. Without it, statements run on the calling thread. */
  threadScript?: URL;
}

interface DatabaseOptions extends Installation {
  url: string;
  lockTimeoutMs?: number;
  /** Keeps no write-ahead log beside the file, so that the file can be moved afterwards. */
  singleFile?: boolean;
}

const ATTEMPTS = 20;
/** A migration may rewrite whole tables. */
const MIGRATION_PATIENCE_MS = 300_000;

/** Opens the database, and creates it or brings it up to date. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { url, migrationsFolder, threadScript, lockTimeoutMs = 5000 } = options;
  const isFile = url.startsWith("file:");
  const connect = (): Connection => {
    if (!isFile) return new ServerConnection({ url, lockTimeoutMs });
    return threadScript
      ? new ThreadConnection(threadScript, { url, lockTimeoutMs })
      : new DirectConnection({ url, lockTimeoutMs });
  };

  const writer = connect();
  try {
    await checkVersion(writer, migrationsFolder);
    if (isFile && !options.singleFile) await useWriteAheadLog(writer);
    await migrate(
      writer,
      migrationsFolder,
      isFile ? writer : new ServerConnection({ url, lockTimeoutMs: MIGRATION_PATIENCE_MS }),
    );
  } catch (error) {
    await writer.close();
    throw error;
  }

  // Reads have a connection of their own, so that pages load while a write waits for a lock.
  const reader = isFile ? connect() : writer;
  const writes = isFile ? new WriteQueue(writer, lockTimeoutMs) : undefined;
  const run = async (statements: Statement[]): Promise<Rows[]> => {
    if (statements.some(({ sql }) => !sql.startsWith("select "))) {
      return writes ? writes.run(statements) : writer.run(statements, "write");
    }
    return statements.length === 1 ? [await reader.runAlone(statements[0])] : reader.run(statements, "read");
  };
  const close = async (): Promise<void> => {
    for (const connection of new Set([reader, writer])) await connection.close();
  };
  return Object.assign(drizzleOver(run), { close });
}

/** The switch does not wait for locks, and another site may be starting in the same moment. */
async function useWriteAheadLog(connection: Connection): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return void (await connection.runAlone({ sql: "PRAGMA journal_mode = WAL", args: [] }));
    } catch (error) {
      if (databaseErrorIn(error)?.code !== "SQLITE_BUSY" || attempt === ATTEMPTS) throw error;
      await sleep(50);
    }
  }
}

function drizzleOver(run: (statements: Statement[]) => Promise<Rows[]>): SqliteRemoteDatabase {
  type Query = { sql: string; params: InValue[]; method: string };
  const runQueries = async (queries: Query[]): Promise<{ rows: unknown[] }[]> => {
    const results = await run(queries.map(({ sql, params }) => ({ sql, args: params })));
    return results.map((rows, index) => ({ rows: queries[index].method === "get" ? rows[0] : rows }));
  };
  const runQuery = async (sql: string, params: InValue[], method: string): Promise<{ rows: unknown[] }> =>
    (await runQueries([{ sql, params, method }]))[0];
  return drizzle(runQuery, runQueries, { casing: "snake_case" });
}

/** Applies all the writes, or none. */
export async function writeAll(db: Database, [first, ...rest]: Write[]): Promise<void> {
  if (first) await db.batch([first, ...rest]);
}

/** drizzle wraps a failure in an error that quotes the query's arguments. This is the one inside. */
export function databaseErrorIn(error: unknown): DatabaseError | undefined {
  if (error instanceof DatabaseError) return error;
  return error instanceof Error ? databaseErrorIn(error.cause) : undefined;
}

/** Whether a key or a check refused the write. */
export function isConflict(error: unknown): boolean {
  return databaseErrorIn(error)?.code.startsWith("SQLITE_CONSTRAINT") ?? false;
}

/** Runs "read, decide, write" again whenever somebody else wrote in between. */
export async function retryOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  for (let count = 1; ; count++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isConflict(error) || count === ATTEMPTS) throw error;
      await sleep(Math.random() * count * 5);
    }
  }
}
