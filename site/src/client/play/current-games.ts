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

/** The game on a page. One that was just started has only its id, until the element reports it. */
export type ShownGame = Pick<CurrentGame, "id"> & Partial<CurrentGame>;

export function isOver(game: SavedGame | undefined): boolean {
  return Array.isArray(game?.events) && game.events.at(-1)?.type === "ended";
}

/** Whether the player has put anything into this game that a new one would throw away. */
export function isUnfinished(current: CurrentGame | null): current is CurrentGame {
  const events = current?.game?.events;
  if (!Array.isArray(events) || isOver(current?.game)) return false;
  return events.some((event) => event.type === "played" && event.color !== current?.game.computer?.color);
}

/** What a page opens with, given the game that its address names and whether the address asks for a new one. */
export function openingOf(
  current: CurrentGame | null,
  named: string | null,
  isNewWished: boolean,
): "new" | "current" | "form" {
  if (isNewWished && !isUnfinished(current)) return "new";
  return named === current?.id || (!isNewWished && isUnfinished(current)) ? "current" : "form";
}

/** Whether a new game would replace one that the player has not been warned of, as it began in another tab. */
export function needsWarning(
  current: CurrentGame | null,
  warnedOf: string | undefined,
): current is CurrentGame {
  return isUnfinished(current) && current.id !== warnedOf;
}

/** Whether another tab has played on, or begun another game, since this one showed a game that is not over. */
export function isOvertaken(
  shown: ShownGame | undefined,
  current: CurrentGame | null,
): current is CurrentGame {
  return (
    !!current && !!shown?.game && !isOver(shown.game) && JSON.stringify(current) !== JSON.stringify(shown)
  );
}

export function newGameId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
