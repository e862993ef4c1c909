import type { Color } from "@hinoki-go/rules";
import type { GameText } from "../../language/en/game.js";
import type { Hand } from "../controllers/hand.js";
import type { Territory } from "../controllers/territory.js";
import type { Viewpoint } from "../controllers/viewpoint.js";
import type { GameState } from "../sources/source.js";

/** All that the views read, and the controllers that their buttons call. */
export interface Scene extends GameState {
  /** The one color that is played at this device, if there is just one. */
  seat: Color | undefined;
  now: number;
  text: GameText;
  viewpoint: Viewpoint;
  hand: Hand;
  territory: Territory;
}

export const COLORS: readonly Color[] = ["black", "white"];

/** What a sentence calls a player. */
export function nameOf({ room, computer, text }: Scene, color: Color): string {
  if (computer?.color === color) return text.theComputer;
  return room?.players[color].name ?? text.colors[color];
}
