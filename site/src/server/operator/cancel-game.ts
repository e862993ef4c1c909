import { retryOnConflict, writeAll, type Database } from "../database/database.js";
import { cancel } from "../games/settlement.js";
import { loadGame } from "../games/stored-game.js";
import { OperatorError } from "./operator-error.js";

/** Frees the seats and stakes of a game whose room will never report, as after the loss of the rooms' storage. */
export function cancelGame(db: Database, id: string): Promise<string> {
  return retryOnConflict(async () => {
    const game = await loadGame(db, id);
    if (game?.status !== "running" && game?.status !== "set-up") {
      throw new OperatorError(`No open game has the id ${JSON.stringify(id)}.`);
    }
    await writeAll(db, cancel(db, game, Date.now()));
    return `The game of ${game.sides.map(({ player }) => player.name).join(" and ")} is cancelled. Stakes have gone back.`;
  });
}
