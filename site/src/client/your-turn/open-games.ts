import type { OpenGames } from "../../api/games.js";
import { session } from "../account/session.js";
import { api, json } from "../requests/request.js";
import { setWaitingCount } from "../shell/title.js";
import { watchable } from "../watch.js";
import { askAgainAfter, waitingGames, type OpponentSearch } from "./attention.js";

const NONE: OpenGames = { games: [], ended: [] };

/** The player's games that have not ended, the most urgent first, and those with news of their end. */
export const openGames = watchable(NONE);
export const search = watchable<OpponentSearch | undefined>(undefined);

const otherTabs = new BroadcastChannel("hinoki:open-games");
let asked = 0;
let nextQuestion: ReturnType<typeof setTimeout> | undefined;

/** Asks the site again. Offline, the last answer stands. */
export async function refreshOpenGames(): Promise<void> {
  const question = ++asked;
  const askLater = (): void => {
    clearTimeout(nextQuestion);
    nextQuestion = setTimeout(() => void refreshOpenGames(), askAgainAfter(openGames.get().games));
  };
  askLater();
  const mayAsk = session.player && !session.player.banned;
  const answer = mayAsk ? await json(api["open-games"].$get()).catch(() => undefined) : NONE;
  if (!answer || question !== asked) return;
  if (JSON.stringify(answer) !== JSON.stringify(openGames.get())) otherTabs.postMessage("changed");
  openGames.set(answer);
  askLater();
}

/** It goes on in a hidden tab, whose title shows the count. */
export function followOpenGames(onGameEnded: () => void): void {
  let known = NONE.games;
  openGames.subscribe(() => {
    const { games } = openGames.get();
    setWaitingCount(waitingGames(openGames.get()).length);
    if (known.some(({ id }) => !games.some((game) => game.id === id))) onGameEnded();
    known = games;
  });
  const refresh = (): void => void refreshOpenGames();
  let player = session.player?.id;
  session.subscribe(() => {
    if (player !== session.player?.id) openGames.set(NONE);
    player = session.player?.id;
    refresh();
  });
  otherTabs.onmessage = refresh;
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => !document.hidden && refresh());
  navigator.serviceWorker?.addEventListener("message", ({ data }) => data === "pushed" && refresh());
}
