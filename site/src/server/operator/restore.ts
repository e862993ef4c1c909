import { copyFileSync, cpSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { eq, gte, inArray, sql } from "drizzle-orm";
import * as v from "valibot";
import { prepareDataFolder } from "../data-folder.js";
import { openDatabase, writeAll, type Database, type Installation } from "../database/database.js";
import { games, heartbeat, seats, studies } from "../database/schema.js";
import { loadGame } from "../games/stored-game.js";
import { voiding } from "../games/voided-games.js";
import { roomsFolderIn, type Settings } from "../settings.js";
import { BACKUP_FILES, BACKUP_VERSION, ownDatabaseFile, Manifest } from "./backup.js";
import { OperatorError } from "./operator-error.js";

function readManifest(folder: string): Manifest {
  const missing = Object.values(BACKUP_FILES).find((name) => !existsSync(join(folder, name)));
  if (missing) throw new OperatorError(`${folder} is not a backup: it has no ${missing}.`);
  const text = readFileSync(join(folder, BACKUP_FILES.manifest), "utf8");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Manifest), text);
  if (!parsed.success) throw new OperatorError(`The backup's ${BACKUP_FILES.manifest} is damaged.`);
  const manifest = parsed.output;
  if (manifest.version <= BACKUP_VERSION) return manifest;
  throw new OperatorError(
    `The backup is of version ${manifest.version}. Install a newer hinoki-go to restore it.`,
  );
}

/** The rooms were copied before the database. Undoes what the database alone knows of that while. */
async function matchTheRooms(db: Database, beganAt: number): Promise<void> {
  const isOpen = inArray(games.status, ["set-up", "running"]);
  for (const { id, createdAt, startedAt, reportedAt } of await db.select().from(games).where(isOpen)) {
    const game = (startedAt ?? createdAt) >= beganAt && (await loadGame(db, id));
    if (game) await writeAll(db, voiding(db, game, Date.now()));
    // Whose turn it is may have changed since, so the game stands under "Your turn" for both.
    else if ((reportedAt ?? 0) >= beganAt)
      await db.update(seats).set({ waiting: true }).where(eq(seats.gameId, id));
  }
  await writeAll(db, [
    db.update(games).set({ lastReport: 0 }).where(isOpen),
    // A study's room may be behind the database, and its next copy has to count.
    db.update(studies).set({ revision: 0 }).where(gte(studies.changedAt, beganAt)),
    // All the time from the backup to the next start is an outage.
    db.update(heartbeat).set({ at: sql`min(at, ${beganAt})` }),
  ]);
}

/**
 * Checks and adjusts a copy of the backup's database. The client lets go of a closed file only when its thread ends,
 * and Windows renames no open file.
 */
async function prepareCopy(file: string, { beganAt }: Manifest, installation: Installation): Promise<void> {
  const db = await openDatabase({ url: pathToFileURL(file).href, ...installation, singleFile: true });
  try {
    const [[verdict]] = await db.values<[string]>(sql`select * from pragma_quick_check limit 1`);
    if (verdict !== "ok") throw new OperatorError("The backup's database is damaged. Nothing was restored.");
    await matchTheRooms(db, beganAt);
  } finally {
    await db.close();
  }
}

/** Fills an empty data folder from a backup. It never overwrites anything. */
export async function restore(
  settings: Settings,
  folder: string,
  installation: Installation,
): Promise<string> {
  const file = ownDatabaseFile(settings);
  const rooms = roomsFolderIn(settings.dataDir);
  const manifest = readManifest(folder);
  const inTheWay = [file, `${file}-wal`, rooms].find((path) => existsSync(path));
  if (inTheWay)
    throw new OperatorError(`${inTheWay} is in the way. Stop the site and move its data folder aside first.`);

  prepareDataFolder(settings.dataDir);
  const [newFile, newRooms] = [`${file}.restoring`, `${rooms}.restoring`];
  const clearAway = (): void => {
    for (const path of [newFile, `${newFile}-journal`, newRooms])
      rmSync(path, { recursive: true, force: true });
  };
  try {
    clearAway();
    copyFileSync(join(folder, BACKUP_FILES.database), newFile);
    await prepareCopy(newFile, manifest, installation);
    cpSync(join(folder, BACKUP_FILES.rooms), newRooms, { recursive: true });
    renameSync(newRooms, rooms);
    renameSync(newFile, file);
  } finally {
    clearAway();
  }
  return `Restored the backup of ${new Date(manifest.beganAt).toISOString()} into ${settings.dataDir}.`;
}
