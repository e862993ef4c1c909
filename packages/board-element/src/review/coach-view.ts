// What the coach says beside the board: whose mistakes, what one of them lost and why, and where the points went.
import type { Coaching } from "@hinoki-go/engine";
import { betterLine } from "@hinoki-go/engine/annotate";
import { opponent, type Color } from "@hinoki-go/rules";
import { html, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import type { AnalysisBoard } from "./analysis-board.js";
import { punishingLine } from "./board-view.js";
import type { ListedMistake } from "./reviewed-game.js";
import { lossOf, nameOf, reasonOf } from "./wording.js";

const COLORS = ["black", "white"] as const;

export function renderColors(board: AnalysisBoard, text: ReviewText): TemplateResult {
  const choice = (color: Color | undefined): TemplateResult =>
    html`<button aria-pressed=${color === board.color} @click=${() => board.setColor(color)}>
      ${color ? text.colors[color] : text.both}
    </button>`;
  return html`<div class="choice" part="colors" role="group" aria-labelledby="whose">
    <span id="whose" class="muted">${text.mistakesOf}</span>${[...COLORS, undefined].map(choice)}
  </div>`;
}

export function renderExplanation(
  board: AnalysisBoard,
  mistake: ListedMistake,
  text: ReviewText,
): TemplateResult {
  const isBetter = board.explainedLine === "better";
  const line = isBetter ? betterLine(mistake) : punishingLine(mistake);
  const choice = (shown: AnalysisBoard["explainedLine"]): TemplateResult =>
    html`<button
      aria-pressed=${shown === board.explainedLine}
      @click=${() => board.act(() => (board.explainedLine = shown))}
    >
      ${text.lines[shown]}
    </button>`;
  const answer = line.at(1) && text.punishedBy(text.colors[opponent(mistake.color)], line[1].point);
  return html`<div class="coach stack" part="explanation">
    <p>${lossOf(mistake, text)} <b>${reasonOf(mistake, text)}</b></p>
    <div class="choice">${choice("better")}${choice("punishment")}</div>
    <div class="line" aria-live="polite">
      <p>
        ${isBetter ? text.betterWas(nameOf(mistake.better, text)) : answer}
        <span class="muted">${isBetter ? text.legend : text.punishmentLegend}</span>
      </p>
      <button @click=${() => board.editor.play(line)}>${text.playLine}</button>
    </div>
  </div>`;
}

export function renderPhases(
  phases: Coaching["phases"],
  color: Color | undefined,
  text: ReviewText,
): TemplateResult {
  const colors = color ? [color] : COLORS;
  const most = Math.max(1, ...phases.flatMap(({ lost }) => colors.map((each) => lost[each])));
  const cell = (points: number): TemplateResult =>
    html`<td>
      <div>
        <span>${Math.round(points)}</span>
        <svg aria-hidden="true"><rect width="${(100 * points) / most}%" height="100%" rx="3" /></svg>
      </div>
    </td>`;
  const row = ({ name, from, to, lost }: Coaching["phases"][number]): TemplateResult =>
    html`<tr>
      <th scope="row">${text.phases[name]} <span class="muted">${text.movesFromTo(from, to)}</span></th>
      ${colors.map((each) => cell(lost[each]))}
    </tr>`;
  return html`<table class="phases" part="phases">
    <tr>
      <th scope="col">${text.pointsLost}</th>
      ${colors.map((each) => html`<th scope="col">${text.colors[each]}</th>`)}
    </tr>
    ${phases.map(row)}
  </table>`;
}
