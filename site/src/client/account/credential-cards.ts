import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { isValidName, tidyName } from "../../api/credentials.js";
import { api, json, RequestError } from "../requests/request.js";
import { AccountCard } from "./account-card.js";
import { adoptAccount, ensurePlayer, session } from "./session.js";

async function secure({ name, password }: Record<string, string>): Promise<void> {
  if (!isValidName(tidyName(name))) throw new RequestError("bad-name", "The name is not valid.");
  await ensurePlayer();
  adoptAccount(await json(api.account.secure.$post({ json: { name, password } })));
}

@customElement("secure-card")
export class SecureCard extends AccountCard {
  protected override render(): TemplateResult {
    const { text, attempt } = this;
    const [heading, help] = session.player ? [text.secure, text.secureHelp] : [text.create, text.createHelp];
    return html`<form class="card stack" aria-label=${heading} @submit=${attempt.onSubmit(secure)}>
      <h2>${heading}</h2>
      <p class="muted">${help}</p>
      ${this.nameField()} ${this.passwordField("password", text.password, "new")} ${attempt.feedback()}
      ${this.submitButton(heading, "primary")}
    </form>`;
  }
}

@customElement("log-in-card")
export class LogInCard extends AccountCard {
  protected override render(): TemplateResult {
    const { text, attempt } = this;
    const logIn = attempt.onSubmit(async ({ name, password }) =>
      adoptAccount(await json(api.session.$post({ json: { name, password } }))),
    );
    return html`<form class="card stack" aria-label=${text.logIn} @submit=${logIn}>
      <h2>${text.logIn}</h2>
      <p class="muted">${text.logInHelp}</p>
      ${this.nameField()} ${this.passwordField("password", text.password, "current")}
      ${session.player ? html`<small class="muted">${text.leavesGuest}</small>` : nothing}
      ${attempt.feedback()} ${this.submitButton(text.logIn)}
    </form>`;
  }
}

@customElement("password-card")
export class PasswordCard extends AccountCard {
  protected override render(): TemplateResult {
    const { text, attempt } = this;
    const change = attempt.onSubmit(async ({ current, password }, form) => {
      await api.account.password.$put({ json: { current, password } });
      form.reset();
    });
    // The hidden name tells a password manager which entry to update.
    return html`<form class="card stack" aria-label=${text.changePassword} @submit=${change}>
      <h2>${text.changePassword}</h2>
      <input hidden autocomplete="username" value=${session.player?.name ?? ""} />
      ${this.passwordField("current", text.currentPassword, "current")}
      ${this.passwordField("password", text.newPassword, "new")} ${attempt.feedback(text.passwordChanged)}
      ${this.submitButton(text.changePassword)}
    </form>`;
  }
}
