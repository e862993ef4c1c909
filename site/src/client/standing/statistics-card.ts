import { RANKS } from "@hinoki-go/engine";
import { css, html, nothing, type TemplateResult } from "lit";
import { outcomeFor, type GameOutcome, type Tally } from "../../api/statistics.js";
import { statisticsCardText } from "../../language/en/standing.js";
import { currentLanguage, translate } from "../language.js";
import { levelNames } from "../records/game-text.js";
import type { LocalGame } from "../records/local-games.js";
import { figure } from "./figures.js";

type TallyRow = [name: string, games: { outcome: GameOutcome; games: number }[]];

function onlineLines(tallies: Tally[]): TallyRow[] {
  const text = translate(statisticsCardText);
  const sizes = [...new Set(tallies.map(({ size }) => size))].sort((a, b) => a - b);
  return [
    [text.all, tallies],
    [text.rated, tallies.filter(({ rated }) => rated)],
    ...sizes.map((size): TallyRow => [`${size}×${size}`, tallies.filter((tally) => tally.size === size)]),
    [text.black, tallies.filter(({ color }) => color === "black")],
    [text.white, tallies.filter(({ color }) => color === "white")],
  ];
}

function computerLines(localGames: LocalGame[]): TallyRow[] {
  const ranks = RANKS.filter((rank) => localGames.some(({ computer }) => computer?.rank === rank));
  return [...Object.entries(levelNames()), ...ranks.map((rank) => [rank, rank])].map(([opponent, name]) => [
    name,
    localGames.flatMap(({ computer, result }) =>
      computer && (computer.rank ?? computer.level) === opponent
        ? [{ outcome: outcomeFor(computer.color, result), games: 1 }]
        : [],
    ),
  ]);
}

function row([name, games]: TallyRow): TemplateResult[] {
  const count = (wanted: GameOutcome): number =>
    games.reduce((sum, { outcome, games }) => sum + (outcome === wanted ? games : 0), 0);
  const [won, lost] = [count("win"), count("loss")];
  if (won + lost === 0) return [];
  const share = won / (won + lost);
  return [
    html`<tr>
      <th scope="row">${name}</th>
      <td>${figure(won)}</td>
      <td>${figure(lost)}</td>
      <td>
        <span class="share">
          <svg aria-hidden="true"><rect width="${100 * share}%" height="100%" /></svg>
          <span>${share.toLocaleString(currentLanguage(), { style: "percent" })}</span>
        </span>
      </td>
    </tr>`,
  ];
}

function section(heading: string, lines: TallyRow[]): TemplateResult[] {
  const text = translate(statisticsCardText);
  const rows = lines.flatMap(row);
  if (rows.length === 0) return [];
  return [
    html`<table>
      <thead>
        <tr>
          <th scope="col">${heading}</th>
          <th scope="col">${text.won}</th>
          <th scope="col">${text.lost}</th>
          <th scope="col"><span class="visually-hidden">${text.share}</span></th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`,
  ];
}

/** Wins and losses. There is no card before the first game with a winner. */
export function statisticsCard(
  tallies: Tally[],
  localGames: LocalGame[] = [],
): TemplateResult | typeof nothing {
  const text = translate(statisticsCardText);
  const tables = [
    ...section(text.online, onlineLines(tallies)),
    ...section(text.computer, computerLines(localGames)),
  ];
  if (tables.length === 0) return nothing;
  return html`<section class="card stack statistics-card">
    <h2>${text.heading}</h2>
    ${tables}
  </section>`;
}

export const statisticsCardStyles = css`
  .statistics-card {
    font-size: 0.925rem;
    container-type: inline-size;

    @media (width > 900px) and (height > 700px) {
      position: sticky;
      top: 1rem;
    }
    table {
      position: relative;
      table-layout: fixed;
    }
    th,
    td {
      padding: 0.35em 0;
      font-weight: 400;
      text-align: end;
      white-space: nowrap;
    }
    tbody :is(th, td) {
      border: 0;
    }
    th:first-child {
      width: 6.4em;
      text-align: start;
    }
    thead th:is(:nth-child(2), :nth-child(3)) {
      width: 4.2em;
    }
    .share {
      display: flex;
      align-items: center;
      justify-content: end;
      padding-inline-start: 0.7em;

      span {
        flex: 0 0 3.1em;
      }
    }
    svg {
      flex: 1;
      width: 0;
      height: 0.45em;
      border-radius: 1em;
      background: var(--go-sunken);
      fill: var(--go-good);

      @container (width < 19rem) {
        display: none;
      }
    }
  }
`;
