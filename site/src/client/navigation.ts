import { matchPage } from "../api/page-paths.js";

/** How the visitor came to an address: only a new visit starts at the top of the page. */
export type Arrival = "visit" | "history";

let arrive: (arrival: Arrival) => void = () => {};
let shown = "";
let askFirst: ((go: () => void) => void) | undefined;
let guardsHistory: (() => boolean) | undefined;

const addressOf = (url: URL | Location): string => url.pathname + url.search;

/** Goes to another page of the site. */
export function navigate(url: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  shown = addressOf(location);
  arrive("visit");
}

/** Changes the address of the page that is showing, without loading it again. */
export function replaceAddress(url: string): void {
  history.replaceState(null, "", url);
  shown = addressOf(location);
}

function followLink(event: MouseEvent): void {
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (modified || event.defaultPrevented || !link?.href || link.target || link.hasAttribute("download"))
    return;
  const url = new URL(link.href);
  const withinPage = url.hash !== "" && addressOf(url) === shown;
  if (url.origin !== location.origin || withinPage || !matchPage(url.pathname)) return;
  event.preventDefault();
  const go = (): void => navigate(url.href, { replace: url.href === location.href });
  if (askFirst && addressOf(url) !== shown) askFirst(go);
  else go();
}

/**
 * While a question is set, a link to another page waits until the question calls `go`. So do the back and forward
 * buttons, while `alsoHistory` holds.
 */
export function askBeforeLeaving(question: typeof askFirst, alsoHistory?: () => boolean): void {
  askFirst = question;
  guardsHistory = alsoHistory;
}

/** Takes over the site's own links and the browser's back and forward buttons. */
export function startNavigation(onArrival: (arrival: Arrival) => void): void {
  arrive = onArrival;
  shown = addressOf(location);
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    if (addressOf(location) === shown) return;
    if (askFirst && guardsHistory?.()) {
      // The step cannot be cancelled, so the page's address is put back on top of it.
      history.pushState(null, "", shown);
      return askFirst(() => {
        guardsHistory = undefined;
        history.back();
      });
    }
    shown = addressOf(location);
    arrive("history");
  });
}
