import { DEVICE_ACHIEVEMENTS } from "../../api/achievements.js";
import { PROGRESS_PER_REQUEST, type Progress } from "../../api/progress.js";
import { session } from "../account/session.js";
import { api, json } from "../requests/request.js";
import { progress } from "./progress.js";

/** The next part of what the device has and the account lacks. */
function missingFrom(account: Progress, device: Progress): Progress {
  const lacking = <T>(all: T[], known: T[]): T[] => {
    const seen = new Set(known);
    return all.filter((item) => !seen.has(item)).slice(0, PROGRESS_PER_REQUEST);
  };
  const claimable: string[] = lacking<string>(
    [...DEVICE_ACHIEVEMENTS],
    account.achievements.map(({ id }) => id),
  );
  return {
    puzzles: lacking(device.puzzles, account.puzzles),
    days: lacking(device.days, account.days),
    lessons: lacking(device.lessons, account.lessons),
    achievements: device.achievements.filter(({ id }) => claimable.includes(id)),
  };
}

async function exchange(): Promise<void> {
  const playerId = session.player?.id;
  if (!playerId) return;
  let inAccount = await json(api.progress.$get());
  while (session.player?.id === playerId) {
    progress.merge(inAccount);
    const missing = missingFrom(inAccount, progress.current);
    if (Object.values(missing).every((items) => items.length === 0)) return;
    inAccount = await json(api.progress.$post({ json: missing }));
  }
}

let running: Promise<void> | undefined;

/** Gives the account and the device all that either has. Throws a `RequestError`. */
export function syncProgress(): Promise<void> {
  return (running ??= exchange().finally(() => (running = undefined)));
}

/** Syncs now, and whenever there may be something new. A failure is made up for the next time. */
export function keepProgressInSync(): void {
  const sync = (): void => void syncProgress().catch(() => {});
  progress.subscribe(sync);
  session.subscribe(sync);
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => !document.hidden && sync());
  sync();
}
