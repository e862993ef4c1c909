import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { shellText } from "../../language/en/shell.js";
import { translate } from "../language.js";
import { linkButton, noticeCard } from "../notice-card.js";
import { Page } from "../page.js";

/** Stands in for a page that does not exist, or whose code could not be loaded. */
@customElement("missing-page")
export class MissingPage extends Page {
  cause: "notFound" | "notLoaded" = "notFound";

  protected get pageTitle(): string {
    return translate(shellText)[this.cause];
  }

  protected override render(): TemplateResult {
    const text = translate(shellText);
    const remedy =
      this.cause === "notFound"
        ? linkButton("/", text.home)
        : html`<button class="primary" @click=${() => location.reload()}>${text.reload}</button>`;
    return noticeCard(this.pageTitle, text[`${this.cause}Help`], remedy);
  }
}
