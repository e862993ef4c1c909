import { html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { progress } from "../records/progress.js";
import { api } from "../requests/request.js";
import { training } from "../training/training.js";
import { AccountCard } from "./account-card.js";
import { adoptAccount, session } from "./session.js";

/** Taking one's data, and leaving. */
@customElement("data-card")
export class DataCard extends AccountCard {
  @query("dialog") private readonly dialog!: HTMLDialogElement;

  protected override render(): TemplateResult {
    const { text, attempt } = this;
    const remove = attempt.onSubmit(async ({ password }) => {
      const { id } = session.player!;
      await api.account.delete.$post({ json: { password } });
      this.dialog.close();
      adoptAccount(null);
      progress.forget(id);
      training.forget(id);
    });
    return html`<section class="card stack">
        <h2>${text.data}</h2>
        <p class="muted">${text.dataHelp}</p>
        <div class="row">
          <a class="button" href="/api/account/export" download>${text.export}</a>
          <button class="danger" @click=${() => this.dialog.showModal()}>${text.delete}</button>
        </div>
      </section>
      <dialog aria-label=${text.deleteQuestion}>
        <form class="stack" @submit=${remove}>
          <h2>${text.deleteQuestion}</h2>
          <p>${text.deleteHelp}</p>
          ${session.player?.guest ? nothing : this.passwordField("password", text.password, "current")}
          ${attempt.feedback()}
          <div class="row">
            <button type="button" @click=${() => this.dialog.close()}>${text.keep}</button>
            ${this.submitButton(text.deleteConfirm, "danger")}
          </div>
        </form>
      </dialog>`;
  }
}
