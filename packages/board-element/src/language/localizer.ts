import { ContextConsumer } from "@lit/context";
import type { ReactiveController, ReactiveElement } from "lit";
import { languageContext } from "../context/contexts.js";
import type { Catalogue } from "./en/index.js";
import { firstKnown, SHIPPED, type Language } from "./languages.js";
import type { Part } from "./part.js";
import { overlay, registry } from "./registry.js";

/** An element waits this long for its language, and then speaks English until it comes. */
const PATIENCE_MS = 3000;

/** The parts that have been downloaded, by their loaders. */
const loaded = new Map<unknown, unknown>();
const localizers = new WeakMap<ReactiveElement, Localizer<unknown>[]>();

/** What the element's next update should wait for, so that it shows no English first. */
export function textsLoading(host: ReactiveElement): Promise<unknown> | undefined {
  const waits = localizers.get(host)?.flatMap((localizer) => localizer.load() ?? []);
  return waits?.length ? Promise.all(waits) : undefined;
}

/** A part of the catalogue in an element's language: its `lang`, then the context, the page, the browser. */
export class Localizer<Table> implements ReactiveController {
  private readonly provided: { value?: string | undefined };
  private observer: MutationObserver | undefined;
  private chosen: string | undefined;
  private table: Table | undefined;
  private requested: unknown;

  constructor(
    private readonly host: ReactiveElement,
    private readonly part: Part<keyof Catalogue, Table>,
  ) {
    this.provided = new ContextConsumer(host, {
      context: languageContext,
      subscribe: true,
      callback: this.forget,
    });
    localizers.set(host, [...(localizers.get(host) ?? []), this]);
    host.addController(this);
  }

  get language(): string {
    // Records that have not been delivered yet mean that `lang` was set a moment ago.
    if (this.observer?.takeRecords().length) this.forget();
    return (this.chosen ??= firstKnown(
      [this.host.lang, this.provided.value, pageLanguage(this.host), ...navigator.languages],
      [...Object.keys(SHIPPED), ...registry.catalogues.keys()],
    ));
  }

  get text(): Table {
    const { language, part } = this;
    return (this.table ??= overlay(
      (loaded.get(this.loader) as Table | undefined) ?? part.english,
      registry.catalogues.get(language)?.[part.name],
      part.name,
    ));
  }

  private get loader(): (() => Promise<{ text: unknown }>) | undefined {
    return SHIPPED[this.language as Language]?.[this.part.name];
  }

  /** Starts the download of the text, if that is still to do. */
  load(): Promise<unknown> | undefined {
    const { loader } = this;
    if (!loader || loader === this.requested) return undefined;
    this.requested = loader;
    if (loaded.has(loader)) return void (this.table = undefined);
    return new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS);
      loader().then(({ text }) => {
        loaded.set(loader, text);
        resolve(this.forget());
      }, resolve);
    });
  }

  hostConnected(): void {
    this.observer = new MutationObserver(this.forget);
    for (const element of [this.host, document.documentElement]) {
      this.observer.observe(element, { attributeFilter: ["lang"] });
    }
    registry.listeners.add(this.forget);
    this.forget();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    registry.listeners.delete(this.forget);
  }

  hostUpdated(): void {
    // Screen readers choose their voice by this, and the page around us may be in a third language.
    for (const child of this.host.shadowRoot?.children ?? []) {
      if (child.getAttribute("lang") !== this.language) child.setAttribute("lang", this.language);
    }
    // The language may have changed during this update, or this localizer may be new.
    void this.load();
  }

  private readonly forget = (): void => {
    this.chosen = this.table = undefined;
    this.host.requestUpdate();
  };
}

/** The `lang` of the nearest ancestor that has one, across shadow roots. */
function pageLanguage(element: Element): string | undefined {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent && (parent.getAttribute("lang") ?? pageLanguage(parent));
}
