import type { Challenge } from "@hinoki-go/party/protocol";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { translate } from "../language.js";
import { termsText } from "../rooms/text.js";
import type { LobbyLink } from "./lobby-link.js";
import { lobbyText } from "./text.js";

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
