import "@hinoki-go/board-element/go-board";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { blockView, prose } from "./blocks.js";
import { PARTS } from "./chapters/index.js";
import { helpStyles } from "./help-styles.js";

const TITLE = { en: "Rules and help", de: "Regeln und Hilfe" };
const CONTENTS = { en: "Contents", de: "Inhalt" };
const LEAD = {
  en: "How Go is played, and how things work here. Never played before? [The seven lessons](/learn) are the easier way in.",
  de: "So wird Go gespielt, und so läuft es hier. Du hast noch nie gespielt? [Die sieben Lektionen](/learn) sind der leichtere Einstieg.",
};

@customElement("help-page")
export default class HelpPage extends Page {
  static override styles = helpStyles;

  protected get pageTitle(): string {
    return translate(TITLE);
  }

  protected override render(): TemplateResult {
    return html`<div>
        <h1>${this.pageTitle}</h1>
        <p class="lead">${prose(LEAD)}</p>
      </div>
      <nav aria-label=${translate(CONTENTS)}>
        ${PARTS.map(
          ({ title, chapters }) =>
            html`<div>
              <p>${translate(title)}</p>
              <ul>
                ${chapters.map(({ id, title }) => html`<li><a href="#${id}">${translate(title)}</a></li>`)}
              </ul>
            </div>`,
        )}
      </nav>
      <div>
        ${PARTS.flatMap(({ chapters }) => chapters).map(
          ({ id, title, blocks }) =>
            html`<section id=${id}>
              <h2>${translate(title)}</h2>
              ${blocks.map(blockView)}
            </section>`,
        )}
      </div>`;
  }
}
