import { and, desc, eq, gt, inArray, like } from "drizzle-orm";
import { keyOf, mergeTraining, TRAINING_LIMITS, type TrainingEntry } from "../../api/training.js";
import { retryOnConflict, writeAll, type Database } from "../database/database.js";
import { training } from "../database/schema.js";
import { HttpRefusal } from "../http/refusal.js";
import { adjustRatings } from "./puzzle-ratings.js";

/** The entries that came after number `after`, and the number of the last. */
export async function trainingOf(
  db: Database,
  playerId: string,
  after = 0,
): Promise<{ last: number; entries: TrainingEntry[] }> {
  const rows = await db
    .select({ seq: training.seq, entry: training.entry })
    .from(training)
    .where(and(eq(training.playerId, playerId), gt(training.seq, after)))
    .orderBy(training.seq);
  return { last: rows.at(-1)?.seq ?? after, entries: rows.map(({ entry }) => entry) };
}

const firstTryOf = (entry: TrainingEntry): string | undefined =>
  entry.type === "try" && entry.first ? entry.puzzle : undefined;

/**
 * Adds the entries that the log lacks. An account's one first try of a puzzle moves that puzzle's rating, if
 * `mayAdjust` allows it.
 */
export async function addToTraining(
  db: Database,
  playerId: string,
  sent: TrainingEntry[],
  mayAdjust: (puzzle: string) => boolean,
): Promise<void> {
  const mine = eq(training.playerId, playerId);
  const dropKey = ({ puzzle }: TrainingEntry): string => keyOf({ type: "drop", puzzle });
  await retryOnConflict(async () => {
    // Read first: whatever is written after it makes this batch collide.
    const [{ seq } = { seq: 0 }] = await db
      .select({ seq: training.seq })
      .from(training)
      .where(mine)
      .orderBy(desc(training.seq))
      .limit(1);
    const keysAmong = async (keys: string[], whose?: typeof mine): Promise<Set<string>> => {
      const rows = await db
        .selectDistinct({ key: training.key })
        .from(training)
        .where(and(inArray(training.key, keys), whose));
      return new Set(rows.map(({ key }) => key));
    };
    const known = await keysAmong([...sent.map(keyOf), ...sent.map(dropKey)], mine);
    const entries = mergeTraining([], sent).filter(
      (entry) => !known.has(keyOf(entry)) && !(entry.type === "own" && known.has(dropKey(entry))),
    );
    if (entries.length === 0) return;
    await checkRoom(db, playerId, seq, entries);

    const tried = await db
      .select({ puzzle: training.firstTryOf })
      .from(training)
      .where(
        and(
          mine,
          inArray(
            training.firstTryOf,
            entries.flatMap((entry) => firstTryOf(entry) ?? []),
          ),
        ),
      );
    const counted = new Set(tried.map(({ puzzle }) => puzzle));
    // A guest who logs in brings along tries that the guest's account has already reported.
    const reported = await keysAmong(entries.filter(firstTryOf).map(keyOf));
    const firstTries = entries
      .filter((entry) => entry.type === "try")
      .filter((entry) => entry.first && !counted.has(entry.puzzle) && counted.add(entry.puzzle))
      .filter((entry) => !reported.has(keyOf(entry)) && mayAdjust(entry.puzzle));

    const dropped = entries.filter(({ type }) => type === "drop").map(({ puzzle }) => `own ${puzzle}`);
    const rows = entries.map((entry, index) => ({
      playerId,
      seq: seq + index + 1,
      key: keyOf(entry),
      firstTryOf: firstTryOf(entry),
      entry,
    }));
    await writeAll(db, [
      db.insert(training).values(rows),
      db.delete(training).where(and(mine, inArray(training.key, dropped))),
      ...(await adjustRatings(db, firstTries)),
    ]);
  });
}

async function checkRoom(db: Database, playerId: string, seq: number, more: TrainingEntry[]): Promise<void> {
  if (seq + more.length > TRAINING_LIMITS.entries)
    throw new HttpRefusal("too-many", `An account holds ${TRAINING_LIMITS.entries} entries of training.`);
  const adding = more.filter(({ type }) => type === "own").length;
  const limit = 2 * TRAINING_LIMITS.ownPuzzles;
  const own = and(eq(training.playerId, playerId), like(training.key, "own %"));
  if (adding > 0 && adding + (await db.$count(training, own)) > limit)
    throw new HttpRefusal("too-many", `An account holds ${limit} puzzles from its own games.`);
}
