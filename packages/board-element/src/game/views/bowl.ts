import type { Color } from "@hinoki-go/rules";
import { html, svg, type TemplateResult } from "lit";

// Bowls and lids are seen from above, like the board, in a square of 100 units around the origin.
const GOLDEN_ANGLE = 2.39996;
const STONE_RADIUS = 11.5;
const HEAP = 19;
const LID_ROOM = 16;

/** The nth place of a sunflower's spiral, which fills a disc evenly without looking laid out. */
function stoneAt(color: Color, index: number, spacing: number): TemplateResult {
  const distance = spacing * Math.sqrt(index + 0.35);
  const [x, y] = [distance * Math.cos(index * GOLDEN_ANGLE), distance * Math.sin(index * GOLDEN_ANGLE)];
  return svg`<circle cx=${x + 0.8} cy=${y + 1.4} r=${STONE_RADIUS + 0.4} fill="#0006" />
    <circle cx=${x} cy=${y} r=${STONE_RADIUS} fill="url(#${color})" />`;
}

/** The gradients of all bowls and lids. Render it once. */
export const paints = html`<svg class="paints" aria-hidden="true">
  ${["black", "white", "wood"].map(
    (id) => svg`<radialGradient id=${id} cx=".36" cy=".3" r=".75">
      <stop class="lit" /><stop offset=".55" /><stop class="shaded" offset="1" />
    </radialGradient>`,
  )}
  <radialGradient id="hollow" cx=".58" cy=".62" r=".68">
    <stop class="lit" />
    <stop offset=".7" />
    <stop class="shaded" offset="1" />
  </radialGradient>
</svg>`;

export function bowl(color: Color): TemplateResult {
  // From the rim inward, so that the middle of the heap lies on top.
  const heap = Array.from({ length: HEAP }, (_, index) => stoneAt(color, HEAP - 1 - index, 6.3));
  return html`<svg class="bowl" part="bowl" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="50" fill="url(#wood)" />
    <circle class="ring" r="45.5" />
    <circle class="rim" r="39.5" />
    ${heap}
  </svg>`;
}

/** A lid turned over, with the stones of `color` that were captured. */
export function lid(color: Color, stones: number): TemplateResult {
  const count = Math.min(stones, LID_ROOM);
  const spacing = Math.min(13, 28 / Math.sqrt(count));
  return html`<svg class="lid" part="lid" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="50" fill="url(#wood)" />
    <circle r="43" fill="url(#hollow)" />
    <circle class="ring" r="31" />
    <circle class="ring" r="17" />
    ${Array.from({ length: count }, (_, index) => stoneAt(color, index, spacing))}
  </svg>`;
}
