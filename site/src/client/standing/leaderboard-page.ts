import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import {
  LEADERBOARD_ORDERS,
  type Leaderboard,
  type LeaderboardOrder,
  type LeaderboardRow,
} from "../../api/players.js";
import { PROVISIONAL_GAMES } from "../../api/rank.js";
import { Loading } from "../account/loading.js";
import { request } from "../account/request.js";
import { session } from "../account/session.js";
import { choices } from "../choices.js";
import { translate } from "../language.js";
import { replaceAddress } from "../navigation.js";
import { Page } from "../page.js";
import { watch } from "../watch.js";
import { figure } from "./figures.js";
import { nameAndRank, playerPath } from "./player-name.js";

const en = {
  title: "Leaderboard",
  lead: "Ten rated games bring you onto the list.",
  toGo: (games: number) => `You need ${games} more.`,
  order: "Ordered by",
  place: "No.",
  player: "Player",
  elo: "Elo",
  points: "Points",
  taler: "Taler",
  ratedGames: "Games",
  empty: "Nobody has ten rated games yet. The first place is free.",
  play: "Play online",
};

const de: typeof en = {
  title: "Rangliste",
  lead: "Mit zehn gewerteten Partien kommst du auf die Liste.",
  toGo: (games) => (games === 1 ? "Dir fehlt noch eine." : `Dir fehlen noch ${games}.`),
  order: "Geordnet nach",
  place: "Platz",
  player: "Name",
  elo: "Elo",
  points: "Punkte",
  taler: "Taler",
  ratedGames: "Partien",
  empty: "Noch hat niemand zehn gewertete Partien. Der erste Platz ist frei.",
  play: "Online spielen",
};

const COLUMNS = [...LEADERBOARD_ORDERS, "ratedGames"] as const;

const styles = css`
  leaderboard-page {
    max-width: 52rem;

    .card {
      padding-block: 0.5rem;
    }
    th,
    td {
      padding-block: 0;
    }
    thead th {
      height: 2.5rem;
    }
    tbody th {
      width: 100%;
      font-weight: 400;
      overflow-wrap: anywhere;
    }
    tbody tr:last-child > * {
      border: 0;
    }
    tr > :first-child {
      padding-inline: 0.25em;
      text-align: center;
    }
    th a {
      display: flex;
      align-items: center;
      min-height: 44px;
      color: inherit;
      text-decoration: none;

      &:hover b {
        text-decoration: underline;
      }
    }
    b {
      font-weight: 500;
    }
    .figure {
      color: var(--go-muted);
      text-align: end;
      white-space: nowrap;

      @media (width > 560px) {
        min-width: 5.5rem;
      }
      &.ordering {
        color: var(--go-text);
        font-weight: 600;
      }
      @media (width <= 560px) {
        &:not(.ordering) {
          display: none;
        }
      }
    }
    .podium {
      display: inline-block;
      width: 1.9rem;
      border-radius: 50%;
      background: radial-gradient(circle at 32% 26%, #fff9, transparent 60%) var(--metal);
      box-shadow: 0 1px 3px #0005;
      color: #2b2219;
      font-weight: 700;
      line-height: 1.9rem;
    }
    .place-1 {
      --metal: #e5bb4d;
    }
    .place-2 {
      --metal: #c5c9d1;
    }
    .place-3 {
      --metal: #d79f72;
    }
    [aria-current] {
      background: color-mix(in srgb, var(--go-accent) 9%, transparent);
    }
  }
`;

@customElement("leaderboard-page")
export default class LeaderboardPage extends Page {
  static override styles = styles;

  @state() private order = LEADERBOARD_ORDERS.find((order) => order === this.query.get("order")) ?? "elo";

  private readonly board = new Loading(this, async () => {
    const order: LeaderboardOrder = this.order;
    return { order, ...(await request<Leaderboard>("GET", `leaderboard?order=${order}`)) };
  });

  constructor() {
    super();
    watch(this, session);
  }

  protected get pageTitle(): string {
    return translate({ en, de }).title;
  }

  private reorder(order: LeaderboardOrder): void {
    this.order = order;
    replaceAddress(`/leaderboard?order=${order}`);
    void this.board.load();
  }

  private table({ rows, own, order }: Leaderboard & { order: LeaderboardOrder }): TemplateResult {
    const text = translate({ en, de });
    if (rows.length === 0) {
      return html`<p class="message row">
        ${text.empty} <a class="button primary" href="/lobby">${text.play}</a>
      </p>`;
    }
    const style = (column: string): string => (column === order ? "figure ordering" : "figure");
    const row = (player: LeaderboardRow): TemplateResult =>
      html`<tr aria-current=${player.id === own?.id ? "true" : nothing}>
        <td>
          <span class=${player.place <= 3 ? `podium place-${player.place}` : "muted"}>${player.place}</span>
        </td>
        <th scope="row"><a href=${playerPath(player.name)}>${nameAndRank(player)}</a></th>
        ${COLUMNS.map((column) => html`<td class=${style(column)}>${figure(player[column])}</td>`)}
      </tr>`;
    return html`<div class="card">
      <table>
        <thead>
          <tr>
            <th scope="col">${text.place}</th>
            <th scope="col">${text.player}</th>
            ${COLUMNS.map((column) => html`<th scope="col" class=${style(column)}>${text[column]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(row)} ${own && !rows.some(({ id }) => id === own.id) ? row(own) : nothing}
        </tbody>
      </table>
    </div>`;
  }

  protected override render(): TemplateResult {
    const text = translate({ en, de });
    const toGo = PROVISIONAL_GAMES - (session.player?.ratedGames ?? 0);
    const orders = LEADERBOARD_ORDERS.map((value) => ({ value, label: text[value] }));
    const hint = html`<p class="lead">
      ${text.lead} ${toGo < PROVISIONAL_GAMES ? text.toGo(toGo) : nothing}
    </p>`;
    return html`<div class="stack">
      <h1>${text.title}</h1>
      ${toGo > 0 ? hint : nothing}
      ${choices("order", text.order, orders, this.order, (order) => this.reorder(order))}
      ${this.board.problem()} ${this.board.value && this.table(this.board.value)}
    </div>`;
  }
}
