import { timing } from "@hinoki-go/rules/match";
import { ClockedSource } from "./clocked-source.js";
import { ComputerSource } from "./computer-source.js";
import { LocalSource } from "./local-source.js";
import { faultIn, newGame, type GameWish, type SavedGame } from "./saved-game.js";
import type { GameSource, SourceHost } from "./source.js";

/** Goes on with a saved game, or else starts the game that is wished for. */
export function openLocal(host: SourceHost, wish: GameWish, saved?: SavedGame): GameSource | undefined {
  const game = saved ? (faultIn(saved) ?? saved) : newGame(wish, Date.now());
  if (typeof game === "string") return void host.fail(game);
  const [start] = game.events;
  const hasClock = start.type === "started" && timing(start.terms.time).clock;
  const source = new (game.computer ? ComputerSource : hasClock ? ClockedSource : LocalSource)(
    host,
    game,
  ).open();
  if (!saved) host.emit("go-change", game);
  return source;
}
