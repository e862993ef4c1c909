// What the end of a game writes. Each function gives one batch, which fails whole if what it was given is stale.
import { opponent, type Color } from "@hinoki-go/rules";
import { isLive, type Match, type MatchEvent, type Result } from "@hinoki-go/rules/match";
import { and, eq, sql } from "drizzle-orm";
import { achievementsOfWin } from "../../api/achievements-of-win.js";
import { thoseMet, type Achievement } from "../../api/achievements.js";
import type { Gains } from "../../api/games.js";
import { pictureOf } from "../../api/picture.js";
import { PROVISIONAL_GAMES, rankOf } from "../../api/rank.js";
import { outcomeFor } from "../../api/statistics.js";
import { publicPlayer, type PlayerRow } from "../accounts/players.js";
import type { Database, Write } from "../database/database.js";
import { seats, tallies } from "../database/schema.js";
import { award } from "../standing/achievements.js";
import { appendRating, ratingAfter, type Rating } from "../standing/ratings.js";
import { appendPayment } from "../standing/taler.js";
import { changeGame, sideOf, storeEvents, type StoredGame } from "./stored-game.js";

export type FinishedMatch = Match & { result: Result; endedAt: number };

const FREE_SEAT = { live: false, waiting: false, deadline: null, news: null };

/** A player as the game leaves them. */
export function playerAfter(game: StoredGame, { winner, rated }: Result, color: Color): PlayerRow {
  const { player } = sideOf(game, color);
  if (!rated || !winner) return player;
  return { ...player, ...ratingAfter(player, sideOf(game, opponent(color)).player.elo, winner === color) };
}

/** The record, points, Elo, Taler, statistics and achievements. */
export function settle(db: Database, game: StoredGame, match: FinishedMatch, events: MatchEvent[]): Write[] {
  const { result, endedAt } = match;
  const summary = { result, endedAt, moves: match.game.moveNumber, picture: pictureOf(match.game.position) };
  return [
    changeGame(db, game, { status: "finished", ...summary }),
    storeEvents(db, game.id, events),
    ...settleSide(db, game, match, "black"),
    ...settleSide(db, game, match, "white"),
  ];
}

/** Ends a game that was never played to a result. Stakes go back. */
export function cancel(db: Database, game: StoredGame, at: number): Write[] {
  const amount = game.status === "running" ? game.terms.stake : 0;
  return [
    changeGame(db, game, { status: "cancelled" }),
    // Seats that ended at 0 are in no list.
    db
      .update(seats)
      .set({ ...FREE_SEAT, endedAt: 0 })
      .where(eq(seats.gameId, game.id)),
    ...game.sides.flatMap(({ player }) =>
      appendPayment(db, player, { reason: "refund", amount, gameId: game.id, at }),
    ),
  ];
}

function settleSide(db: Database, game: StoredGame, match: FinishedMatch, color: Color): Write[] {
  const { result, endedAt: at } = match;
  const { id: gameId, terms } = game;
  const { player } = sideOf(game, color);
  const after = playerAfter(game, result, color);
  const counted = after !== player;
  const won = result.winner === color;
  const gains: Gains = {
    points: after.points - player.points,
    eloChange: after.elo - player.elo,
    taler: won ? terms.stake : -terms.stake,
    elo: after.elo,
    rank: publicPlayer(after).rank,
  };
  const writes = [
    db
      .update(seats)
      .set({ ...FREE_SEAT, endedAt: at, gains: counted ? gains : null })
      .where(and(eq(seats.gameId, gameId), eq(seats.playerId, player.id))),
    ...(counted
      ? [
          ...appendRating(db, player, after, at, gameId),
          ...appendPayment(db, player, { reason: "pot", amount: won ? 2 * terms.stake : 0, gameId, at }),
        ]
      : appendPayment(db, player, { reason: "refund", amount: terms.stake, gameId, at })),
  ];
  if (player.closed === "deleted") return writes;

  const rated = terms.kind === "rated" && (counted || !result.winner);
  const kind = { size: terms.size, color, rated, outcome: outcomeFor(color, result) };
  const earned = earnedBy(game, match, color, after).map((id) => ({ id, at }));
  return [
    ...writes,
    db
      .insert(tallies)
      .values({ playerId: player.id, ...kind, games: 1 })
      .onConflictDoUpdate({
        target: [tallies.playerId, tallies.size, tallies.color, tallies.rated, tallies.outcome],
        set: { games: sql`games + 1` },
      }),
    ...award(db, player.id, earned),
  ];
}

function earnedBy(game: StoredGame, match: FinishedMatch, color: Color, after: Rating): Achievement[] {
  const { rated, winner } = match.result;
  const lead = sideOf(game, opponent(color)).player.elo - sideOf(game, color).player.elo;
  const established = after.ratedGames >= PROVISIONAL_GAMES;
  return [
    ...achievementsOfWin(match, color, {
      "online-win": true,
      "correspondence-win": !isLive(game.terms),
      "giant-killer": rated && lead >= 300,
      "high-stakes": rated && game.terms.stake >= 100,
    }),
    ...thoseMet({
      "rated-10": rated && established,
      "rated-100": rated && after.ratedGames >= 100,
      "streak-5": rated && after.winStreak >= 5,
      dan: rated && winner === color && established && rankOf(after.elo).kind === "dan",
    }),
  ];
}
