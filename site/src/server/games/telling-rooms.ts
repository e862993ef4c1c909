// Rooms keep copies of players' names, ratings and words. This finds those that have to hear of a change.
import {
  AFTERMATH,
  SET_UP_LIFETIME,
  type RoomName,
  type RoomRequest,
  type SiteAnswers,
} from "@hinoki-go/party/protocol";
import { and, eq, inArray, isNotNull, isNull, notExists, sql, type SQL } from "drizzle-orm";
import { publicPlayer, type PlayerRow } from "../accounts/players.js";
import type { Database } from "../database/database.js";
import { BY_CORRESPONDENCE, chatters, games, players, seats } from "../database/schema.js";
import type { Services } from "../services.js";
import { partInStudies, studyRoomsNaming } from "../studies/study-rooms.js";
import { statusOf } from "./stored-game.js";

/** A room that was down forgets its game late. */
const GRACE = 3_600_000;

/** Whether a game's room may still hold it. Only a listed game has had a report applied before its end. */
function hasRoom(now: number): SQL {
  const isListed = sql`(${games.lastReport} > 0 or ${BY_CORRESPONDENCE})`;
  const calledOffBy = sql`coalesce(${games.reportedAt}, ${games.createdAt}) + ${SET_UP_LIFETIME.listed}`;
  const aftermath = sql`case when ${isListed} then ${AFTERMATH.listed} else ${AFTERMATH.live} end`;
  return sql`(${games.status} in ('set-up', 'running') or coalesce(${games.endedAt}, ${calledOffBy}) + ${aftermath} > ${now - GRACE})`;
}

async function gameRooms(
  db: Database,
  table: typeof seats | typeof chatters,
  player: string,
  which?: SQL,
): Promise<RoomName[]> {
  const found = await db
    .select({ id: games.id })
    .from(table)
    .innerJoin(games, eq(games.id, table.gameId))
    .where(and(eq(table.playerId, player), which));
  return found.map(({ id }) => `game/${id}` as const);
}

/** Every room that may hold a player's name or words. */
export async function roomsNaming(db: Database, player: string, now: number): Promise<RoomName[]> {
  const found = await Promise.all(
    [seats, chatters].map((table) => gameRooms(db, table, player, hasRoom(now))),
  );
  return ["lobby", ...found.flat(), ...(await studyRoomsNaming(db, player))];
}

export async function noteChatters(
  db: Database,
  gameId: string,
  ids: string[],
): Promise<SiteAnswers["chatters"]> {
  const among = inArray(players.id, ids);
  const known = await db.select({ playerId: players.id }).from(players).where(among);
  if (known.length > 0 && (await statusOf(db, gameId))) {
    await db
      .insert(chatters)
      .values(known.map(({ playerId }) => ({ playerId, gameId })))
      .onConflictDoNothing();
  }
  // Read after the write, so that an account that closes just now is found here or by its eviction.
  const closed = await db
    .select({ id: players.id })
    .from(players)
    .where(and(among, isNotNull(players.closed)));
  return { closed: closed.map(({ id }) => id) };
}

export async function forgetOldChatters(db: Database, now: number): Promise<void> {
  const room = db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.id, chatters.gameId), hasRoom(now)));
  await db.delete(chatters).where(notExists(room));
}

/** Nobody waits for it: the lobby also asks for itself now and then, and a room learns from each ticket. */
function tell({ tellRoom, log }: Services, rooms: RoomName[], request: RoomRequest): void {
  for (const room of rooms)
    tellRoom(room, request).catch((error: unknown) => log.error("room-not-told", error));
}

export function tellLobby(services: Services, request: RoomRequest): void {
  tell(services, ["lobby"], request);
}

/** The players' pages then ask for their open games, and need not poll. */
export function tellOfGames(services: Services, players: string[]): void {
  tellLobby(services, { type: "games-changed", players });
}

export async function tellOfName(services: Services, player: PlayerRow): Promise<void> {
  const rooms = await roomsNaming(services.db, player.id, services.now());
  tell(services, rooms, { type: "player-changed", player: publicPlayer(player) });
}

/** A game that has started keeps the ratings with which it began. */
export async function tellOfRating(services: Services, player: PlayerRow): Promise<void> {
  const setUps = await gameRooms(
    services.db,
    seats,
    player.id,
    and(isNull(seats.endedAt), isNull(seats.color)),
  );
  tell(services, ["lobby", ...setUps], { type: "player-changed", player: publicPlayer(player) });
}

export async function tellOfBlock(services: Services, by: string, player: string): Promise<void> {
  const { db, now } = services;
  const theirs = db.select({ id: seats.gameId }).from(seats).where(eq(seats.playerId, player));
  const shared = await gameRooms(db, seats, by, and(inArray(games.id, theirs), hasRoom(now())));
  tell(services, ["lobby", ...shared, ...(await partInStudies(db, by, player))], {
    type: "blocked",
    by,
    player,
  });
}
