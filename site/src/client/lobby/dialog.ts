import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { lobbyText } from "../../language/en/lobby.js";
import { translate } from "../language.js";
import { termsFormStyles } from "../set-up/terms-form-styles.js";
import { SiteElement } from "../site-element.js";
import { byNameForm } from "./by-name-form.js";
import type { DialogFrame, DialogTopic } from "./dialog-frame.js";
import { invitationLink } from "./invitation-link.js";
import type { LobbyLink } from "./lobby-link.js";
import { personMenu } from "./person-menu.js";
import { postForm } from "./post-form.js";

/** The lobby's one dialog: an invitation link, an open challenge, one by name, or what can be done about a person. */
@customElement("lobby-dialog")
export class LobbyDialog extends SiteElement implements DialogFrame {
  static override styles = [
    termsFormStyles,
    css`
      lobby-dialog {
        display: contents;

        .menu {
          display: grid;
          grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
          gap: 0.5rem;
        }
        .row {
          justify-content: end;
        }
        h2 {
          overflow-wrap: anywhere;
        }
        dialog:has(.posting) {
          width: min(100vw - 20px, 46rem);
          padding-bottom: 0;
        }
        .fair :is(.handicap, .komi, .colors) {
          display: none;
        }
        .ranks {
          display: grid;
          grid-template-columns: 1fr 1fr;
          align-items: end;
          gap: 0.5rem;
        }
        .posting :is(input, button, select) {
          scroll-margin-bottom: 9rem;
        }
        .last {
          position: sticky;
          bottom: 0;
          padding-block: 0.75rem;
          border-top: 1px solid var(--go-border);
          background: var(--go-surface);
        }
      }
    `,
  ];

  @property({ attribute: false }) lobby!: LobbyLink;
  /** Why what was tried in the dialog failed. */
  @state() problem = "";
  @state() copied = false;
  @state() private topic?: DialogTopic;
  @query("dialog") private dialog!: HTMLDialogElement;

  get isOpen(): boolean {
    return this.dialog.open;
  }

  get isPosting(): boolean {
    return this.isOpen && this.topic?.type === "post";
  }

  async show(topic: DialogTopic): Promise<void> {
    Object.assign(this, { topic, problem: "", copied: false });
    await this.updateComplete;
    if (!this.isOpen) this.dialog.showModal();
    if (topic.type === "post") return;
    this.querySelector("input")?.select();
    this.querySelector("input")?.focus();
  }

  close(): void {
    this.dialog.close();
  }

  protected override render(): TemplateResult {
    const { topic } = this;
    return html`<dialog aria-labelledby="dialog-title">
      ${topic?.type === "invitation" ? invitationLink(this, topic.code) : nothing}
      ${topic?.type === "post" ? postForm(this) : nothing}
      ${topic?.type === "by-name" ? byNameForm(this, topic.name) : nothing}
      ${topic?.type === "person" ? personMenu(this, topic.player) : nothing}
    </dialog>`;
  }

  /** Any problem, and the buttons. */
  footer(actions: unknown = nothing): TemplateResult {
    return html`${this.problem ? html`<p class="message error" role="alert">${this.problem}</p>` : nothing}
      <div class="row">
        <button type="button" @click=${this.close}>${translate(lobbyText).close}</button>
        ${actions}
      </div>`;
  }
}
