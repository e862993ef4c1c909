import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { matchPage } from "../../api/page-paths.js";
import { shellText } from "../../language/en/shell.js";
import "../account/logged-out-bar.js";
import { chosenLanguage, currentLanguage, showWantedLanguage, translate } from "../language.js";
import { startNavigation, type Arrival } from "../navigation.js";
import type { Page } from "../page.js";
import { routes } from "../routes.js";
import { SiteElement } from "../site-element.js";
import "../your-turn/game-bar.js";
import "./header.js";
import { MissingPage } from "./missing-page.js";
import { MORE_SECTIONS } from "./sections.js";

async function loadPage(pathname: string): Promise<Page> {
  const match = matchPage(pathname);
  if (!match) return new MissingPage();
  const loaded = await routes[match.path]().catch((error: unknown) => console.error(error));
  if (!loaded) return Object.assign(new MissingPage(), { cause: "notLoaded" });
  return Object.assign(new loaded.default(), { params: match.params });
}

/** The whole site: the header, the page that the address names, and the footer. */
@customElement("hinoki-app")
export class App extends SiteElement {
  @state() private page: Page | undefined;
  private visits = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    chosenLanguage.subscribe(showWantedLanguage);
    startNavigation((arrival) => void this.show(arrival));
    void this.show();
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await showWantedLanguage();
    super.scheduleUpdate();
  }

  private async show(arrival?: Arrival): Promise<void> {
    const visit = ++this.visits;
    const page = await loadPage(location.pathname);
    if (visit !== this.visits) return;
    this.page = page;
    await this.updateComplete;
    // Screen readers and keyboards start at the new page, as they would after a full load.
    if (arrival && !page.matches(":focus-within")) this.querySelector("main")?.focus({ preventScroll: true });
    if (arrival === "visit") scrollTo(0, 0);
    await page.updateComplete;
    if (arrival !== "history") document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }

  protected override update(changed: PropertyValues): void {
    // The elements follow the document's language.
    document.documentElement.lang = currentLanguage();
    super.update(changed);
  }

  protected override render(): TemplateResult {
    const text = translate(shellText);
    return html`<a class="skip-link button" href="#content">${text.skip}</a>
      <hinoki-header .path=${location.pathname}></hinoki-header>
      <logged-out-bar .path=${location.pathname}></logged-out-bar>
      <game-bar .path=${location.pathname}></game-bar>
      <main id="content" tabindex="-1">${this.page}</main>
      <footer>${MORE_SECTIONS.map(([href, name]) => html`<a href=${href}>${text[name]}</a>`)}</footer>`;
  }
}
