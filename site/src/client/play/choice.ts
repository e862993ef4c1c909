import { RANKS, type Level, type Rank } from "@hinoki-go/engine";
import { maxHandicap, type Color } from "@hinoki-go/rules";
import type { TimeControl } from "@hinoki-go/rules/match";
import { stored } from "../stored.js";

/** What the set-up form asks. Two people at one device have no use for `level`, `rank` and `color`. */
export interface GameChoice {
  level: Level;
  /** In place of the level. */
  rank?: Rank;
  size: number;
  color: Color;
  handicap: number;
  /** For two people only. By default the usual komi for the handicap, and no clock. */
  komi?: number;
  time?: TimeControl;
}

export const lastChoice = stored<GameChoice>("play-choice", 1, {
  level: "beginner",
  size: 9,
  color: "black",
  handicap: 0,
});

export const LEVELS: readonly Level[] = ["beginner", "easy", "medium", "strong"];
export const SIZES = [9, 13, 19];
export const COLORS = ["black", "white"] as const;

/** The last choice, without a rank that this release's engine does not have. */
export function rememberedChoice(): GameChoice {
  const choice = lastChoice.get();
  return { ...choice, rank: RANKS.find((rank) => rank === choice.rank) };
}

export const MAX_KOMI = 150;

export function usualKomi(handicap: number): number {
  return handicap ? 0.5 : 7.5;
}

export function handicapsOn(size: number): number[] {
  return [0, ...Array.from({ length: maxHandicap(size) - 1 }, (_, index) => index + 2)];
}

/** The game that a link such as `?level=beginner&size=9` asks for. A link with anything else asks for none. */
export function choiceInQuery(query: URLSearchParams): GameChoice | undefined {
  if (!query.has("level") && !query.has("rank") && !query.has("size")) return undefined;
  const pick = <Value>(name: string, values: readonly Value[]): Value | undefined =>
    query.has(name) ? values.find((value) => String(value) === query.get(name)) : values[0];
  const [level, size, color] = [pick("level", LEVELS), pick("size", SIZES), pick("color", COLORS)];
  const handicap = size && pick("handicap", handicapsOn(size));
  const rank = RANKS.find((each) => each === query.get("rank"));
  if (query.has("rank") && !rank) return undefined;
  return level && size && color && handicap !== undefined
    ? { level, rank, size, color, handicap }
    : undefined;
}
