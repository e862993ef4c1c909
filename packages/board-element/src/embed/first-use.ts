import { chooseLanguage, NOT_LOADED } from "../language/languages.js";
import { reserveSpace } from "./reserved-space.js";

type Loaders = Record<string, () => Promise<unknown>>;

const isCustom = (element: Element): boolean => element.localName.includes("-");

/** Loads each element's code when one first appears: in the page, or in an open shadow root, now or later. */
export function loadOnFirstUse(loaders: Loaders): void {
  if (typeof document === "undefined") return;
  const waiting = new Map(Object.entries(loaders));
  const watched = new WeakSet<Node>();
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) {
      for (const node of addedNodes) if (node instanceof Element) search(node);
    }
  });

  function watch(root: Document | ShadowRoot): void {
    if (watched.has(root)) return;
    watched.add(root);
    observer.observe(root, { childList: true, subtree: true });
    for (const child of root.children) search(child);
  }

  function search(top: Element): void {
    meet(top);
    for (const element of top.querySelectorAll("*")) meet(element);
  }

  function meet(element: Element): void {
    const name = element.localName;
    if (Object.hasOwn(loaders, name)) {
      if (customElements.get(name)) return;
      reserveSpace(element.getRootNode() as Document | ShadowRoot);
      waiting
        .get(name)?.()
        .catch((cause: unknown) => report(name, cause));
      waiting.delete(name);
    } else if (element.shadowRoot) watch(element.shadowRoot);
    else if (isCustom(element) && !element.matches(":defined")) {
      // Another author's element gets its shadow root once it is defined.
      customElements.whenDefined(name).then(
        () => element.shadowRoot && watch(element.shadowRoot),
        () => undefined,
      );
    }
  }

  function report(name: string, cause: unknown): void {
    for (const element of document.querySelectorAll(name)) {
      const message =
        NOT_LOADED[chooseLanguage([element.closest("[lang]")?.getAttribute("lang"), ...navigator.languages])];
      if (!element.textContent?.trim()) element.textContent = message;
      const detail = { code: "unreachable", message, cause };
      element.dispatchEvent(new CustomEvent("go-error", { detail, bubbles: true, composed: true }));
    }
  }

  watch(document);
}
