import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient, LibsqlError } from "@libsql/client";
import { OperatorError } from "./operator/operator-error.js";

const PROBE_BYTES = 256 * 1024;

/** Creates the folder, for its owner's eyes only, and proves that it takes a file. */
export function prepareDataFolder(dataDir: string): void {
  const probe = join(dataDir, `.probe-${process.pid}`);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(probe, "");
    rmSync(probe);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`Cannot write to the data folder ${dataDir} (${code}). Set DATA_DIR to another.`);
  }
}

/** Keeps a command that was given the wrong folder from creating an empty database there. */
export function requireDatabaseFile(file: string): void {
  if (existsSync(file)) return;
  throw new OperatorError(`There is no database at ${file}. Set DATA_DIR as you do for the site.`);
}

/**
 * Throws unless the folder takes more data. The heartbeat alone would not notice a full disk on which moves are
 * refused: it overwrites pages that the database already has.
 */
export async function checkFreeSpace(dataDir: string): Promise<void> {
  const probe = join(dataDir, ".probe");
  await writeFile(probe, Buffer.alloc(PROBE_BYTES)).finally(() => rm(probe, { force: true }));
}

/**
 * Two sets of rooms on one folder would each decide the same games. The lock is SQLite's, as the system
 * takes that one back however the process ends. Returns the function that releases it.
 */
export async function lockRooms(dataDir: string): Promise<() => void> {
  const client = createClient({ url: pathToFileURL(join(dataDir, "rooms.lock")).href, concurrency: 1 });
  try {
    await client.execute("PRAGMA journal_mode = OFF");
    const holder = await client.transaction("write");
    return () => {
      holder.close();
      client.close();
    };
  } catch (error) {
    client.close();
    if (!(error instanceof LibsqlError && error.code === "SQLITE_BUSY")) throw error;
    throw new OperatorError(
      `A site is already running on ${dataDir}. A second one needs ROOMS_URL, to share its rooms.`,
    );
  }
}
