import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { EndedGame, OpenGame } from "../../api/games.js";
import { yourTurnListText } from "../../language/en/your-turn.js";
import { currentLanguage, translate } from "../language.js";
import { describeTerms } from "../records/game-text.js";
import { SiteElement } from "../site-element.js";
import { nameAndRank } from "../standing/player-name.js";
import { watch } from "../watch.js";
import { badgeOf, stateOf } from "./attention.js";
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

function gameCard(game: OpenGame | EndedGame): TemplateResult {
  const text = translate(yourTurnListText);
  const state = stateOf(game);
  const { moves = 0, deadline, yourTurn } = game as Partial<OpenGame>;
  const left = yourTurn && deadline ? ` · ${text.left(timeUntil(deadline))}` : "";
  // The site learns the terms of a live game only when it starts.
  const terms = state === "live-set-up" ? nothing : html`<small>${describeTerms(game.terms)}</small>`;
  return html`<li>
    <a href="/game/${game.id}" class=${state === "their-turn" || state === "challenging" ? "" : "due"}>
      <span class="who"
        >${nameAndRank(game.opponent)} <small>${moves > 0 ? text.moves(moves) : nothing}</small></span
      >
      ${terms}
      <small class="state">${text.states[state]}${left}</small>
    </a>
  </li>`;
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
    const open = openGames.get();
    const { games, ended } = open;
    if (games.length + ended.length === 0) return nothing;
    const heading = badgeOf(open)?.label ?? "running";
    return html`<section>
      <h2>${text[heading]}</h2>
      <ul>
        ${[...ended, ...games].map(gameCard)}
      </ul>
      ${games.some(({ live }) => !live) ? html`<push-switch brief></push-switch>` : nothing}
    </section>`;
  }
}
