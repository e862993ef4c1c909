import type { MessageFromLobby } from "@hinoki-go/party/protocol";
import type { PublicPlayer } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { lobbyText } from "../../language/en/lobby.js";
import { translate } from "../language.js";
import { linkButton, noticeCard } from "../notice-card.js";
import { Page } from "../page.js";
import { linkNotice, refusalText } from "../rooms/text.js";
import { lobby } from "./lobby-link.js";
import { refusalKey } from "./lobby-state.js";
import "./presence.js";

/** Where an invitation link leads. */
@customElement("invite-page")
export default class InvitePage extends Page {
  @state() private inviter?: PublicPlayer;
  @state() private refusal?: string;

  constructor() {
    super();
    lobby.attend(this, { hear: (message) => this.hear(message), replacesPage: true });
  }

  protected override firstUpdated(): void {
    this.read();
  }

  protected get pageTitle(): string {
    return translate(lobbyText).invitation;
  }

  protected override render(): TemplateResult {
    return html`${linkNotice(lobby.status)} ${this.card()}`;
  }

  private card(): TemplateResult {
    const text = translate(lobbyText);
    const { inviter, refusal } = this;
    const toLobby = linkButton("/lobby", text.toLobby);
    if (refusal === "yourself") return noticeCard(text.ownInvitation, text.ownInvitationLead, toLobby);
    if (refusal && (!inviter || refusal === "no-invitation"))
      return noticeCard(text.invitation, refusalText(refusal), toLobby);
    if (!inviter) return noticeCard(text.invitation, text.connecting, nothing);
    const accept = (): void => void lobby.send({ type: "accept-invitation", code: this.params.code });
    // The lessons open beside this page, so that the invitation is not lost.
    const answers = html`${refusal ? html`<p class="message error" role="alert">${refusalText(refusal)}</p>` : nothing}
      <button class="primary" ?disabled=${lobby.status !== "open"} @click=${accept}>${text.takeUp}</button>
      <p><a href="/learn/1" target="_blank">${text.newcomer}</a></p>`;
    return noticeCard(text.invitedBy(inviter.name), text.invitedLead, answers);
  }

  private read(): void {
    lobby.send({ type: "read-invitation", code: this.params.code });
  }

  private hear(message: MessageFromLobby): boolean {
    if (message.type === "lobby") this.read();
    if (message.type === "invited") [this.inviter, this.refusal] = [message.by, undefined];
    if (message.type === "refused")
      this.refusal = message.reason === "malformed" ? "no-invitation" : refusalKey(lobby.state, message);
    return true;
  }
}
