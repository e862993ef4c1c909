import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { GameList as OnlineGames } from "../../api/games.js";
import type { Player } from "../../api/players.js";
import { gameListText } from "../../language/en/records.js";
import { choices } from "../choices.js";
import { DOWNLOAD, icon } from "../icon.js";
import { translate } from "../language.js";
import { Attempt } from "../requests/attempt.js";
import { Loading } from "../requests/loading.js";
import { SiteElement } from "../site-element.js";
import { fetchGames, localEntry, onlineEntry, type Entry } from "./entries.js";
import { gameRow, gameRowStyles } from "./game-row.js";
import type { LocalGame } from "./local-games.js";

const FIRST_ROWS = 10;
const MORE_ROWS = 30;
const FILTERS = ["all", "online", "local"] as const;

/** A player's finished online games, with this device's among them if it is given those. */
@customElement("game-list")
export class GameListElement extends SiteElement {
  static override styles = [
    gameRowStyles,
    css`
      game-list {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.75rem;
        container-type: inline-size;

        > :first-child {
          justify-content: space-between;
        }
        h2,
        p {
          margin: 0;
        }
        legend {
          position: absolute;
          width: 1px;
          overflow: hidden;
          clip-path: inset(50%);
        }
      }
    `,
  ];

  @property({ attribute: false }) player: Player | undefined;
  @property({ attribute: false }) localGames: LocalGame[] = [];
  /** What to suggest when there is no game. */
  @property({ attribute: false }) invitation: TemplateResult | undefined;
  @state() private filter: (typeof FILTERS)[number] = "all";
  @state() private rows = FIRST_ROWS;
  @state() private packed = 0;

  private readonly download = new Attempt(this);
  private readonly online: Loading<OnlineGames> = new Loading(this, () => this.fetchEnough());

  /** With as many online games at hand as there are rows, the newest of both kinds are all known. */
  private async fetchEnough(): Promise<OnlineGames> {
    const known = this.online.value;
    if (!this.player) return { games: [] };
    if (known && (!known.next || known.games.length >= this.rows)) return known;
    const page = await fetchGames(this.player.name, { limit: MORE_ROWS, before: known?.next });
    return { games: [...(known?.games ?? []), ...page.games], next: page.next };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || !changed.has("player") || changed.get("player")?.id === this.player?.id) return;
    this.online.value = undefined;
    void this.online.load();
  }

  private async showMore(): Promise<void> {
    const before = this.rows;
    this.rows += MORE_ROWS;
    await this.online.load();
    await this.updateComplete;
    this.querySelectorAll<HTMLElement>(".replay")[before]?.focus({ preventScroll: true });
  }

  private downloadAll(): Promise<void> {
    this.packed = 0;
    return this.download.run(async () => {
      const { downloadAll } = await import("./download-all.js");
      await downloadAll(this.player, this.localGames, (games) => (this.packed = games));
    });
  }

  private get entries(): Entry[] {
    const online = this.filter === "local" ? [] : (this.online.value?.games ?? []);
    const local = this.filter === "online" ? [] : this.localGames;
    const entries = [
      ...online.map((game) => onlineEntry(game, this.player?.id ?? "")),
      ...local.map(localEntry),
    ];
    return entries.sort((a, b) => b.endedAt - a.endedAt);
  }

  protected override render(): TemplateResult {
    const text = translate(gameListText);
    const { entries, online, download } = this;
    const bothKinds = this.localGames.length > 0 && Boolean(online.value?.games.length);
    const filters = FILTERS.map((value) => ({ value, label: text[value] }));
    const hasMore = entries.length > this.rows || (this.filter !== "local" && online.value?.next);
    const downloadButton = html`<button aria-disabled=${download.busy} @click=${this.downloadAll}>
      ${icon(DOWNLOAD)} ${download.busy ? text.packed(this.packed) : text.download}
    </button>`;
    return html`<div class="row">
        <h2>${text.heading}</h2>
        ${entries.length > 0 ? downloadButton : nothing}
      </div>
      ${download.feedback()} ${online.problem()}
      ${bothKinds ? choices("games", text.show, filters, this.filter, (filter) => (this.filter = filter)) : nothing}
      ${
        entries.length > 0
          ? html`<ul>
              ${entries.slice(0, this.rows).map(gameRow)}
            </ul>`
          : nothing
      }
      ${
        entries.length === 0 && online.value
          ? html`<p class="muted">${text.none}</p>
              ${this.invitation}`
          : nothing
      }
      ${hasMore ? html`<button @click=${this.showMore}>${text.more}</button>` : nothing}`;
  }
}
