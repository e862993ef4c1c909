import type { Color } from "@hinoki-go/rules";
import type { GameDetails } from "./game-details.js";

/**
 * The wish for a rematch after a player has spoken. Once both have wanted it, it stands, as the game `id`.
 * Without an id it cannot start now, because the other has left, and a yes becomes a new offer.
 */
export function decideRematch(
  rematch: GameDetails["rematch"],
  color: Color,
  want: boolean,
  id?: string,
): GameDetails["rematch"] {
  if (rematch?.game) return rematch;
  if (!want) return undefined;
  return id && rematch && rematch.offeredBy !== color ? { ...rematch, game: id } : { offeredBy: color };
}
