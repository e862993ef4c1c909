import type { Color } from "@hinoki-go/rules";
import { css, html, nothing, type TemplateResult } from "lit";
import type { FinishedGame } from "../../api/games.js";
import { playText } from "../../language/en/play.js";
import { translate } from "../language.js";
import { signed } from "../standing/figures.js";
import { displayName } from "../standing/player-name.js";

export const gainsStyles = css`
  .gains {
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;

    p {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.8em;
      margin: 0;
      padding-block: 0.3em;
      border-top: 1px solid var(--go-border);
    }
    .whose {
      width: 100%;
      color: var(--go-muted);
    }
    .up {
      color: var(--go-good);
    }
    .down {
      color: var(--go-danger);
    }
  }
`;

function change(amount: number): TemplateResult {
  return html`<b class=${amount < 0 ? "down" : "up"}>${signed(amount)}</b>`;
}

/** How points, Elo and Taler moved: for the viewer if they played, else for both players. */
export function gainsView(game: FinishedGame, viewerId: string | undefined): TemplateResult | typeof nothing {
  const { settlement } = game;
  if (!settlement.counted) return nothing;
  const text = translate(playText).gains;
  const both: Color[] = ["black", "white"];
  const own = both.find((color) => game[color].id === viewerId);
  const line = (color: Color): TemplateResult => {
    const { points, eloChange, elo, rank, taler } = settlement[color];
    return html`<p>
      ${own ? nothing : html`<bdi class="whose">${displayName(game[color].name)}</bdi>`}
      <span>${text.points} ${change(points)}</span>
      <span>${text.elo} ${change(eloChange)} (${elo}, ${rank})</span>
      ${taler ? html`<span>${text.taler} ${change(taler)}</span>` : nothing}
    </p>`;
  };
  return html`<div slot="result" class="gains" role="status" aria-label=${text.title}>
    ${(own ? [own] : both).map(line)}
  </div>`;
}
