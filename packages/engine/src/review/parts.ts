import type { Game } from "@hinoki-go/rules";
import { mainLine, readSgfText } from "@hinoki-go/rules/sgf";
import { EngineError } from "../api/error.js";
import { readGame, toGameData } from "../api/game-data.js";
import type { GameData } from "../search/situation.js";

export const MOST_REVIEWED_MOVES = 2000;

/** A record may set stones up between moves, and a `Game` remembers only the moves since then. */
function gamesOfRecord(text: string): Game[] {
  const afterMove = mainLine(readSgfText(text)[0]).flatMap(({ game, move }) => (move ? [game] : []));
  return afterMove.filter((game, index) => {
    const next = afterMove[index + 1];
    return next?.previous !== game && next?.previous?.previous !== game;
  });
}

/** The game as runs of moves, each with the position that it starts from. */
export function partsOf(input: Game | string): GameData[] {
  const game = readGame(input);
  const games = typeof input === "string" ? gamesOfRecord(input) : [game];
  const count = games.reduce((sum, { moves }) => sum + moves.length, 0);
  if (count === 0) throw new EngineError("record", "The game has no moves to review.");
  if (count > MOST_REVIEWED_MOVES) {
    throw new EngineError("record", `A review takes up to ${MOST_REVIEWED_MOVES} moves, not ${count}.`);
  }
  return games.map(toGameData);
}
