import { timing, type ChatLine } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { alertsOf, alertView } from "./alerts.js";
import { button } from "./button.js";
import { deadStonesOf, scoreOf, scoreTable, tellMargin } from "./count.js";
import { lastFlip, markingButtons } from "./marking.js";
import type { Scene } from "./scene.js";
import { describeStatus } from "./status.js";
import { describeSurvey, surveyView } from "./survey.js";

/** What the element does once a game is over. */
export interface Afterwards {
  review(): void;
  newGame(): void;
}

/** The terms of an online game, such as "Rated · 10+5 · komi 7.5 · 50 Taler". */
function describeTerms({ match: { terms }, text }: Scene): string {
  const { time, kind, komi, stake } = terms;
  return [text.kinds[kind], timing(time).label(text), text.komi(komi), stake && text.stake(stake)]
    .filter(Boolean)
    .join(" · ");
}

function leadOf(scene: Scene): string | undefined {
  const { marking, game } = scene.match;
  return marking?.fallback && tellMargin(scene, scoreOf(game, marking.dead).margin, scene.text.leads);
}

function afterGame({ room, seat, hand, text }: Scene, afterwards: Afterwards): TemplateResult {
  const rematch = seat && room?.rematch;
  const offer = (): void => hand.send({ type: "rematch", want: true });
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
function lookingBack({ match, viewpoint, text }: Scene): TemplateResult {
  return html`<div class="answers back">
    <p>${text.lookingBack(viewpoint.shown.moveNumber, match.game.moveNumber)}</p>
    ${button(text.backToGame, () => viewpoint.jumpTo(Infinity), { look: "primary" })}
  </div>`;
}

function trying({ viewpoint, text }: Scene): TemplateResult {
  const buttons = [
    button(text.backToGame, () => viewpoint.jumpTo(Infinity), { look: "primary" }),
    button(text.takeBack, () => viewpoint.step(-1), { disabled: !viewpoint.canTakeBack }),
  ];
  return alertView({ says: text.trying, buttons, calm: true });
}

/** Where the match stands, and what is asked of the player. */
export function panel(scene: Scene, afterwards: Afterwards): TemplateResult {
  const { match, room, viewpoint } = scene;
  const { headline, notes } = describeStatus(scene);
  const dead = deadStonesOf(match);
  const looksBack = !viewpoint.isPresent && !viewpoint.isTrying && !match.result;
  return html`<div class="status ${match.phase}" part="status" tabindex="-1">
    ${looksBack ? lookingBack(scene) : nothing}
    <div class="words">
      <p class="heading">${headline}</p>

      ${notes.length > 0 ? html`<p class="notes">${notes.join(" ")}</p>` : nothing}
      ${room && !match.marking ? html`<p class="terms">${describeTerms(scene)}</p>` : nothing}
    </div>
    ${viewpoint.isTrying ? trying(scene) : nothing}
    ${
      dead &&
      html`<div class="count">
        ${scoreTable(scene, dead)}
        <p class="lead">${leadOf(scene)}</p>
      </div>`
    }
    ${markingButtons(scene)} ${match.result && afterGame(scene, afterwards)} ${alertsOf(scene).map(alertView)}
    ${surveyView(scene)}
  </div>`;
}

/** All that the panel says, and what only the board shows of a marking, for those who do not see them. */
export function spokenSentences(scene: Scene, said: ChatLine | undefined): string[] {
  const { viewpoint, territory, match, text } = scene;
  const { headline, notes } = describeStatus(scene);
  const flip = lastFlip(scene);
  const flipped = flip && [...flip.dead, ...flip.alive];

  const place = viewpoint.isTrying
    ? text.trying
    : text.lookingBack(viewpoint.shown.moveNumber, match.game.moveNumber);
  return [
    headline,
    ...notes,
    flipped?.[0] && text.flipped(flipped.length, flipped[0], !!flip?.dead.length),
    leadOf(scene),
    ...alertsOf(scene).map(({ says }) => says),
    ...(territory.survey?.kind === "waiting" ? [] : describeSurvey(scene)),
    !viewpoint.isPresent && place,
    said && `${said.from.name}: ${said.text}`,
  ].filter((sentence): sentence is string => !!sentence);
}
