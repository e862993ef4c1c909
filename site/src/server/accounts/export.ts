import { eq } from "drizzle-orm";
import type { Database } from "../database/database.js";
import { ratings, taler } from "../database/schema.js";
import { finishedGamesOf } from "../games/archive.js";
import { openGamesOf } from "../games/open-games.js";
import { progressOf } from "../standing/progress.js";
import { accountOf, type PlayerRow } from "./players.js";

const GAMES_AT_A_TIME = 50;

/** All that the site holds about a player, but for password and sessions, as JSON. The games are streamed. */
export async function exportAccount(db: Database, player: PlayerRow): Promise<ReadableStream<Uint8Array>> {
  const head = JSON.stringify({
    version: 1,
    account: { ...(await accountOf(db, player)), joinedAt: player.joinedAt },
    progress: await progressOf(db, player.id),
    ratings: await db.select().from(ratings).where(eq(ratings.playerId, player.id)).orderBy(ratings.seq),
    taler: await db.select().from(taler).where(eq(taler.playerId, player.id)).orderBy(taler.seq),
    openGames: await openGamesOf(db, player.id),
  });

  let before: string | undefined;
  return new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from(`${head.slice(0, -1)},"games":[\n`)),
    async pull(stream) {
      const page = await finishedGamesOf(db, player.id, { limit: GAMES_AT_A_TIME, before, withEvents: true });
      before = page.next;
      const lines = page.games.map((game) => JSON.stringify(game)).join(",\n");
      stream.enqueue(Buffer.from(lines + (before ? ",\n" : "\n]}\n")));
      if (!before) stream.close();
    },
  });
}
