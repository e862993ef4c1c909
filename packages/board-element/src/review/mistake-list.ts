import type { Mistake } from "@hinoki-go/engine";
import { html, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import type { CurveView } from "./curve.js";
import { nameOf } from "./wording.js";

export function renderMistakes(
  mistakes: readonly Mistake[],
  view: CurveView,
  shown: Mistake | undefined,
  text: ReviewText,
  show: (mistake: Mistake) => void,
): TemplateResult {
  const item = (mistake: Mistake, index: number): TemplateResult => {
    const { move, color, played, better, cost, points } = mistake;
    // In a decided game a move can lose many points and no chance.
    const loss = view === "winRate" && cost >= 0.05 ? text.percent(cost) : text.points(text.decimal(points));
    return html`<button part="mistake" aria-pressed=${mistake === shown} @click=${() => show(mistake)}>
      <span class="rank ${color}" aria-hidden="true">${index + 1}</span>
      <span class="played">
        <b>${text.move(move)}</b> <span class="visually-hidden">${text.colors[color]}</span>
        ${nameOf(played, text)}
      </span>
      <span class="better muted">${text.better} ${nameOf(better, text)}</span>
      <span class="loss">−${loss}</span>
    </button>`;
  };
  return html`<p class="heading">${text.verdicts[mistakes.length]}</p>
    <div class="mistakes">${mistakes.map(item)}</div>`;
}
