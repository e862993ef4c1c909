import { pause } from "../../element/pause.js";

const PONDERING_MS = 60_000;

/** Runs `ponder` while the tab is visible, for a minute at most, or until the signal aborts. */
export async function ponderWhileWatched(
  ponder: (signal: AbortSignal) => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  let stint: AbortController | undefined;
  const follow = (): void => {
    stint?.abort();
    if (document.hidden || signal.aborted) return;
    stint = new AbortController();
    // Pondering only saves time. If the engine is broken, the next move reports it.
    ponder(stint.signal).catch(() => undefined);
  };
  follow();
  document.addEventListener("visibilitychange", follow);
  await pause(PONDERING_MS, signal);
  document.removeEventListener("visibilitychange", follow);
  stint?.abort();
}
