import type { Challenge } from "@hinoki-go/party/protocol";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { lobbyText } from "../../language/en/lobby.js";
import { translate } from "../language.js";
import { refusalText, termsText } from "../rooms/text.js";
import { setCall } from "../shell/title.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { lobby, type Notice } from "./lobby-link.js";
import { challengesTo } from "./lobby-state.js";

function noticeText(notice: Notice): string {
  return notice.type === "refusal"
    ? refusalText(notice.key)
    : translate(lobbyText)[notice.reason](notice.by.name);
}

function challengeCard({ from, to, terms }: Challenge): TemplateResult {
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

const toastStyles = css`
  lobby-toasts > div {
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

/** The challenges to and from the player, and what came to nothing, on every page. */
@customElement("lobby-toasts")
export class LobbyToasts extends SiteElement {
  static override styles = toastStyles;

  constructor() {
    super();
    watch(this, lobby);
  }

  protected override updated(): void {
    const challenger = challengesTo(lobby.state).at(0)?.from;
    setCall("challenge", challenger && translate(lobbyText).challengesYou(challenger.name));
  }

  protected override render(): TemplateResult {
    const key = ({ from, to }: Challenge): string => `${from.id} ${to.id}`;
    return html`<div>
      ${lobby.notice ? html`<p class="card toast">${noticeText(lobby.notice)}</p>` : nothing}
      ${repeat(lobby.state.challenges, key, challengeCard)}
    </div>`;
  }
}
