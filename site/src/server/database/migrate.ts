import { readMigrationFiles } from "drizzle-orm/migrator";
import { OperatorError } from "../operator/operator-error.js";
import type { Connection, Statement } from "./connection.js";

const plain = (sql: string): Statement => ({ sql, args: [] });

/** The number of migrations that the database has had. */
async function versionOf(connection: Connection): Promise<number> {
  const [tables] = await connection.run(
    [plain("SELECT name FROM sqlite_master WHERE type = 'table'")],
    "read",
  );
  const names = tables.map(([name]) => String(name)).filter((name) => !/^(sqlite|libsql)_|^_/.test(name));
  if (names.length === 0) return 0;
  if (!names.includes("hinoki_versions")) {
    throw new OperatorError("The database belongs to another program. It was left untouched.");
  }
  const [[[version]]] = await connection.run([plain("SELECT max(version) FROM hinoki_versions")], "read");
  return Number(version);
}

/** Refuses a database that a later release has written. It only reads. */
export async function checkVersion(connection: Connection, migrationsFolder: string): Promise<number> {
  const known = readMigrationFiles({ migrationsFolder }).length;
  const version = await versionOf(connection);
  if (version > known) {
    throw new OperatorError(
      `The database is of version ${version}, and this release reads up to ${known}. ` +
        "It was left untouched: install a newer hinoki-go.",
    );
  }
  return version;
}

/** Applies drizzle's migrations, each with its version row in one batch, so that two sites may start at once. */
export async function migrate(
  connection: Connection,
  migrationsFolder: string,
  patient = connection,
): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder });
  let version = await checkVersion(connection, migrationsFolder);
  while (version < migrations.length) {
    const statements = [
      plain("CREATE TABLE IF NOT EXISTS hinoki_versions (version INTEGER PRIMARY KEY)"),
      plain(`INSERT INTO hinoki_versions VALUES (${version + 1})`),
      ...migrations[version].sql.map(plain),
    ];
    try {
      await patient.run(statements, "write");
      version++;
    } catch (error) {
      const byAnother = await checkVersion(connection, migrationsFolder);
      if (byAnother === version) throw error;
      version = byAnother;
    }
  }
}
