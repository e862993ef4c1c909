import type { Color } from "@hinoki-go/rules";
import { DELETED_NAME, matchToRecord } from "@hinoki-go/rules/match";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { saveSgf } from "../element/save-sgf.js";
import type { GameText } from "../language/en/game.js";
import type { GameState } from "./sources/source.js";

export function sgfOf({ match, room, computer }: GameState, text: GameText): string {
  const name = (color: Color): string | undefined => {
    if (room) return room.players[color].name === DELETED_NAME ? undefined : room.players[color].name;
    return color === computer?.color ? `Hinoki (${text.levels[computer.level]})` : text.colors[color];
  };
  const ranks = { blackRank: room?.players.black.rank, whiteRank: room?.players.white.rank };
  return writeSgf(
    matchToRecord(match, { black: name("black"), white: name("white"), ...ranks, place: room?.url }),
  );
}

export function downloadSgf(state: GameState, text: GameText): void {
  const { startedAt, terms } = state.match;
  const date = new Date(startedAt).toISOString().slice(0, 10);
  saveSgf(`hinoki-${date}-${terms.size}x${terms.size}`, sgfOf(state, text));
}
