import type { Color } from "@hinoki-go/rules";

/** "none" is a game that was aborted. */
export type GameOutcome = "win" | "loss" | "none";

/** How many of a player's finished games were alike in these ways. */
export interface Tally {
  size: number;
  color: Color;
  /** Not a rated game that was decided too early to count. */
  rated: boolean;
  outcome: GameOutcome;
  games: number;
}

export function outcomeFor(color: Color, { winner }: { winner?: Color }): GameOutcome {
  if (!winner) return "none";
  return winner === color ? "win" : "loss";
}
