import { DEFAULT_TERMS, SIZES, type OnlineTerms } from "@hinoki-go/party/protocol";
import type { PublicPlayer } from "@hinoki-go/rules/match";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Relation } from "../../api/players.js";
import { problemText } from "../account/problem-text.js";
import { relationTo, setRelation } from "../account/session.js";
import { choices } from "../choices.js";
import { translate } from "../language.js";
import { roomText, sizeText } from "../rooms/text.js";
import { SiteElement } from "../site-element.js";
import { playerPath } from "../standing/player-name.js";
import type { LobbyLink } from "./lobby-link.js";
import { lobbyText } from "./text.js";

type Topic =
  | { type: "invitation"; code: string }
  | { type: "by-name"; name: string }
  | { type: "person"; player: PublicPlayer };

/** The lobby's one dialog: an invitation link, a challenge by name, or what can be done about a person. */
@customElement("lobby-dialog")
export class LobbyDialog extends SiteElement {
  static override styles = css`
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
    }
  `;

  @property({ attribute: false }) lobby!: LobbyLink;
  /** Why what was tried in the dialog failed. */
  @state() problem = "";
  @state() private topic?: Topic;
  @state() private copied = false;
  @state() private wanted: Pick<OnlineTerms, "size" | "kind"> & { days: number } = {
    size: 19,
    kind: "rated",
    days: 3,
  };
  @query("dialog") private dialog!: HTMLDialogElement;

  get isOpen(): boolean {
    return this.dialog.open;
  }

  async show(topic: Topic): Promise<void> {
    Object.assign(this, { topic, problem: "", copied: false });
    await this.updateComplete;
    if (!this.isOpen) this.dialog.showModal();
    this.querySelector("input")?.select();
    this.querySelector("input")?.focus();
  }

  protected override render(): TemplateResult {
    const { topic } = this;
    return html`<dialog aria-labelledby="dialog-title">
      ${topic?.type === "invitation" ? this.invitation(topic.code) : nothing}
      ${topic?.type === "by-name" ? this.byName(topic.name) : nothing}
      ${topic?.type === "person" ? this.person(topic.player) : nothing}
    </dialog>`;
  }

  private footer(actions: unknown = nothing): TemplateResult {
    return html`${this.problem ? html`<p class="message error" role="alert">${this.problem}</p>` : nothing}
      <div class="row">
        <button type="button" @click=${() => this.dialog.close()}>${translate(lobbyText).close}</button>
        ${actions}
      </div>`;
  }

  private invitation(code: string): TemplateResult {
    const text = translate(lobbyText);
    const url = `${location.origin}/invite/${code}`;
    const copy = async (): Promise<void> => {
      this.querySelector("input")?.select();
      // Without https there is no clipboard API.
      const written = navigator.clipboard?.writeText(url) ?? Promise.reject(new Error("No clipboard."));
      this.copied = await written.then(
        () => true,
        () => document.execCommand("copy"),
      );
    };
    const share = (): void => void navigator.share({ url }).catch(() => undefined);
    return html`<div class="stack">
      <h2 id="dialog-title">${text.inviteTitle}</h2>
      <p class="muted">${text.inviteLead}</p>
      <input readonly aria-label=${text.inviteLink} .value=${url} />
      ${this.footer(
        html`${"share" in navigator ? html`<button @click=${share}>${text.share}</button>` : nothing}
          <button class="primary" aria-live="polite" @click=${copy}>
            ${this.copied ? text.copied : text.copy}
          </button>`,
      )}
    </div>`;
  }

  private byName(name: string): TemplateResult {
    const [text, terms] = [translate(lobbyText), translate(roomText)];
    const { size, kind, days } = this.wanted;
    const want = (change: Partial<typeof this.wanted>): void =>
      void (this.wanted = { ...this.wanted, ...change });
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
      const terms: OnlineTerms = { ...DEFAULT_TERMS, size, kind, time: { type: "correspondence", days } };
      this.problem = this.lobby.send({ type: "challenge-by-name", name, terms })
        ? ""
        : translate(roomText).lost;
    };
    const sizes = SIZES.map((value) => ({ value, label: sizeText(value) }));
    const periods = [1, 3, 7].map((value) => ({ value, label: terms.days(value) }));
    const kinds = (["rated", "friendly"] as const).map((value) => ({ value, label: terms[value] }));
    return html`<form class="stack" @submit=${submit}>
      <h2 id="dialog-title">${text.byNameTitle}</h2>
      <p class="muted">${text.byNameLead}</p>
      <label class="field">
        ${text.name} <input name="name" required maxlength="100" autocomplete="off" .value=${name} />
      </label>
      ${choices("size", terms.board, sizes, size, (size) => want({ size }))}
      ${choices("days", text.period, periods, days, (days) => want({ days }))}
      ${choices("kind", terms.kind, kinds, kind, (kind) => want({ kind }))}
      ${this.footer(html`<button class="primary">${text.sendChallenge}</button>`)}
    </form>`;
  }

  private person({ id, name, rank }: PublicPlayer): TemplateResult {
    const text = translate(lobbyText);
    const current = relationTo(id);
    const toggle = (relation: Relation, set: string, unset: string): TemplateResult =>
      html`<button @click=${() => this.relate(id, current === relation ? "none" : relation)}>
        ${current === relation ? unset : set}
      </button>`;
    return html`<div class="stack">
      <h2 id="dialog-title"><bdi>${name}</bdi> <span class="muted">${rank}</span></h2>
      <div class="menu">
        <a class="button" href=${playerPath(name)}>${text.profile}</a>
        ${
          current === "block"
            ? nothing
            : html`<button @click=${() => this.show({ type: "by-name", name })}>${text.byNameTitle}</button>
                ${toggle("mute", text.mute, text.unmute)}`
        }
        ${toggle("block", text.block, text.unblock)}
      </div>
      <p class="muted">${text.relationsLead}</p>
      ${this.footer()}
    </div>`;
  }

  private async relate(player: string, relation: Relation | "none"): Promise<void> {
    try {
      await setRelation(player, relation);
      if (relation === "block") this.lobby.send({ type: "decline", player });
      this.dialog.close();
    } catch (error) {
      this.problem = problemText(error);
    }
  }
}
