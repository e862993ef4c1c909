import { css, html, nothing, type TemplateResult } from "lit";
import type { Profile } from "../../api/players.js";
import { PROVISIONAL_GAMES } from "../../api/rank.js";
import { standingCardText } from "../../language/en/standing.js";
import { translate } from "../language.js";
import "./elo-chart.js";
import { figure, rankInWords } from "./figures.js";

export function standingCard({ elo, points, taler, ratedGames, place, eloHistory }: Profile): TemplateResult {
  const text = translate(standingCardText);
  const provisional = ratedGames < PROVISIONAL_GAMES;
  const fact = (name: string, value: number): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd>${figure(value)}</dd>
    </div>`;
  return html`<section class="card standing-card">
    <h2 class="visually-hidden">${text.heading}</h2>
    <div>
      <p class="rank">${rankInWords(elo)}${provisional ? html`<span class="muted">?</span>` : nothing}</p>
      ${provisional ? html`<p class="muted">${text.provisional(ratedGames)}</p>` : nothing}
      ${place ? html`<p><a href="/leaderboard">${text.place(figure(place))}</a></p>` : nothing}
      <dl>${fact("Elo", elo)} ${fact(text.points, points)} ${fact("Taler", taler)}</dl>
    </div>
    ${ratedGames > 0 ? html`<elo-chart .history=${eloHistory}></elo-chart>` : html`<p class="no-chart muted">${text.noChart}</p>`}
  </section>`;
}

export const standingCardStyles = css`
  .standing-card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 1rem 2.5rem;

    @media (width > 760px) {
      grid-template-columns: 19rem minmax(0, 1fr);
    }
    p {
      margin: 0;
    }
    a {
      display: inline-flex;
      align-items: center;
      min-height: 44px;
      margin-block: -0.5rem;
    }
    .rank {
      font: 600 clamp(2.4rem, 2rem + 2vw, 3.4rem) / 1.25 var(--go-heading-font);
    }
    dl {
      display: flex;
      flex-wrap: wrap;
      gap: 0.5rem 2rem;
      margin: 1rem 0 0;
      padding-top: 1rem;
      border-top: 1px solid var(--go-border);
    }
    dt {
      color: var(--go-muted);
      font-size: 0.875rem;
    }
    dd {
      margin: 0;
      font-size: 1.35rem;
      font-weight: 600;
      line-height: 1.2;
    }
    .no-chart {
      display: grid;
      place-items: center;
      height: 100%;
      padding: 1rem;
      border: 1px dashed var(--go-border);
      border-radius: var(--go-radius);
      text-align: center;
    }
  }
`;
