// Games that the site cancelled without their room's word. A room that still has one would go on playing it.
import { eq } from "drizzle-orm";
import type { Database, Write } from "../database/database.js";
import { voidedGames } from "../database/schema.js";
import type { Services } from "../services.js";
import { cancel } from "./settlement.js";
import type { StoredGame } from "./stored-game.js";

const ERASED_AT_A_TIME = 20;

/** Only writes to the database. A running site finds the note and tells the rooms. */
export function voiding(db: Database, game: StoredGame, at: number): Write[] {
  return [...cancel(db, game, at), db.insert(voidedGames).values({ id: game.id })];
}

/** It never throws: what fails stays to be done. */
export async function eraseVoidedGames({ db, tellRoom, log }: Services): Promise<void> {
  const failed = (error: unknown): void => log.error("game-not-erased", error);
  const erase = async ({ id }: { id: string }): Promise<void> => {
    await Promise.all([
      tellRoom(`game/${id}`, { type: "erase" }),
      tellRoom("lobby", { type: "game-ended", game: id }),
    ]);
    await db.delete(voidedGames).where(eq(voidedGames.id, id));
  };
  const pending = await db.select().from(voidedGames).limit(ERASED_AT_A_TIME).catch(failed);
  await Promise.all((pending ?? []).map((each) => erase(each).catch(failed)));
}
