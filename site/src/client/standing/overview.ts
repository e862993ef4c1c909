import { css, html, nothing, type TemplateResult } from "lit";
import type { Profile } from "../../api/players.js";
import "../records/game-list.js";
import { api, json } from "../requests/request.js";
import { achievementsCardStyles } from "./achievements-card.js";
import { standingCardStyles } from "./standing-card.js";
import { statisticsCardStyles } from "./statistics-card.js";

export function fetchProfile(name: string): Promise<Profile> {
  return json(api.players[":name"].$get({ param: { name: encodeURIComponent(name) } }));
}

/** The layout that My games and a player's page share: games, with statistics beside or below them. */
export function gamesAndStatistics(
  games: TemplateResult,
  statistics: TemplateResult | typeof nothing,
): TemplateResult {
  return html`<div class="overview ${statistics === nothing ? "" : "two-columns"}">
    <section class="card">${games}</section>
    ${statistics}
  </div>`;
}

export const overviewStyles = [
  standingCardStyles,
  statisticsCardStyles,
  achievementsCardStyles,
  css`
    .overview {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-items: start;
      gap: 1rem;

      @media (width > 900px) {
        &.two-columns {
          grid-template-columns: minmax(0, 1fr) 22.5rem;
        }
      }
    }
  `,
];
