import { retryOnConflict, writeAll, type Database } from "../database/database.js";
import { loadGame } from "../games/stored-game.js";
import { voiding } from "../games/voided-games.js";
import { OperatorError } from "./operator-error.js";

/** Frees the seats and stakes of any open game, as after the loss of the rooms' storage. */
export function cancelGame(db: Database, id: string): Promise<string> {
  return retryOnConflict(async () => {
    const game = await loadGame(db, id);
    if (game?.status !== "running" && game?.status !== "set-up") {
      throw new OperatorError(`No open game has the id ${JSON.stringify(id)}.`);
    }
    await writeAll(db, voiding(db, game, Date.now()));
    return `The game of ${game.sides.map(({ player }) => player.name).join(" and ")} is cancelled. Stakes have gone back.`;
  });
}
