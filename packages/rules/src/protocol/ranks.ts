// What follows from two players' ranks: who may take an open challenge, and the handicap that evens a game.
import { maxHandicap } from "../index.js";
import type { PublicPlayer } from "./fields.js";
import { adjustTerms, DEFAULT_TERMS, type OnlineTerms } from "./terms.js";

/** The smaller the board, the more a stone is worth. */
const RANKS_PER_STONE: Record<OnlineTerms["size"], number> = { 9: 6, 13: 3, 19: 1 };
const HANDICAP_KOMI = 0.5;

/** 0 for "1d", -1 for "1k". A provisional rank counts as it stands. */
function stepOf(rank: string): number {
  const grade = parseInt(rank);
  return rank.includes("d") ? grade - 1 : -grade;
}

/** By how many ranks the first is the stronger. */
export function rankGap(one: string, other: string): number {
  return stepOf(one) - stepOf(other);
}

/**
 * What evens a game between players this many ranks apart, as far as the board allows. As clubs count, the first
 * stone is Black's move without komi. Less than two stones are given as komi.
 */
export function fairTerms(
  size: OnlineTerms["size"],
  ranks: number,
): Pick<OnlineTerms, "handicap" | "komi" | "colors"> {
  const stones = Math.abs(ranks) / RANKS_PER_STONE[size];
  const colors = ranks === 0 ? "lot" : "weaker-black";
  if (Math.round(stones) >= 2)
    return { handicap: Math.min(Math.round(stones), maxHandicap(size)), komi: HANDICAP_KOMI, colors };
  const { komi } = DEFAULT_TERMS;
  return { handicap: 0, komi: komi - Math.round(stones * (komi - HANDICAP_KOMI)), colors };
}

interface Offer {
  by: PublicPlayer;
  terms: OnlineTerms;
  ranks?: { weakest: string; strongest: string } | undefined;
  fair?: boolean | undefined;
}

/** The terms on which this player would play an open challenge, or why they cannot take it. */
export function termsForTaker(
  { by, terms, ranks, fair }: Offer,
  taker: PublicPlayer,
): OnlineTerms | "yourself" | "out-of-range" | "friendly-only" {
  if (taker.id === by.id) return "yourself";
  if (ranks && (rankGap(taker.rank, ranks.weakest) < 0 || rankGap(taker.rank, ranks.strongest) > 0))
    return "out-of-range";
  if (taker.bot && terms.kind === "rated") return "friendly-only";
  return fair ? adjustTerms(terms, fairTerms(terms.size, rankGap(by.rank, taker.rank))) : terms;
}
