import type { Color } from "@hinoki-go/rules";
import { html, type TemplateResult } from "lit";
import type { GameText } from "../../language/en/game.js";
import type { GameFault } from "../sources/source.js";
import { button } from "./button.js";

/** Holds the board's place while there is no game, and says why there is none. */
export function placeholder(problem: GameFault | undefined, text: GameText): TemplateResult {
  return html`<div class="goban vacant">
    <p part="message" role="status" class=${problem ? "" : "loading"}>
      ${problem ? text.problems[problem] : text.loading}
    </p>
  </div>`;
}

/** A listener on the game takes `go-change` for a game to save. */
const keepInside = (event: Event): void => event.stopPropagation();

/** The review in place of the game, on a page that has no other place for it. */
export function reviewView(
  sgf: string,
  seats: readonly Color[],
  text: GameText,
  close: () => void,
): TemplateResult {
  return html`<div>${button(text.backToGame, close, { takesFocus: true })}</div>
    <go-review
      standalone
      .sgf=${sgf}
      .color=${seats.length === 1 ? seats[0] : undefined}
      @go-change=${keepInside}
    ></go-review>`;
}
