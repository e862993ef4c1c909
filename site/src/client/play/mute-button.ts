import { DELETED_NAME } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import type { GameInfo } from "../../api/games.js";
import { playText } from "../../language/en/play.js";
import { relationTo, session, setRelation } from "../account/session.js";
import { translate } from "../language.js";

/** Lets a player mute the opponent without leaving the game. */
export function muteButton(game: GameInfo | undefined): TemplateResult | typeof nothing {
  const players = game && "black" in game ? [game.black, game.white] : [];
  const [other, ...more] = players.filter(({ id }) => id !== session.player?.id);
  const relation = other && relationTo(other.id);
  if (!other || other.name === DELETED_NAME || more.length > 0 || relation === "block") return nothing;
  const text = translate(playText);
  // If the site cannot be reached, the game says so, and the button stays as it was.
  const toggle = (): Promise<void> =>
    setRelation(other.id, relation ? "none" : "mute").catch(() => undefined);
  return html`<button slot="chat" class="quiet" @click=${toggle}>
    ${(relation ? text.unmute : text.mute)(other.name)}
  </button>`;
}
