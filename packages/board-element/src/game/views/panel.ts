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

/** The terms of an online game, such as "Rated · 10+5 · stake 50 Taler". */
function describeTerms({ match: { terms }, text }: Scene): string {
  const { time, kind, stake } = terms;
  const pace = time.type === "clock" ? `${time.minutes}+${time.increment}` : text.noClock;
  return [
    text.kinds[kind],
    time.type === "correspondence" ? text.daysPerMove(time.days) : pace,
    stake && text.stake(stake),
  ]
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

/** The way back, while the board shows something else than the running game. */
function elsewhere({ match, viewpoint, text }: Scene): TemplateResult | typeof nothing {
  const { isPresent, isTrying, canTakeBack, shown } = viewpoint;
  if (isPresent || match.result) return nothing;
  const back = button(text.backToGame, () => viewpoint.jumpTo(Infinity), { look: "primary" });
  return isTrying
    ? alertView({
        says: text.trying,
        buttons: [back, button(text.takeBack, () => viewpoint.step(-1), { disabled: !canTakeBack })],
        calm: true,
      })
    : html`<div class="answers">
        <p class="muted">${text.lookingBack(shown.moveNumber, match.game.moveNumber)}</p>
        ${back}
      </div>`;
}

/** Where the match stands, and what is asked of the player. */
export function panel(scene: Scene, afterwards: Afterwards): TemplateResult {
  const { match, room, viewpoint } = scene;
  const { headline, notes } = describeStatus(scene);
  const dead = deadStonesOf(match);
  const looksBack = !viewpoint.isPresent && !match.result;
  return html`<div class="status ${match.phase}" part="status" tabindex="-1">
    <div class="words">
      <p class="heading">${headline}</p>
      ${room ? html`<p class="terms">${describeTerms(scene)}</p>` : nothing}
      ${looksBack || notes.length === 0 ? nothing : html`<p class="notes">${notes.join(" ")}</p>`}
    </div>
    ${
      dead && !looksBack
        ? html`<div>
            ${scoreTable(scene, dead)}
            <p class="lead">${leadOf(scene)}</p>
          </div>`
        : nothing
    }
    ${looksBack ? elsewhere(scene) : markingButtons(scene)} ${match.result && afterGame(scene, afterwards)}
    ${alertsOf(scene).map(alertView)} ${surveyView(scene)}
  </div>`;
}

/** All that the panel says, and what only the board shows of a marking, for those who do not see them. */
export function spokenSentences(scene: Scene): string[] {
  const { room, viewpoint, territory, match, text } = scene;
  const { headline, notes } = describeStatus(scene);
  const flip = lastFlip(scene);
  const flipped = flip && [...flip.dead, ...flip.alive];
  const said = room?.chat?.at(-1);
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
