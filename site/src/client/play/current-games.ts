import type { SavedGame } from "@hinoki-go/board-element";
import { stored } from "../stored.js";

export type Mode = "computer" | "together";

export interface CurrentGame {
  id: string;
  game: SavedGame;
}

/** The latest game of each kind, finished or not. */
export const currentGames = {
  computer: stored<CurrentGame | null>("computer-game", 1, null),
  together: stored<CurrentGame | null>("together-game", 1, null),
};

/** Whether the player has put anything into this game that a new one would throw away. */
export function isUnfinished(current: CurrentGame | null): current is CurrentGame {
  const events = current?.game?.events;
  if (!Array.isArray(events) || events.at(-1)?.type === "ended") return false;
  return events.some((event) => event.type === "played" && event.color !== current?.game.computer?.color);
}

export function newGameId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
