import { randomBytes, randomInt } from "node:crypto";
import { and, eq, or } from "drizzle-orm";
import { isBotName, nameKey } from "../../api/credentials.js";
import type { Account, Player } from "../../api/players.js";
import { formatRank, PROVISIONAL_GAMES, STARTING_ELO } from "../../api/rank.js";
import type { Database, Write } from "../database/database.js";
import { players, ratings, relations, taler } from "../database/schema.js";

export type PlayerRow = typeof players.$inferSelect;

const STARTING_TALER = 1000;

// Trees and birds, which read the same in every language of the site.
const GUEST_NAMES = "Kaede Sugi Matsu Kiri Ume Kaya Yanagi Keyaki Tsuru Sagi Hibari Suzume Mozu Taka".split(
  " ",
);

export function publicPlayer({ id, name, elo, ratedGames }: PlayerRow): Player {
  const rank = formatRank({ elo, provisional: ratedGames < PROVISIONAL_GAMES });
  return { id, name, elo, rank, ...botField(name) };
}

export function botField(name: string): Pick<Player, "bot"> {
  return isBotName(name) ? { bot: true } : {};
}

export function playerById(db: Database, id: string): Promise<PlayerRow | undefined> {
  return db.select().from(players).where(eq(players.id, id)).get();
}

export function playerByName(db: Database, name: string): Promise<PlayerRow | undefined> {
  return db
    .select()
    .from(players)
    .where(eq(players.nameKey, nameKey(name)))
    .get();
}

/** A guest with a name drawn by lot, which may turn out to be taken. */
export function newGuest(db: Database, now: number): { player: PlayerRow; writes: Write[] } {
  const name = `${GUEST_NAMES[randomInt(GUEST_NAMES.length)]}-${randomInt(10_000, 100_000)}`;
  return newPlayer(db, name, null, now);
}

export function newPlayer(
  db: Database,
  name: string,
  passwordHash: string | null,
  now: number,
): { player: PlayerRow; writes: Write[] } {
  const id = randomBytes(8).toString("hex");
  const rating = { ratingSeq: 0, elo: STARTING_ELO, points: 0, ratedGames: 0, winStreak: 0 };
  const identity = { id, name, nameKey: nameKey(name), passwordHash, joinedAt: now, closed: null };
  const player = { ...identity, ...rating, talerSeq: 0, taler: STARTING_TALER };
  const first = { playerId: id, seq: 0, at: now };
  const writes = [
    db.insert(players).values(player),
    db.insert(ratings).values({ ...first, elo: STARTING_ELO, points: 0 }),
    db.insert(taler).values({ ...first, reason: "start", amount: STARTING_TALER, balance: STARTING_TALER }),
  ];
  return { player, writes };
}

export async function accountOf(db: Database, player: PlayerRow): Promise<Account> {
  return {
    ...publicPlayer(player),
    provisional: player.ratedGames < PROVISIONAL_GAMES,
    guest: player.passwordHash === null,
    banned: player.closed === "banned",
    points: player.points,
    taler: player.taler,
    ratedGames: player.ratedGames,
    relations: await db
      .select({ id: players.id, name: players.name, relation: relations.relation })
      .from(relations)
      .innerJoin(players, eq(players.id, relations.otherId))
      .where(eq(relations.playerId, player.id))
      .orderBy(players.nameKey),
  };
}

/** Whether either of the two has blocked the other. */
export async function areBlocked(db: Database, one: string, other: string): Promise<boolean> {
  const oneWay = and(eq(relations.playerId, one), eq(relations.otherId, other));
  const otherWay = and(eq(relations.playerId, other), eq(relations.otherId, one));
  return (await db.$count(relations, and(or(oneWay, otherWay), eq(relations.relation, "block")))) > 0;
}
