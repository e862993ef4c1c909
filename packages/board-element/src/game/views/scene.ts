import type { Color } from "@hinoki-go/rules";
import { DELETED_NAME } from "@hinoki-go/rules/match";
import type { GameText } from "../../language/en/game.js";
import type { ParticipantText } from "../../language/en/participant.js";
import type { PlayerInput } from "../controllers/player-input.js";
import type { Territory } from "../controllers/territory.js";
import type { GameHistory } from "../controllers/game-history.js";
import type { GameState } from "../sources/source.js";

/** All that the views read, and the controllers that their buttons call. */
export interface GameScene extends GameState {
  /** The one color that is played at this device, if there is just one. */
  seat: Color | undefined;
  now: number;
  text: GameText;
  /** Missing for a visitor who only watches. */
  ownText: ParticipantText | undefined;
  history: GameHistory;
  input: PlayerInput;
  territory: Territory;
}

/** The scene of someone who plays or chats. */
export interface ParticipantScene extends GameScene {
  text: GameText & ParticipantText;
}

export const COLORS: readonly Color[] = ["black", "white"];

/** What a sentence calls a player. */
export function nameOf({ room, computer, text }: GameScene, color: Color): string {
  if (computer?.color === color) return text.theComputer;
  const name = room?.players[color].name ?? text.colors[color];
  return name === DELETED_NAME ? text.deletedAccount : name;
}
