import { html, type TemplateResult } from "lit";
import type { GameText } from "../../language/en/game.js";
import { button } from "./button.js";

/** The review in place of the game, on a page that has no other place for it. */
export function reviewView(sgf: string, text: GameText, close: () => void): TemplateResult {
  return html`<div>${button(text.backToGame, close, { takesFocus: true })}</div>
    <go-review standalone .sgf=${sgf}></go-review>`;
}
