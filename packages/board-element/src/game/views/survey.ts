import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "./scene.js";

/** What Show territory has found, in words. */
export function describeSurvey({ territory: { survey }, text }: Scene): string[] {
  if (!survey) return [];
  if (survey.kind === "enclosed")
    return [text.enclosed(survey.territory.black.length, survey.territory.white.length)];
  if (survey.kind !== "estimate") return [survey.kind === "failed" ? text.noEstimate : text.estimating];
  const { score, winRate } = survey.estimate;
  // No estimate is certain, so it never claims 100%.
  const percent = Math.min(99, Math.round(100 * Math.max(winRate, 1 - winRate)));
  return [
    text.estimate(text.colors[score > 0 ? "black" : "white"], Math.round(Math.abs(score))),
    text.chance(text.colors[winRate >= 0.5 ? "black" : "white"], percent),
  ];
}

export function surveyView(scene: Scene): TemplateResult | typeof nothing {
  const { survey } = scene.territory;
  if (!survey) return nothing;
  const estimate = survey.kind === "estimate" ? survey : undefined;
  return html`<div class="survey" aria-busy=${survey.kind === "waiting" || !!estimate?.stale}>
    ${
      estimate &&
      html`<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <rect width=${estimate.estimate.winRate} height="1" />
      </svg>`
    }
    ${describeSurvey(scene).map((sentence) => html`<p>${sentence}</p>`)}
  </div>`;
}
