import type { Challenge } from "@hinoki-go/party/protocol";
import { css, html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { lobbyText } from "../../language/en/lobby.js";
import { translate } from "../language.js";
import { termsText } from "../rooms/text.js";
import type { LobbyLink } from "./lobby-link.js";

function challengeCard(lobby: LobbyLink, { from, to, terms }: Challenge): TemplateResult {
  const text = translate(lobbyText);
  const incoming = to.id === lobby.state.you?.id;
  const { id: player, name, rank } = incoming ? from : to;
  const title = (incoming ? text.challengesYou : text.waitingFor)(`${name} (${rank})`);
  const decline = (): void => void lobby.send({ type: "decline", player });
  return html`<div class="card toast ${incoming ? "incoming" : ""}" role="group" aria-label=${title}>
    <p><b>${title}</b><span class="muted">${termsText(terms)}</span></p>
    <div class="row">
      ${
        incoming
          ? html`<button class="primary" @click=${() => lobby.send({ type: "accept", player })}>
                ${text.accept}
              </button>
              <button @click=${decline}>${text.decline}</button>`
          : html`<button @click=${decline}>${text.withdraw}</button>`
      }
    </div>
  </div>`;
}

/** The open challenges, to and from the player. */
export function challengeCards(lobby: LobbyLink): unknown {
  const key = ({ from, to }: Challenge): string => `${from.id} ${to.id}`;
  return repeat(lobby.state.challenges, key, (challenge) => challengeCard(lobby, challenge));
}

export const toastStyles = css`
  lobby-page .toasts {
    position: fixed;
    inset: auto 0 0;
    z-index: 5;
    display: grid;
    gap: 0.5rem;
    width: min(100%, 36rem);
    max-height: 60dvh;
    margin-inline: auto;
    padding: 12px 10px max(16px, env(safe-area-inset-bottom));
    overflow-y: auto;
    pointer-events: none;

    .toast {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 0.6rem 1rem;
      margin: 0;
      padding: 0.8rem 1rem;
      border-color: var(--go-border-strong);
      box-shadow: 0 2px 10px #0003;
      pointer-events: auto;
      overflow-wrap: anywhere;

      &.incoming {
        border: 2px solid var(--go-accent);
      }
      p {
        display: grid;
        margin: 0;
      }
    }
  }
`;
