import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { accountLinkText } from "../../language/en/account.js";
import { icon } from "../icon.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { session } from "./session.js";

/** In the header: who is playing, or the way to log in. */
@customElement("account-link")
export class AccountLink extends SiteElement {
  static override styles = css`
    account-link {
      min-width: 0;

      .button {
        max-width: 100%;
        padding-inline: 0.75em;
        gap: 0.4em;
      }
      .name {
        max-width: 8.5em;
        overflow: hidden;
        text-overflow: ellipsis;

        @media (1200px < width < 1380px) {
          max-width: 6em;
        }
      }
    }
  `;

  constructor() {
    super();
    watch(this, session);
  }

  protected override render(): TemplateResult {
    const text = translate(accountLinkText);
    const { player } = session;
    if (!player) return html`<a class="button" href="/account">${text.logIn}</a>`;
    return html`<a class="button" href="/account">
      ${icon("M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-8 16-8 16 0")}
      <span class="visually-hidden">${text.account}:</span>
      <span class="name">${player.name}</span>
      <span class="muted">${player.rank}</span>
    </a>`;
  }
}
