import type { Color } from "@hinoki-go/rules";
import { and, eq, inArray } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { Gains } from "../../api/games.js";
import type { Player } from "../../api/players.js";
import { botField } from "../accounts/players.js";
import type { Database } from "../database/database.js";
import { games, players, seats } from "../database/schema.js";
import type { GameRow } from "./stored-game.js";

/** What anyone may see of a game that has started. Its players have their names of today and their ratings of then. */
export interface StartedGameRow
  extends
    Pick<GameRow, "id" | "status" | "terms" | "startedAt" | "endedAt" | "moves" | "result" | "picture">,
    Record<Color, Player> {
  gains: Record<Color, Gains | null>;
}

const [blackSeat, whiteSeat] = [alias(seats, "black_seat"), alias(seats, "white_seat")];
const [black, white] = [alias(players, "black"), alias(players, "white")];
const { id, status, terms, startedAt, endedAt, moves, result, picture } = games;

// The client's time goes by the values that it returns, so this is one narrow row for each game.
const COLUMNS = {
  ...{ id, status, terms, startedAt, endedAt, moves, result, picture },
  black: { id: black.id, name: black.name, elo: blackSeat.elo, rank: blackSeat.rank },
  white: { id: white.id, name: white.name, elo: whiteSeat.elo, rank: whiteSeat.rank },
  gains: { black: blackSeat.gains, white: whiteSeat.gains },
};

/** Those of these games that have started, in the order of `ids`. */
export async function startedGames(db: Database, ids: string[]): Promise<StartedGameRow[]> {
  const rows = await db
    .select(COLUMNS)
    .from(games)
    .innerJoin(blackSeat, and(eq(blackSeat.gameId, games.id), eq(blackSeat.color, "black")))
    .innerJoin(whiteSeat, and(eq(whiteSeat.gameId, games.id), eq(whiteSeat.color, "white")))
    .innerJoin(black, eq(black.id, blackSeat.playerId))
    .innerJoin(white, eq(white.id, whiteSeat.playerId))
    .where(inArray(games.id, ids));
  for (const player of rows.flatMap((row) => [row.black, row.white]))
    Object.assign(player, botField(player.name));
  // A seat gets its Elo and rank together with its color.
  const found = new Map(rows.map((row) => [row.id, row as StartedGameRow]));
  return ids.flatMap((each) => found.get(each) ?? []);
}
