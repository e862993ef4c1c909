import { capturePuzzleIds, puzzleIds } from "@hinoki-go/board-element/puzzles";
import { inArray, sql } from "drizzle-orm";
import { MAX_SHIFT, NEW_PUZZLE, ratePuzzle, startRating } from "../../api/puzzle-rating.js";
import type { Try } from "../../api/training.js";
import type { Database, Write } from "../database/database.js";
import { puzzleRatings } from "../database/schema.js";

const SHIPPED = new Set([...capturePuzzleIds(), ...puzzleIds().flat()]);

export const isShipped = (id: string): boolean => SHIPPED.has(id);

/** The ratings of the puzzles that anyone has tried. */
export async function adjustedRatings(db: Database): Promise<Record<string, number>> {
  const rows = await db.select().from(puzzleRatings);
  return Object.fromEntries(
    rows.map(({ puzzle, shift }) => [puzzle, Math.round(startRating(puzzle) + shift)]),
  );
}

/** Each write adds to what it finds, so that two players' tries at the same moment both count. */
export async function adjustRatings(db: Database, firstTries: Try[]): Promise<Write[]> {
  const ids = firstTries.map(({ puzzle }) => puzzle);
  const rows = await db.select().from(puzzleRatings).where(inArray(puzzleRatings.puzzle, ids));
  return firstTries.map(({ puzzle, first, result }) => {
    const before = rows.find((row) => row.puzzle === puzzle) ?? NEW_PUZZLE;
    const after = ratePuzzle(puzzle, before, first!, result === "solved");
    const shift = sql`max(${-MAX_SHIFT}, min(${MAX_SHIFT}, shift + ${after.shift - before.shift}))`;
    return db
      .insert(puzzleRatings)
      .values({ puzzle, ...after })
      .onConflictDoUpdate({ target: puzzleRatings.puzzle, set: { shift, deviation: after.deviation } });
  });
}
