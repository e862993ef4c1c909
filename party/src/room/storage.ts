import type * as Party from "partykit/server";

/** The version of everything that a room stores, kept under the key `version`. */
export const STORAGE_VERSION = 2;

export type Storage = Pick<Party.Storage, "get" | "put" | "list" | "delete" | "deleteAll">;

/** Whether this release may read and change what is stored. */
export async function isReadable(storage: Storage): Promise<boolean> {
  return ((await storage.get<number>("version")) ?? STORAGE_VERSION) <= STORAGE_VERSION;
}

/** Writes all entries or none, stamped with the version. The runtime holds back every message until they are on disk. */
export function store(storage: Storage, entries: Record<string, unknown>): Promise<void> {
  return storage.put({ version: STORAGE_VERSION, ...entries });
}
