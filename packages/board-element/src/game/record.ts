import type { Color, Game } from "@hinoki-go/rules";
import { DELETED_NAME, matchToRecord } from "@hinoki-go/rules/match";
import { Cursor } from "@hinoki-go/rules/record";
import { gameToRecord, writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import type { GameText } from "../language/en/game.js";
import { saveSgf } from "../record-files/save-sgf.js";
import type { GameState } from "./sources/source.js";

// The game as a record, for stepping, saving and review. This module is loaded when one of them is asked for.

export { playMoves } from "@hinoki-go/rules/record";

export function cursorAtEnd(game: Game): Cursor {
  return Cursor.open(gameToRecord(game)).step(Infinity);
}

function recordOf({ match, room, computer }: GameState, text: GameText): SgfNode {
  const name = (color: Color): string | undefined => {
    if (room) return room.players[color].name === DELETED_NAME ? undefined : room.players[color].name;
    return color === computer?.color
      ? `Hinoki (${computer.rank ?? text.levels[computer.level]})`
      : text.colors[color];
  };
  const ranks = { blackRank: room?.players.black.rank, whiteRank: room?.players.white.rank };
  return matchToRecord(match, { black: name("black"), white: name("white"), ...ranks, place: room?.url });
}

export function sgfOf(state: GameState, text: GameText): string {
  return writeSgf(recordOf(state, text));
}

export function downloadSgf(state: GameState, text: GameText): void {
  saveSgf(recordOf(state, text));
}
