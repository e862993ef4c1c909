import { ContextConsumer } from "@lit/context";
import type { ReactiveController, ReactiveElement } from "lit";
import { languageContext } from "../context/contexts.js";
import { chooseLanguage, type Language, type Translations } from "./language.js";

/** Picks an element's table of text: by its `lang`, then the context, then the page, then the browser. */
export class Localizer<Table> implements ReactiveController {
  private readonly provided: { value?: Language | undefined };
  private observer: MutationObserver | undefined;
  private chosen: Language | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly tables: Translations<Table>,
  ) {
    this.provided = new ContextConsumer(host, {
      context: languageContext,
      subscribe: true,
      callback: () => this.forget(),
    });
    host.addController(this);
  }

  get language(): Language {
    // Records that have not been delivered yet mean that `lang` was set a moment ago.
    if (this.observer?.takeRecords().length) this.forget();
    return (this.chosen ??= chooseLanguage([
      this.host.lang,
      this.provided.value,
      pageLanguage(this.host),
      ...navigator.languages,
    ]));
  }

  get text(): Table {
    return this.tables[this.language];
  }

  hostConnected(): void {
    this.observer = new MutationObserver(() => this.forget());
    for (const element of [this.host, document.documentElement]) {
      this.observer.observe(element, { attributeFilter: ["lang"] });
    }
    this.forget();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
  }

  hostUpdated(): void {
    // Screen readers choose their voice by this, and the page around us may be in a third language.
    for (const child of this.host.shadowRoot?.children ?? []) {
      if (child.getAttribute("lang") !== this.language) child.setAttribute("lang", this.language);
    }
  }

  private forget(): void {
    this.chosen = undefined;
    this.host.requestUpdate();
  }
}

/** The `lang` of the nearest ancestor that has one, across shadow roots. */
function pageLanguage(element: Element): string | undefined {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent && (parent.getAttribute("lang") ?? pageLanguage(parent));
}
