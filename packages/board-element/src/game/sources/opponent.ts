import { LEVEL_RANKS, RANKS, type Level, type Rank } from "@hinoki-go/engine";

export const LEVELS: readonly Level[] = ["beginner", "easy", "medium", "strong"];

export function isRank(text: unknown): text is Rank {
  return typeof text === "string" && /^\d\d?[kd]$/.test(text);
}

/** Rises by one with each rank. */
function strengthOf(rank: Rank): number {
  return rank.endsWith("d") ? parseInt(rank) : 1 - parseInt(rank);
}

/** The engine's rank that is nearest. A saved game may name one that this release's engine does not have. */
export function playableRank(rank: Rank): Rank {
  return RANKS.findLast((each) => strengthOf(each) <= strengthOf(rank)) ?? RANKS[0];
}

/**
 * A level, or a rank. A rank comes with the next level below, at which a release without ranks goes on with the game.
 * That is never Strong, which alone thinks in the player's turn.
 */
export function readOpponent(text: string): { level: Level; rank?: Rank } | undefined {
  const rank = RANKS.find((each) => each === text);
  const level = rank
    ? (LEVELS.slice(0, -1).findLast((each) => strengthOf(LEVEL_RANKS[each]) <= strengthOf(rank)) ??
      "beginner")
    : LEVELS.find((each) => each === text);
  return level && (rank ? { level, rank } : { level });
}
