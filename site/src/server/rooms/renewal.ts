// workerd reuses the memory of rooms that have ended, but its allocator on Linux, tcmalloc, is never told to give any
// back to the system. Only a new process does, and the rooms are built to lose nothing by a restart.
import { readFile } from "node:fs/promises";

/** A new process holds about 15 MB, and each live game adds half of one. */
const LARGE_MB = 64;
const QUIET_MS = 30_000;
/** A crowd in the lobby alone could make each new process large. */
const REST_MS = 600_000;

/** The memory that a process has taken for itself, where the system tells; otherwise 0. */
export async function heldMb(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0) / 1024;
}

/** Decides when workerd is replaced: once it is large, and no game has needed it for a while. */
export class Renewal {
  #quietSince = Infinity;
  #renewedAt = -Infinity;

  constructor(private readonly isNeeded: () => Promise<boolean>) {}

  /** To be asked every few seconds. A yes counts as a renewal. */
  async isDue(megabytes: number, now: number): Promise<boolean> {
    const isQuiet = megabytes > LARGE_MB && !(await this.isNeeded().catch(() => true));
    this.#quietSince = isQuiet ? Math.min(this.#quietSince, now) : Infinity;
    if (now - this.#quietSince < QUIET_MS || now - this.#renewedAt < REST_MS) return false;
    this.#renewedAt = now;
    return true;
  }
}
