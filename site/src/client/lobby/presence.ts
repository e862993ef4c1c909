// Puts the player in the lobby. What shows a challenge is half of the download, so it follows the page.
import type { SiteElement } from "../site-element.js";
import { lobby } from "./lobby-link.js";

const TOASTS_AFTER_MS = 5000;

const loadToasts = (): void => void import("./toasts.js").catch(() => undefined);

setTimeout(loadToasts, TOASTS_AFTER_MS);
lobby.subscribe(() => (lobby.notice ?? lobby.state.challenges.at(0)) && loadToasts());

// Before the page, so that a challenge comes early for the keyboard. A live region must be there before its words.
void customElements.whenDefined("hinoki-app").then(async () => {
  await document.querySelector<SiteElement>("hinoki-app")?.updateComplete;
  const toasts = document.createElement("lobby-toasts");
  toasts.setAttribute("aria-live", "polite");
  document.querySelector("main")?.before(toasts);
});
