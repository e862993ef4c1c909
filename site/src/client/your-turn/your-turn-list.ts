import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { OpenGame } from "../../api/games.js";
import { yourTurnListText } from "../../language/en/your-turn.js";
import { currentLanguage, translate } from "../language.js";
import { describeTerms } from "../records/game-text.js";
import { SiteElement } from "../site-element.js";
import { nameAndRank } from "../standing/player-name.js";
import { watch } from "../watch.js";
import { openGames } from "./open-games.js";
import "./push-switch.js";

const HOUR = 3_600_000;

/** Rounded down, so that nobody counts on time that they do not have. */
function timeUntil(deadline: number): string {
  const hours = Math.max(0, deadline - Date.now()) / HOUR;
  const [unit, amount] =
    hours >= 48 ? ["day", hours / 24] : hours >= 1 ? ["hour", hours] : ["minute", hours * 60];
  return Math.floor(amount).toLocaleString(currentLanguage(), { style: "unit", unit, unitDisplay: "long" });
}

function stateOf({ status, live, yourTurn, deadline }: OpenGame): string {
  const text = translate(yourTurnListText);
  if (status === "set-up") return yourTurn ? text.challenged : text.challenging;
  if (live) return text.live;
  if (!yourTurn) return text.theirTurn;
  return deadline ? `${text.yourTurn} · ${text.left(timeUntil(deadline))}` : text.yourTurn;
}

/** The player's open games, those that wait for them first. It is empty while there are none. */
@customElement("your-turn-list")
export class YourTurnList extends SiteElement {
  static override styles = css`
    your-turn-list {
      display: block;

      &:not(:has(section)) {
        display: none;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
        gap: 0.6rem;
      }
      li > a {
        display: grid;
        align-content: start;
        height: 100%;
        padding: 0.6rem 0.9rem;
        border: 1px solid var(--go-border);
        border-radius: var(--go-radius);
        color: inherit;
        text-decoration: none;

        &:hover {
          background: var(--go-surface);
        }
        &.due {
          border-color: var(--go-accent);
          background: var(--go-surface);
          box-shadow: inset 4px 0 var(--go-accent);
        }
      }
      .who {
        display: flex;
        align-items: baseline;
        justify-content: space-between;
        gap: 0.5em;
        overflow-wrap: anywhere;

        small {
          flex: none;
        }
      }
      small {
        color: var(--go-muted);
        font-size: 0.875rem;
      }
      .due .state {
        color: var(--go-accent);
        font-weight: 600;
      }
    }
  `;

  constructor() {
    super();
    watch(this, openGames);
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = translate(yourTurnListText);
    const { all, waiting } = openGames;
    if (all.length === 0) return nothing;
    const item = (game: OpenGame): TemplateResult =>
      html`<li>
        <a href="/game/${game.id}" class=${game.yourTurn || game.live ? "due" : ""}>
          <span class="who"
            >${nameAndRank(game.opponent)}
            <small>${game.moves > 0 ? text.moves(game.moves) : nothing}</small></span
          >
          <small>${describeTerms(game.terms)}</small>
          <small class="state">${stateOf(game)}</small>
        </a>
      </li>`;
    return html`<section>
      <h2>${waiting.length > 0 ? text.yourTurn : text.running}</h2>
      <ul>
        ${all.map(item)}
      </ul>
      ${all.some(({ live }) => !live) ? html`<push-switch brief></push-switch>` : nothing}
    </section>`;
  }
}
