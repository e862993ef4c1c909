import { evictClosedAccounts } from "./accounts/evictions.js";
import { purgeAccounts } from "./accounts/purge.js";
import { cancelLostSetUps } from "./games/lost-set-ups.js";
import { forgetOldChatters } from "./games/telling-rooms.js";
import { eraseVoidedGames } from "./games/voided-games.js";
import { BEAT_EVERY_MS } from "./heartbeat.js";
import type { Services } from "./services.js";
import { eraseDeletedStudies, forgetDeletedMembers } from "./studies/study-rooms.js";

const CHECK_SESSIONS_EVERY_MS = 2000;
const TIDY_EVERY_MS = 3_600_000;

/** Removes what nobody will come back for. It never throws: what fails is done the next time. */
export async function tidyDatabase({ db, log, now }: Services): Promise<void> {
  try {
    await cancelLostSetUps(db, now());
    await forgetOldChatters(db, now());
    await forgetDeletedMembers(db);
    const guests = await purgeAccounts(db, now());
    if (guests > 0) log.info("guests-purged", { guests });
  } catch (error) {
    log.error("database-not-tidied", error);
  }
}

/** Beats, and tells the rooms what commands and other sites have left for them. It never throws. */
export async function keepRoomsInStep(services: Services): Promise<void> {
  if (!(await services.heartbeat.tick())) return;
  await Promise.all(
    [evictClosedAccounts, eraseDeletedStudies, eraseVoidedGames].map((chore) => chore(services)),
  );
}

/** Starts what a site does unasked, and returns the function that stops it. */
export async function startChores(services: Services): Promise<() => void> {
  const { heartbeat, sessionWatch } = services;
  await heartbeat.beat();
  const timers = [
    setInterval(() => void keepRoomsInStep(services), BEAT_EVERY_MS),
    setInterval(() => void sessionWatch.check(), CHECK_SESSIONS_EVERY_MS),
    setInterval(() => void tidyDatabase(services), TIDY_EVERY_MS),
  ];
  return () => timers.forEach(clearInterval);
}
