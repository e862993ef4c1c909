import { html, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import type { CurveView } from "./curve.js";
import { LEAST_SHOWN_COST, type ListedMistake } from "./reviewed-game.js";
import { nameOf } from "./wording.js";

export function renderMistakes(
  mistakes: readonly ListedMistake[],
  view: CurveView,
  shown: ListedMistake | undefined,
  text: ReviewText,
  show: (mistake: ListedMistake) => void,
): TemplateResult {
  const item = (mistake: ListedMistake, index: number): TemplateResult => {
    const { move, color, played, better, cost, points, reason, alternatives } = mistake;
    // The better move is not given away where the player can look for it.
    const topic = alternatives
      ? text.topics[reason?.code ?? "none"]
      : `${text.better} ${nameOf(better, text)}`;
    const loss =
      view === "winRate" && cost >= LEAST_SHOWN_COST ? text.percent(cost) : text.points(text.decimal(points));
    return html`<button part="mistake" aria-pressed=${mistake === shown} @click=${() => show(mistake)}>
      <span class="rank ${color}" aria-hidden="true">${index + 1}</span>
      <span class="played">
        <b>${text.move(move)}</b> <span class="visually-hidden">${text.colors[color]}</span>
        ${nameOf(played, text)}
      </span>
      <span class="better muted">${topic}</span>
      <span class="loss">−${loss}</span>
    </button>`;
  };
  return html`<p class="heading">
      ${mistakes[2]?.alternatives ? text.toLearn : text.verdicts[mistakes.length]}
    </p>
    <div class="mistakes">${mistakes.map(item)}</div>`;
}
