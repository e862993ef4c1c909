let hasAsked = false;

/**
 * Asks the browser, once for each page, not to clear the site's storage, as Safari does after seven days without a
 * visit. Call it when the visitor has made something.
 */
export function askToKeepStorage(): void {
  // The others decide in silence. Firefox would put a question over the game, and clears only when the disk is full.
  if (hasAsked || !globalThis.navigator?.storage?.persist || navigator.userAgent.includes("Firefox/")) return;
  hasAsked = true;
  navigator.storage.persist().catch(() => undefined);
}
