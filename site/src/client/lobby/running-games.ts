import type { RunningGame } from "@hinoki-go/party/protocol";
import type { Color } from "@hinoki-go/rules";
import { isLive } from "@hinoki-go/rules/match";
import { css, html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { lobbyText } from "../../language/en/lobby.js";
import { translate } from "../language.js";
import { termsText } from "../rooms/text.js";
import { displayName } from "../standing/player-name.js";
import type { LobbyState } from "./lobby-state.js";

function gameCard(game: RunningGame): TemplateResult {
  const side = (color: Color): TemplateResult =>
    html`<span class="side">
      <i class="stone ${color}"></i><bdi class="name">${displayName(game[color].name)}</bdi>
      <span class="rank">${game[color].rank}</span>
    </span>`;
  return html`<li>
    <a class="card" href="/game/${game.id}">
      ${side("black")} <span class="visually-hidden">${translate(lobbyText).versus}</span> ${side("white")}
      <span class="muted">${termsText(game.terms)}</span>
    </a>
  </li>`;
}

/** The first `shown` games: live ones before correspondence, and the strongest first. */
export function runningGames(
  { games, people }: LobbyState,
  shown: number,
  showMore: () => void,
): TemplateResult {
  const text = translate(lobbyText);
  const strength = ({ black, white }: RunningGame): number => black.elo + white.elo;
  const sorted = games.toSorted(
    (one, other) => +isLive(other.terms) - +isLive(one.terms) || strength(other) - strength(one),
  );
  return html`<section class="games stack" aria-labelledby="games-title">
    <h2 id="games-title">${text.games}</h2>
    ${
      games.length > 0
        ? html`<ul>
            ${repeat(sorted.slice(0, shown), ({ id }) => id, gameCard)}
          </ul>`
        : html`<p class="muted">${people.length > 0 ? text.noGames : text.connecting}</p>`
    }
    ${games.length > shown ? html`<p><button @click=${showMore}>${text.allGames}</button></p>` : nothing}
  </section>`;
}

export const runningGamesStyles = css`
  lobby-page .games {
    margin-top: 1.75rem;

    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
      gap: clamp(10px, 1.6vw, 18px);
    }
    a {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.35rem;
      padding: 0.9rem 1rem;
      color: inherit;
      text-decoration: none;

      &:hover {
        border-color: var(--go-border-strong);
        box-shadow: var(--go-shadow);
      }
      .muted {
        font-size: 0.875rem;
      }
    }
    .side {
      display: flex;
      align-items: center;
      gap: 0.5rem;
    }
  }
`;
