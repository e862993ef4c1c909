// A stand-in for a libSQL server on loopback: as much of Hrana 2 over HTTP as the client uses, over a file.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Sqlite from "libsql";

/** `held` is applied only once it is released, like a request that was long on its way. */
export type Fault =
  "refused" | "hangs" | "held" | "reply-dropped" | "reply-hangs" | "reply-cut" | "reply-502";

type Value = { type: string; value?: string | number; base64?: string };
type Stmt = { sql?: string; sql_id?: number; args: Value[] };
type Condition = { type: "ok"; step: number } | { type: "not"; cond: Condition };
type Step = { stmt: Stmt; condition?: Condition };
type StreamRequest = { type: string; sql: string; sql_id: number; stmt: Stmt; batch: { steps: Step[] } };

function decode({ type, value, base64 = "" }: Value): unknown {
  if (type === "blob") return Buffer.from(base64, "base64");
  return type === "integer" ? BigInt(value!) : (value ?? null);
}

function encode(value: unknown): Value {
  if (value === null) return { type: "null" };
  if (typeof value === "bigint") return { type: "integer", value: String(value) };
  if (typeof value === "number") return { type: "float", value };
  if (typeof value === "string") return { type: "text", value };
  return { type: "blob", base64: Buffer.from(value as Uint8Array).toString("base64") };
}

/** A server tells only the primary code. */
const describe = ({ message, code }: Error & { code?: string }) => ({
  message,
  code: code?.split("_").slice(0, 2).join("_"),
});

function runPipeline(db: Sqlite.Database, requests: StreamRequest[]): object[] {
  const stored = new Map<number | undefined, string>();
  const execute = ({ sql, sql_id, args }: Stmt) => {
    const statement = db.prepare(sql ?? stored.get(sql_id)!).safeIntegers(true);
    const cols = statement.columns().map(({ name }) => ({ name }));
    if (cols.length === 0) statement.run(args.map(decode));
    const rows = (cols.length > 0 ? statement.raw(true).all(args.map(decode)) : []) as unknown[][];
    return { cols, rows: rows.map((row) => row.map(encode)), affected_row_count: 0 };
  };
  const runBatch = (steps: Step[]) => {
    const results: (object | null)[] = steps.map(() => null);
    const errors = [...results];
    const holds = (that: Condition): boolean =>
      that.type === "ok" ? !!results[that.step] : !holds(that.cond);
    for (const [index, { stmt, condition }] of steps.entries()) {
      try {
        if (!condition || holds(condition)) results[index] = execute(stmt);
      } catch (error) {
        errors[index] = describe(error as Error);
      }
    }
    return { step_results: results, step_errors: errors };
  };
  return requests.map(({ type, sql, sql_id, stmt, batch }) => {
    try {
      if (type === "store_sql") stored.set(sql_id, sql);
      const result =
        type === "execute" ? execute(stmt) : type === "batch" ? runBatch(batch.steps) : undefined;
      return { type: "ok", response: { type, result } };
    } catch (error) {
      return { type: "error", error: describe(error as Error) };
    }
  });
}

export async function startDatabaseServer(file: string) {
  const db = new Sqlite(file);
  db.exec("PRAGMA foreign_keys = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF");
  const held: (() => void)[] = [];

  function answer(body: string, response: ServerResponse): void {
    standIn.calls.push(body);
    const fault = standIn.faultFor(body);
    const apply = () => JSON.stringify({ results: runPipeline(db, JSON.parse(body).requests) });
    if (fault === "refused") return void response.destroy();
    if (fault === "hangs") return;
    if (fault === "held") return void held.push(() => response.end(apply()));
    const reply = apply();
    if (fault === "reply-dropped") response.destroy();
    else if (fault === "reply-cut") response.write(reply.slice(0, 10));
    else if (fault === "reply-502") response.writeHead(502).end();
    else if (fault !== "reply-hangs") response.end(reply);
  }

  const server = createServer((request, response) => {
    text(request).then(
      (body) => answer(body, response),
      () => response.destroy(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const standIn = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The body of each request so far. */
    calls: [] as string[],
    faultFor: (_body: string): Fault | undefined => undefined,
    /** The next calls whose SQL matches meet these faults, one each. */
    fail(sql: RegExp, ...faults: Fault[]) {
      standIn.faultFor = (body) => (sql.test(body) ? faults.shift() : undefined);
    },
    release: () => held.splice(0).forEach((apply) => apply()),
    close() {
      server.close().closeAllConnections();
      db.close();
    },
  };
  return standIn;
}
