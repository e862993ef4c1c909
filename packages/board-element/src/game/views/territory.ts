import { html, nothing, type TemplateResult } from "lit";
import type { GameScene } from "./scene.js";

/** What Show territory has found, in words. */
export function describeTerritory({ territory: { finding }, text }: GameScene): string[] {
  if (!finding) return [];
  if (finding.kind === "enclosed")
    return [text.enclosed(finding.territory.black.length, finding.territory.white.length)];
  if (finding.kind !== "estimate") return [finding.kind === "failed" ? text.noEstimate : text.estimating];
  const { score, winRate, usedNetwork } = finding.estimate;
  // No estimate is certain, so it never claims 100%.
  const percent = Math.min(99, Math.round(100 * Math.max(winRate, 1 - winRate)));
  return [
    text.estimate(text.colors[score > 0 ? "black" : "white"], Math.round(Math.abs(score))),
    text.chance(text.colors[winRate >= 0.5 ? "black" : "white"], percent),
    ...(usedNetwork === false ? [text.roughEstimate] : []),
  ];
}

export function territoryView(scene: GameScene): TemplateResult | typeof nothing {
  const { finding } = scene.territory;
  if (!finding) return nothing;
  const estimate = finding.kind === "estimate" ? finding : undefined;
  return html`<div class="survey" aria-busy=${finding.kind === "waiting" || !!estimate?.stale}>
    ${
      estimate &&
      html`<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <rect width=${estimate.estimate.winRate} height="1" />
      </svg>`
    }
    ${describeTerritory(scene).map((sentence) => html`<p>${sentence}</p>`)}
  </div>`;
}
