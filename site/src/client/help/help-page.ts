import "@hinoki-go/board-element/go-board";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { helpText } from "../../language/en/help.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { blockView, prose } from "./blocks.js";
import { helpStyles } from "./help-styles.js";

@customElement("help-page")
export default class HelpPage extends Page {
  static override styles = helpStyles;

  protected get pageTitle(): string {
    return translate(helpText).title;
  }

  protected override render(): TemplateResult {
    const { lead, contents, sections } = translate(helpText);
    return html`<div>
        <h1>${this.pageTitle}</h1>
        <p class="lead">${prose(lead)}</p>
      </div>
      <nav aria-label=${contents}>
        ${sections.map(
          ({ title, chapters }) =>
            html`<div>
              <p>${title}</p>
              <ul>
                ${chapters.map(({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`)}
              </ul>
            </div>`,
        )}
      </nav>
      <div>
        ${sections
          .flatMap(({ chapters }) => chapters)
          .map(
            ({ id, title, blocks }) =>
              html`<section id=${id}>
                <h2>${title}</h2>
                ${blocks.map(blockView)}
              </section>`,
          )}
      </div>`;
  }
}
