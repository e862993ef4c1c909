import { databaseErrorIn } from "./database/database.js";

type Details = Record<string, string | number | boolean | undefined>;

/** One line for each event: time, level, what happened, `key=value`s. Never give it a secret or a full URL. */
export interface Log {
  info(event: string, details?: Details): void;
  /** The same failure is written once a minute at most, so that an outage does not flood the log. */
  error(event: string, error: unknown, details?: Details): void;
}

const REPEAT_AFTER_MS = 60_000;
const REMEMBERED_FAILURES = 200;

export function createLog(write: (line: string) => void): Log {
  const lastWritten = new Map<string, number>();

  function line(level: string, event: string, details: Details): void {
    const pairs = Object.entries(details)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `${key}=${/^[\w./:-]+$/.test(String(value)) ? value : JSON.stringify(value)}`);
    write([new Date().toISOString(), level, event, ...pairs].join(" "));
  }

  return {
    info: (event, details = {}) => line("info", event, details),
    error(event, error, details = {}) {
      const cause = describeError(error);
      const key = `${event} ${cause}`;
      if (performance.now() - (lastWritten.get(key) ?? -Infinity) < REPEAT_AFTER_MS) return;
      if (lastWritten.size >= REMEMBERED_FAILURES) lastWritten.clear();
      lastWritten.set(key, performance.now());
      line("error", event, { ...details, cause });
    },
  };
}

/** A failed query's own message lists its arguments, password hashes among them, so only its cause is told. */
export function describeError(error: unknown): string {
  const inDatabase = databaseErrorIn(error);
  if (inDatabase) return inDatabase.message;
  if (!(error instanceof Error)) return String(error);
  return error.cause ? `${error.message} (${describeError(error.cause)})` : (error.stack ?? error.message);
}
