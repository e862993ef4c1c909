// A backup is a folder: backup.json, the rooms' storage, and the database, which is copied last.
// So the database knows at least as much as the rooms, and a restore can bring the two into line.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import * as v from "valibot";
import { requireDatabaseFile } from "../data-folder.js";
import { DirectConnection } from "../database/connection.js";
import { databaseFileOf, roomsFolderIn, type Settings } from "../settings.js";
import { OperatorError } from "./operator-error.js";
import { copyRoomFiles } from "./room-files.js";

export const BACKUP_VERSION = 1;
export const BACKUP_FILES = { manifest: "backup.json", database: "hinoki.db", rooms: "rooms" };

export const Manifest = v.object({ version: v.number(), beganAt: v.number() });
export type Manifest = v.InferOutput<typeof Manifest>;

/** The database's file, if the site keeps all its data on this machine. */
export function ownDatabaseFile({ databaseUrl, roomsUrl }: Settings): string {
  const file = databaseFileOf(databaseUrl);
  if (file && !roomsUrl) return file;
  throw new OperatorError(
    "Backups cover a database file with the site's own rooms. Unset DATABASE_URL and ROOMS_URL.",
  );
}

async function copyDatabase(url: string, to: string): Promise<void> {
  const connection = new DirectConnection({ url, lockTimeoutMs: 5000 });
  await connection.runAlone({ sql: "VACUUM INTO ?", args: [to] }).finally(() => connection.close());
  const copy = openSync(to, "r+");
  fsyncSync(copy);
  closeSync(copy);
}

/** Writes a backup while the site runs. The folder appears only once it is complete. */
export async function backUp(settings: Settings, folder: string): Promise<string> {
  const file = ownDatabaseFile(settings);
  const target = resolve(folder);
  requireDatabaseFile(file);
  if (existsSync(target)) throw new OperatorError(`${target} already exists. Name a new folder.`);

  const partial = `${target}.partial-${process.pid}`;
  const manifest: Manifest = { version: BACKUP_VERSION, beganAt: Date.now() };
  mkdirSync(partial, { recursive: true, mode: 0o700 });
  try {
    copyRoomFiles(roomsFolderIn(settings.dataDir), join(partial, BACKUP_FILES.rooms));
    await copyDatabase(settings.databaseUrl, join(partial, BACKUP_FILES.database));
    writeFileSync(join(partial, BACKUP_FILES.manifest), JSON.stringify(manifest), { flush: true });
    renameSync(partial, target);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  return `The backup is in ${target}. It holds password hashes and keys: keep it private.`;
}
