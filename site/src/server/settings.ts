import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { OperatorError } from "./operator/operator-error.js";

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  /** The origin under which visitors reach the site. Without it, each request's own is taken. */
  publicUrl?: string;
  databaseUrl: string;
  /** Where the rooms run, if not as this site's own child. */
  roomsUrl?: string;
  /** A fixed port for the site's own rooms, so that a second site can name them. */
  roomsPort?: number;
  /** Without it, the site makes one and keeps it in the database. */
  roomsSecret?: string;
  /** How many reverse proxies stand before the site. Without it: one if the peer is on loopback, else none. */
  proxies?: number;
}

type Environment = Record<string, string | undefined>;

const MIN_SECRET_LENGTH = 16;

export const roomsFolderIn = (dataDir: string): string => join(dataDir, "rooms");

/** The path that a `file:` URL names, which for libSQL may be relative. Undefined for a server's URL. */
export function databaseFileOf(url: string): string | undefined {
  if (url.startsWith("file:/")) return fileURLToPath(url);
  return url.startsWith("file:") ? resolve(decodeURIComponent(url.slice("file:".length))) : undefined;
}

/** Reads the environment, in which an empty value is no value. Throws an `OperatorError`. */
export function readSettings(env: Environment): Settings {
  const dataDir = resolve(env.DATA_DIR || "data");
  const settings: Settings = {
    port: wholeNumber(env, "PORT", 65535) ?? 3000,
    host: env.HOST || "127.0.0.1",
    dataDir,
    publicUrl: origin(env, "PUBLIC_URL"),
    databaseUrl: env.DATABASE_URL || pathToFileURL(join(dataDir, "hinoki.db")).href,
    roomsUrl: origin(env, "ROOMS_URL"),
    roomsPort: wholeNumber(env, "ROOMS_PORT", 65535),
    roomsSecret: env.ROOMS_SECRET || undefined,
    proxies: wholeNumber(env, "PROXIES", 10),
  };
  if (!/^(file|libsql|https?|wss?):/.test(settings.databaseUrl) || !URL.canParse(settings.databaseUrl)) {
    throw new OperatorError(
      "DATABASE_URL must be a URL that starts with file:, libsql:, http(s): or ws(s):.",
    );
  }
  if (settings.roomsSecret && settings.roomsSecret.length < MIN_SECRET_LENGTH) {
    throw new OperatorError(`ROOMS_SECRET must have at least ${MIN_SECRET_LENGTH} characters.`);
  }
  return settings;
}

function wholeNumber(env: Environment, name: string, max: number): number | undefined {
  const text = env[name];
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new OperatorError(`${name} must be a whole number from 0 to ${max}, not ${JSON.stringify(text)}.`);
}

function origin(env: Environment, name: string): string | undefined {
  const text = env[name];
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new OperatorError(
    `${name} must be an http or https address with no path, such as https://go.example.org.`,
  );
}
