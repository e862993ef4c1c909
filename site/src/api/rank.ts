/** The Elo of a player who has not said how strong they are. */
export const STARTING_ELO = 1000;
/** Until a player has this many rated games, their rank is a guess. */
export const PROVISIONAL_GAMES = 10;

const FIRST_DAN_ELO = 2100;
const ELO_PER_RANK = 100;

export interface Rank {
  grade: number;
  kind: "kyu" | "dan";
}

/** The nearest hundred decides: 2050–2149 is 1 dan, 1950–2049 is 1 kyu. Ranks run from 30 kyu to 9 dan. */
export function rankOf(elo: number): Rank {
  const steps = Math.round((elo - FIRST_DAN_ELO) / ELO_PER_RANK);
  return steps >= 0
    ? { grade: Math.min(steps + 1, 9), kind: "dan" }
    : { grade: Math.min(-steps, 30), kind: "kyu" };
}

/** The Elo in the middle of a rank. */
export function eloOf({ grade, kind }: Rank): number {
  return FIRST_DAN_ELO + ELO_PER_RANK * (kind === "dan" ? grade - 1 : -grade);
}

/** A rank as Go servers and SGF write it: "11k", "2d", or "11k?" while it is provisional. */
export function formatRank({ elo, provisional }: { elo: number; provisional?: boolean }): string {
  const { grade, kind } = rankOf(elo);
  return `${grade}${kind[0]}${provisional ? "?" : ""}`;
}

/** What a player may say of themselves before their first rated game: 30 kyu to 3 dan. */
export const DECLARABLE_ELOS: readonly number[] = Array.from(
  { length: 33 },
  (_, step) => eloOf({ grade: 30, kind: "kyu" }) + step * ELO_PER_RANK,
);
