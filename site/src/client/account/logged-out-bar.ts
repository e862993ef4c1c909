import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { loggedOutBarText } from "../../language/en/account.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { session } from "./session.js";

/** Without it, a member whose session ends would turn into a guest unawares, and a spectator of their own game. */
@customElement("logged-out-bar")
export class LoggedOutBar extends SiteElement {
  /** The page that is showing. */
  @property() path = "/";

  constructor() {
    super();
    watch(this, session);
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = translate(loggedOutBarText);
    const name = session.loggedOutName;
    if (!name || this.path === "/account") return nothing;
    return html`<section class="row notice-bar" aria-label=${text.title}>
      <p role="alert">${text.loggedOut(name)}</p>
      <a class="button" href="/account">${text.logIn}</a>
    </section>`;
  }
}
