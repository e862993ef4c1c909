import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { PASSWORD_LENGTH } from "../../api/credentials.js";
import { accountText } from "../../language/en/account.js";
import { EYE, icon } from "../icon.js";
import { translate } from "../language.js";
import { Attempt } from "../requests/attempt.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { session } from "./session.js";

/** One card of the account page, with the fields that several of them have. */
export abstract class AccountCard extends SiteElement {
  protected readonly attempt = new Attempt(this);
  @state() private passwordsShown = false;

  constructor() {
    super();
    watch(this, session);
  }

  protected get text(): typeof accountText.english {
    return translate(accountText);
  }

  protected nameField(): TemplateResult {
    return html`<label class="field">
      ${this.text.name}
      <input name="name" required autocomplete="username" autocapitalize="none" spellcheck="false" />
    </label>`;
  }

  /** A new password is typed only once, so it can be shown. */
  protected passwordField(name: string, label: string, kind: "new" | "current"): TemplateResult {
    const id = `${this.localName}-${name}`;
    const isNew = kind === "new";
    const reveal = html`<button
      type="button"
      class="icon"
      aria-label=${this.text.showPassword}
      aria-pressed=${this.passwordsShown}
      @click=${() => (this.passwordsShown = !this.passwordsShown)}
    >
      ${icon(EYE)}
    </button>`;
    return html`<div class="field">
      <label for=${id}>${label}</label>
      <div class="joined">
        <input
          id=${id}
          name=${name}
          type=${isNew && this.passwordsShown ? "text" : "password"}
          required
          minlength=${isNew ? PASSWORD_LENGTH.min : nothing}
          autocomplete="${kind}-password"
          autocapitalize="none"
          spellcheck="false"
          aria-describedby=${isNew ? `${id}-help` : nothing}
        />
        ${isNew ? reveal : nothing}
      </div>
      ${isNew ? html`<small id="${id}-help" class="muted">${this.text.passwordHelp}</small>` : nothing}
    </div>`;
  }

  protected submitButton(label: string, style = ""): TemplateResult {
    return html`<button class=${style} aria-disabled=${this.attempt.busy}>${label}</button>`;
  }
}
