// A player's training is a log that devices merge by union. The rating and what is due are worked out from it.
import type { OwnPuzzle } from "@hinoki-go/board-element";

/** "seen" is a puzzle that was met outside the training, after which no try is a first one. */
export const TRY_RESULTS = ["solved", "failed", "hint", "seen"] as const;

export interface Try {
  type: "try";
  /** The id of a shipped puzzle or of an own one. */
  puzzle: string;
  at: number;
  result: (typeof TRY_RESULTS)[number];
  /** Both ratings as they stood, if the device took this for a first try. */
  first?: { puzzle: number; player: number; deviation: number };
}

/** A puzzle from a game of the player's. */
export interface Own {
  type: "own";
  /** The id of `position`. */
  puzzle: string;
  at: number;
  position: OwnPuzzle;
  game: {
    black: string;
    white: string;
    /** As YYYY-MM-DD. */
    date: string;
    /** Its review, if it was played here. */
    path?: string;
    /** Its main line, for a device that lacks the game. */
    sgf?: string;
  };
}

/** Takes an own puzzle out of the log, for good. */
export interface Drop {
  type: "drop";
  puzzle: string;
}

export type TrainingEntry = Try | Own | Drop;

export const TRAINING_LIMITS = {
  entries: 30_000,
  entriesPerRequest: 100,
  /** Past it, a new own puzzle displaces the oldest. An account takes twice as many, so that devices can merge. */
  ownPuzzles: 300,
  nameLength: 60,
  sgfLength: 6000,
};

/** The same for an entry however often, and from wherever, it comes. */
export function keyOf(entry: TrainingEntry): string {
  return `${entry.type} ${entry.puzzle}${entry.type === "try" ? ` ${entry.at} ${entry.result}` : ""}`;
}

const timeOf = (entry: TrainingEntry): number => (entry.type === "drop" ? 0 : entry.at);

/** Everything in either, once, in the order of time. Of two entries with one key, `other`'s stands. */
export function mergeTraining(
  one: readonly TrainingEntry[],
  other: readonly TrainingEntry[],
): TrainingEntry[] {
  const entries = new Map([...one, ...other].map((entry) => [keyOf(entry), entry]));
  return [...entries]
    .filter(([, { type, puzzle }]) => type !== "own" || !entries.has(keyOf({ type: "drop", puzzle })))
    .sort(([aKey, a], [bKey, b]) => timeOf(a) - timeOf(b) || (aKey < bKey ? -1 : 1))
    .map(([, entry]) => entry);
}
