import type { SavedGame } from "@hinoki-go/board-element";
import type { Level } from "@hinoki-go/engine";
import type { Color } from "@hinoki-go/rules";
import { stored } from "../stored.js";

export type Mode = "computer" | "together";

/** What the set-up form asks. Two people at one device have no use for `level` and `color`. */
export interface Choice {
  level: Level;
  size: number;
  color: Color;
  handicap: number;
}

export interface CurrentGame {
  id: string;
  game: SavedGame;
}

export interface LevelRecord {
  levels: Partial<Record<Level, { wins: number; losses: number }>>;
  /** The game that was counted last, which a reload must not count again. */
  counted?: string;
}

/** The latest game of each kind, finished or not. */
export const currentGames = {
  computer: stored<CurrentGame | null>("computer-game", 1, null),
  together: stored<CurrentGame | null>("together-game", 1, null),
};

export const lastChoice = stored<Choice>("play-choice", 1, {
  level: "beginner",
  size: 9,
  color: "black",
  handicap: 0,
});

export const levelRecord = stored<LevelRecord>("level-record", 1, { levels: {} });

/** Adds a finished game against the computer to the record of its level. */
export function countResult({ id, game: { events, computer } }: CurrentGame): void {
  const last = events.at(-1);
  const { levels, counted } = levelRecord.get();
  if (!computer || last?.type !== "ended" || !last.result.winner || counted === id) return;
  const { wins = 0, losses = 0 } = levels[computer.level] ?? {};
  const tally =
    last.result.winner === computer.color ? { wins, losses: losses + 1 } : { wins: wins + 1, losses };
  levelRecord.set({ levels: { ...levels, [computer.level]: tally }, counted: id });
}

/** Whether the player has put anything into this game that a new one would throw away. */
export function isUnfinished(current: CurrentGame | null): current is CurrentGame {
  const events = current?.game?.events;
  if (!Array.isArray(events) || events.at(-1)?.type === "ended") return false;
  return events.some((event) => event.type === "played" && event.color !== current?.game.computer?.color);
}

export function newGameId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
