// The files that the build puts beside the bundled command.
import { join } from "node:path";
import { requireDatabaseFile } from "./data-folder.js";
import { databaseErrorIn, openDatabase, type Database, type Installation } from "./database/database.js";
import { OperatorError } from "./operator/operator-error.js";
import { databaseFileOf } from "./settings.js";

export const DIST = import.meta.dirname;
export const INSTALLATION: Installation = {
  migrationsFolder: join(DIST, "migrations"),
  threadScript: new URL("database-thread.js", import.meta.url),
};

/** The site's database, on threads of its own. Only the server itself may create it. */
export async function openSiteDatabase(url: string, { create = false } = {}): Promise<Database> {
  const file = databaseFileOf(url);
  if (file && !create) requireDatabaseFile(file);
  return openDatabase({ url, ...INSTALLATION }).catch((error: unknown) => {
    const failure = databaseErrorIn(error);
    // A server's URL may hold a token.
    throw failure
      ? new OperatorError(`Cannot open the database at ${file ?? new URL(url).host}: ${failure.message}`)
      : error;
  });
}
