import type { MessageFromLobby } from "@hinoki-go/party/protocol";
import type { PublicPlayer } from "@hinoki-go/rules/match";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { linkNotice } from "../rooms/link-notice.js";
import { stoneStyles } from "../rooms/stone-styles.js";
import { refusalText } from "../rooms/text.js";
import { LobbyLink } from "./lobby-link.js";
import { lobbyText } from "./text.js";

/** Where an invitation link leads. */
@customElement("invite-page")
export default class InvitePage extends Page {
  static override styles = [
    stoneStyles,
    css`
      invite-page .card {
        justify-items: center;
        max-width: 34rem;
        margin: clamp(0px, 8dvh, 5rem) auto 0;
        padding-block: clamp(24px, 5vw, 48px);
        text-align: center;

        .pair {
          font-size: 3.25rem;
        }
        h1 {
          font-size: clamp(1.4rem, 4vw, 1.9rem);
          overflow-wrap: anywhere;
        }
      }
    `,
  ];

  private readonly lobby = new LobbyLink(this, (message) => this.hear(message), { replacesPage: true });
  @state() private inviter?: PublicPlayer;
  @state() private refusal?: string;

  protected get pageTitle(): string {
    return translate(lobbyText).invitation;
  }

  protected override render(): TemplateResult {
    return html`${linkNotice(this.lobby.status)}
      <div class="card stack">
        <span class="pair"><i class="stone black"></i><i class="stone white"></i></span>
        ${this.content()}
      </div>`;
  }

  private content(): TemplateResult {
    const text = translate(lobbyText);
    const { inviter, refusal, lobby } = this;
    const toLobby = html`<a class="button" href="/lobby">${text.toLobby}</a>`;
    if (refusal === "yourself") {
      return html`<h1>${text.ownInvitation}</h1>
        <p class="muted">${text.ownInvitationLead}</p>
        ${toLobby}`;
    }
    if (!inviter || refusal === "no-invitation") {
      return html`<h1>${text.invitation}</h1>
        <p class="muted" role="status">${refusal ? refusalText(refusal) : text.connecting}</p>
        ${refusal ? toLobby : nothing}`;
    }
    const accept = (): void => void lobby.send({ type: "accept-invitation", code: this.params.code });
    return html`<h1>${text.invitedBy(inviter.name)}</h1>
      <p class="muted">${text.invitedLead}</p>
      ${refusal ? html`<p class="message error" role="alert">${refusalText(refusal)}</p>` : nothing}
      <button class="primary" ?disabled=${lobby.status !== "open"} @click=${accept}>${text.takeUp}</button>
      <p><a href="/learn/1">${text.newcomer}</a></p>`;
  }

  private hear(message: MessageFromLobby): void {
    if (message.type === "lobby") this.lobby.send({ type: "read-invitation", code: this.params.code });
    if (message.type === "invited") [this.inviter, this.refusal] = [message.by, undefined];
    if (message.type === "refused")
      this.refusal = message.reason === "malformed" ? "no-invitation" : message.reason;
  }
}
