import { and, eq, or } from "drizzle-orm";
import type { Database } from "../database/database.js";
import { relations } from "../database/schema.js";

/** Whether either of the two has blocked the other. */
export async function areBlocked(db: Database, one: string, other: string): Promise<boolean> {
  const oneWay = and(eq(relations.playerId, one), eq(relations.otherId, other));
  const otherWay = and(eq(relations.playerId, other), eq(relations.otherId, one));
  return (await db.$count(relations, and(or(oneWay, otherWay), eq(relations.relation, "block")))) > 0;
}
