import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { shellText } from "../../language/en/shell.js";
import { LANGUAGES, LANGUAGE_TAGS } from "../../language/languages.js";
import "../account/account-link.js";
import { CLOSE, icon } from "../icon.js";
import { chosenLanguage, currentLanguage, translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import "../view/view-button.js";
import "../your-turn/your-turn-badge.js";
import { MORE_SECTIONS, sectionOf, SECTIONS } from "./sections.js";

/** The bar at the top of every page. On a narrow screen its links fold into a menu. */
@customElement("hinoki-header")
export class Header extends SiteElement {
  @property() path = "/";
  @state() private menuOpen = false;

  constructor() {
    super();
    document.addEventListener("click", (event) => {
      if (!event.composedPath().includes(this.menuButton)) this.menuOpen = false;
    });
    this.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !this.menuOpen) return;
      this.menuOpen = false;
      this.menuButton.focus();
    });
  }

  private get menuButton(): HTMLElement {
    return this.querySelector(".menu")!;
  }

  protected override render(): TemplateResult {
    const text = translate(shellText);
    const otherLanguages = LANGUAGE_TAGS.filter((language) => language !== currentLanguage());
    const link = ([href, name]: readonly [string, keyof typeof text]): TemplateResult =>
      html`<a href=${href} aria-current=${href === sectionOf(this.path) ? "page" : nothing}
        >${text[name]}</a
      >`;
    return html`<header>
      <a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28" />Hinoki</a>
      <your-turn-badge .path=${this.path}></your-turn-badge>
      <button
        class="menu quiet icon"
        aria-label=${text.menu}
        aria-expanded=${this.menuOpen}
        @click=${() => (this.menuOpen = !this.menuOpen)}
      >
        ${icon(this.menuOpen ? CLOSE : "M4 7h16M4 12h16M4 17h16")}
      </button>
      <nav class=${this.menuOpen ? "open" : ""}>
        ${SECTIONS.map(link)}
        <div class="more">${MORE_SECTIONS.map(link)}</div>
        <div class="personal">
          ${otherLanguages.map((language) => html`<button class="quiet" lang=${language} @click=${() => chosenLanguage.set(language)}>${LANGUAGES[language].name}</button>`)}
          <account-link></account-link>
        </div>
      </nav>
      <view-button></view-button>
    </header>`;
  }
}
