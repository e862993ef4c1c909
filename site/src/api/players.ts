import type { Earned } from "./achievements.js";
import type { Tally } from "./statistics.js";

/** What anybody may know of a player. */
export interface Player {
  id: string;
  name: string;
  elo: number;
  /** As in "11k" or "2d", with a "?" for the first ten rated games. */
  rank: string;
  /** A program. */
  bot?: true;
}

export type Relation = "mute" | "block";

/** A player as they see themselves. */
export interface Account extends Player {
  /** Has fewer than ten rated games. */
  provisional: boolean;
  /** Has no password yet, so that only this browser can reach the account. */
  guest: boolean;
  banned: boolean;
  points: number;
  taler: number;
  ratedGames: number;
  /** Those whom the player has muted or blocked. A block mutes too. */
  relations: { id: string; name: string; relation: Relation }[];
}

export interface EloPoint {
  /** How many rated games lie behind it. */
  games: number;
  at: number;
  elo: number;
}

export interface Profile extends Player {
  guest: boolean;
  joinedAt: number;
  points: number;
  taler: number;
  ratedGames: number;
  /** The place on the leaderboard by Elo, for those who are on it. */
  place?: number;
  tallies: Tally[];
  eloHistory: EloPoint[];
  achievements: Earned[];
}

export const LEADERBOARD_ORDERS = ["elo", "points", "taler"] as const;
export type LeaderboardOrder = (typeof LEADERBOARD_ORDERS)[number];

export interface LeaderboardRow extends Player {
  /** Players with equal figures share a place. */
  place: number;
  points: number;
  taler: number;
  ratedGames: number;
}

export interface Leaderboard {
  rows: LeaderboardRow[];
  /** The asking player's row, if they are on the leaderboard at all. */
  own?: LeaderboardRow;
}
