import type { Color } from "@hinoki-go/rules";
import type { Table } from "./table.js";

/** The wish for a rematch after a player has spoken. Once both have wanted it, it stands, as the game `id`. */
export function decideRematch(
  rematch: Table["rematch"],
  color: Color,
  want: boolean,
  id: string,
): Table["rematch"] {
  if (rematch?.game) return rematch;
  if (!want) return undefined;
  return rematch && rematch.offeredBy !== color ? { ...rematch, game: id } : { offeredBy: color };
}
