import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

/** A SQLite file of one page, with no log beside it, has room for its header and nothing else. */
const ONE_PAGE = 4096;
const UNTOUCHED_FOR_MS = 3_600_000;

/** A room that has forgotten its game or study leaves an empty file, and they would pile up, in every backup too. */
export async function removeEmptyRoomFiles(dataDir: string, now: number): Promise<void> {
  for (const party of ["game", "study"]) await removeEmptyFilesIn(join(dataDir, party), now);
}

async function removeEmptyFilesIn(folder: string, now: number): Promise<void> {
  const names = new Set(await readdir(folder).catch(() => []));
  for (const name of names) {
    if (!/^[\da-f]{64}\.sqlite$/.test(name) || names.has(`${name}-wal`) || names.has(`${name}-journal`))
      continue;
    const { size, mtimeMs } = await stat(join(folder, name));
    if (size <= ONE_PAGE && now - mtimeMs > UNTOUCHED_FOR_MS) await rm(join(folder, name));
  }
}
