import { eq } from "drizzle-orm";
import { mergeProgress, NO_PROGRESS, PROGRESS_KINDS, type PlayerProgress } from "../../api/progress.js";
import type { Database } from "../database/database.js";
import { progress } from "../database/schema.js";
import { achievementsOf } from "./achievements.js";

export async function progressOf(db: Database, playerId: string): Promise<PlayerProgress> {
  const rows = await db
    .select({ kind: progress.kind, item: progress.item })
    .from(progress)
    .where(eq(progress.playerId, playerId));
  const [puzzles, revealed, days, lessons, moments] = PROGRESS_KINDS.map((kind) =>
    rows.filter((row) => row.kind === kind).map(({ item }) => item),
  );
  const achievements = await achievementsOf(db, playerId);
  return mergeProgress(NO_PROGRESS, {
    puzzles,
    revealed,
    days,
    moments,
    lessons: lessons.map(Number),
    achievements,
  });
}
