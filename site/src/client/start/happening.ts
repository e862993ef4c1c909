import type { ReactiveControllerHost } from "lit";
import type { Happening } from "../../api/games.js";
import { api, json } from "../requests/request.js";

const ASK_EVERY_MS = { game: 3000, none: 15_000 };

/** What goes on at the site, for as long as `host` is in sight. It asks, so that a reader needs no socket. */
export function followHappening(host: ReactiveControllerHost, show: (now?: Happening) => void): void {
  let visit = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  async function ask(): Promise<void> {
    const { signal } = visit;
    clearTimeout(timer);
    if (document.hidden) return;
    const now = await json(api.happening.$get()).catch(() => undefined);
    if (signal.aborted) return;
    show(now);
    clearTimeout(timer);
    timer = setTimeout(() => void ask(), ASK_EVERY_MS[now?.game ? "game" : "none"]);
  }
  host.addController({
    hostConnected() {
      visit = new AbortController();
      document.addEventListener("visibilitychange", () => void ask(), { signal: visit.signal });
      void ask();
    },
    hostDisconnected() {
      visit.abort();
      clearTimeout(timer);
    },
  });
}
