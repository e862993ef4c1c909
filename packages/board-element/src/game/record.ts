import type { Color } from "@hinoki-go/rules";
import { matchToRecord } from "@hinoki-go/rules/match";
import { writeSgf } from "@hinoki-go/rules/sgf";
import type { GameState } from "./sources/source.js";
import type { GameText } from "./text/index.js";

/** Long enough for the slowest download to begin. */
const KEEP_FILE_MS = 60_000;

export function sgfOf({ match, room, computer }: GameState, text: GameText): string {
  const name = (color: Color): string =>
    room?.players[color].name ??
    (color === computer?.color ? `Hinoki (${text.levels[computer.level]})` : text.colors[color]);
  const ranks = { blackRank: room?.players.black.rank, whiteRank: room?.players.white.rank };
  return writeSgf(
    matchToRecord(match, { black: name("black"), white: name("white"), ...ranks, place: room?.url }),
  );
}

export function downloadSgf(state: GameState, text: GameText): void {
  const { startedAt, terms } = state.match;
  const link = document.createElement("a");
  link.download = `hinoki-${new Date(startedAt).toISOString().slice(0, 10)}-${terms.size}x${terms.size}.sgf`;
  link.href = URL.createObjectURL(new Blob([sgfOf(state, text)], { type: "application/x-go-sgf" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
