import { keepProgressInSync, syncProgress } from "../records/progress-sync.js";
import { progress } from "../records/progress.js";
import { trainingLogs } from "../training/stored-logs.js";
import { followOpenGames } from "../your-turn/open-games.js";
import { refreshSession, session } from "./session.js";

/** With an account, the player is in the lobby on every page. A visitor downloads none of that. */
function bePresent(): void {
  const enter = (): void => void (session.player && import("../lobby/presence.js").catch(() => undefined));
  session.subscribe(enter);
  addEventListener("online", enter);
  enter();
}

/** Starts all that every page keeps up to date: who is here, their progress, and the games that wait for them. */
export function followAccount(): void {
  // Progress must not go to an account that the device only believes to be there.
  void refreshSession().then(() => {
    keepProgressInSync();
    // Only those who train download the code for it.
    const follow = (): void => void import("../training/training-sync.js").catch(() => {});
    if (trainingLogs.get()) follow();
    trainingLogs.subscribe(follow);
  });
  bePresent();
  followOpenGames(() => {
    void refreshSession();
    void syncProgress();
  });
  progress.onEarned(async (earned) => (await import("../standing/achievement-toast.js")).celebrate(earned));
}
