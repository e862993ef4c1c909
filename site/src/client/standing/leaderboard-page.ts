import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import {
  LEADERBOARD_ORDERS,
  type Leaderboard,
  type LeaderboardOrder,
  type LeaderboardRow,
} from "../../api/players.js";
import { PROVISIONAL_GAMES } from "../../api/rank.js";
import { leaderboardPageText } from "../../language/en/standing.js";
import { session } from "../account/session.js";
import { choices } from "../choices.js";
import { translate } from "../language.js";
import { replaceAddress } from "../navigation.js";
import { Page } from "../page.js";
import { Loading } from "../requests/loading.js";
import { api, json } from "../requests/request.js";
import { watch } from "../watch.js";
import { figure } from "./figures.js";
import { leaderboardStyles } from "./leaderboard-styles.js";
import { nameAndRank, playerPath } from "./player-name.js";

const COLUMNS = [...LEADERBOARD_ORDERS, "ratedGames"] as const;

@customElement("leaderboard-page")
export default class LeaderboardPage extends Page {
  static override styles = leaderboardStyles;

  @state() private order = LEADERBOARD_ORDERS.find((order) => order === this.query.get("order")) ?? "elo";

  private readonly board = new Loading(this, async () => {
    const order: LeaderboardOrder = this.order;
    return { order, ...(await json(api.leaderboard.$get({ query: { order } }))) };
  });

  constructor() {
    super();
    watch(this, session);
  }

  protected get pageTitle(): string {
    return translate(leaderboardPageText).title;
  }

  private reorder(order: LeaderboardOrder): void {
    this.order = order;
    replaceAddress(`/leaderboard?order=${order}`);
    void this.board.load();
  }

  private table({ rows, own, order }: Leaderboard & { order: LeaderboardOrder }): TemplateResult {
    const text = translate(leaderboardPageText);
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
    const text = translate(leaderboardPageText);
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
