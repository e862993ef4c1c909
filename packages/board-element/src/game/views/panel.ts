import { timing } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { alertsOf, alertView } from "./alerts.js";
import { button } from "./button.js";
import { deadStonesOf, scoreOf, scoreTable, tellMargin } from "./count.js";
import type { GameScene } from "./scene.js";
import { describeStatus } from "./status.js";
import { territoryView } from "./territory.js";

/** What the element does once a game is over. */
export interface Afterwards {
  review(): void;
  newGame(): void;
}

/** The terms of an online game, such as "Rated · 10+5 · komi 7.5 · 50 Taler". */
function describeTerms({ match: { terms }, text }: GameScene): string {
  const { time, kind, komi, stake } = terms;
  return [text.kinds[kind], timing(time).label(text), text.komi(komi), stake && text.stake(stake)]
    .filter(Boolean)
    .join(" · ");
}

export function leadOf(scene: GameScene): string | undefined {
  const { marking, game } = scene.match;
  return marking?.fallback && tellMargin(scene, scoreOf(game, marking.dead).margin, scene.text.leads);
}

function afterGame({ room, seat, input, text }: GameScene, afterwards: Afterwards): TemplateResult {
  const rematch = seat && !room?.rematch?.closed ? room?.rematch : undefined;
  const offer = (): void => input.send({ type: "rematch", want: true });
  return html`<slot name="result"></slot>
    <div class="answers">
      ${button(text.review, afterwards.review, { look: "primary" })}
      ${room ? nothing : button(text.newGame, afterwards.newGame)}
      ${
        room?.rematch?.url
          ? html`<a class="button" href=${room.rematch.url}>${text.toRematch}</a>`
          : rematch && button(text.rematch, offer, { disabled: !!rematch.offeredBy })
      }
    </div>`;
}

/** The way back to the running game. It lies over the headline, so that the arrows below do not move. */
function lookingBack({ match, history, text }: GameScene): TemplateResult {
  return html`<div class="answers back">
    <p>${text.lookingBack(history.shown.moveNumber, match.game.moveNumber)}</p>
    ${button(text.backToGame, () => history.backToGame(), { look: "primary" })}
  </div>`;
}

function trying({ history, text }: GameScene): TemplateResult {
  const buttons = [
    button(text.backToGame, () => history.backToGame(), { look: "primary" }),
    button(text.takeBack, () => history.go((cursor) => cursor.step(-1)), {
      repeats: true,
      disabled: !history.canTakeBack,
    }),
  ];
  return alertView({ says: text.trying, buttons, calm: true });
}

/** Where the match stands, and what is asked of the player. */
export function panel(scene: GameScene, afterwards: Afterwards, markingButtons: unknown): TemplateResult {
  const { match, room, history } = scene;
  const { headline, notes } = describeStatus(scene);
  const dead = deadStonesOf(match);
  const looksBack = !history.isPresent && !history.isTrying && !match.result;
  return html`<div class="status ${match.phase}" part="status" tabindex="-1">
    ${looksBack ? lookingBack(scene) : nothing}
    <div class="words">
      <p class="heading">${headline}</p>

      ${notes.length > 0 ? html`<p class="notes">${notes.join(" ")}</p>` : nothing}
      ${room && !match.marking ? html`<p class="terms">${describeTerms(scene)}</p>` : nothing}
    </div>
    ${history.isTrying ? trying(scene) : nothing}
    ${
      dead &&
      html`<div class="count">
        ${scoreTable(scene, dead)}
        <p class="lead">${leadOf(scene)}</p>
      </div>`
    }
    ${markingButtons} ${match.result && afterGame(scene, afterwards)} ${alertsOf(scene).map(alertView)}
    ${territoryView(scene)}
  </div>`;
}
