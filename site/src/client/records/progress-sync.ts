import { session } from "../account/session.js";
import { api, json } from "../requests/request.js";
import { missingFrom } from "./device-progress.js";
import { progress } from "./progress.js";

async function exchange(playerId: string): Promise<void> {
  let inAccount = await json(api.progress.$get());
  while (session.player?.id === playerId) {
    progress.merge(inAccount);
    const missing = missingFrom(inAccount, progress.current);
    if (!missing) return;
    inAccount = await json(api.progress.$post({ json: { moments: [], ...missing } }));
  }
}

const running = new Map<string, Promise<void>>();

/** Gives the account and the device all that either has. A failure is made up for the next time. */
export async function syncProgress(): Promise<void> {
  const playerId = session.player?.id;
  if (!playerId) return;
  if (!running.has(playerId)) {
    const end = (): void => void running.delete(playerId);
    running.set(playerId, exchange(playerId).then(end, end));
  }
  await running.get(playerId);
}

/** Syncs now, and whenever there may be something new. */
export function keepProgressInSync(): void {
  const sync = (): void => void syncProgress();
  progress.subscribe(sync);
  session.subscribe(sync);
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => !document.hidden && sync());
  sync();
}
