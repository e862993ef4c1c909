import type { OpenGame } from "../../api/games.js";
import { session } from "../account/session.js";
import { api, json } from "../requests/request.js";
import { setWaitingCount } from "../shell/title.js";

const ASK_EVERY_MS = 30_000;

const listeners = new Set<() => void>();
let games: OpenGame[] = [];
let asked = 0;

/** The player's games that have not ended, the most urgent first. Elements follow it with `watch`. */
export const openGames = {
  get all(): OpenGame[] {
    return games;
  },
  get waiting(): OpenGame[] {
    return games.filter(({ yourTurn }) => yourTurn);
  },
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

/** Asks the site again, as after a correspondence move. Offline, the last answer stands. */
export async function refreshOpenGames(): Promise<void> {
  const question = ++asked;
  const mayAsk = session.player && !session.player.banned;
  const answer = mayAsk ? await json(api["open-games"].$get()).catch(() => undefined) : { games: [] };
  if (!answer || question !== asked) return;
  games = answer.games;
  setWaitingCount(openGames.waiting.length);
  for (const listener of listeners) listener();
}

/** It goes on in a hidden tab, whose title shows the count. */
export function followOpenGames(onGameEnded: () => void): void {
  let known = games;
  openGames.subscribe(() => {
    if (known.some(({ id }) => !games.some((game) => game.id === id))) onGameEnded();
    known = games;
  });
  const refresh = (): void => void refreshOpenGames();
  session.subscribe(refresh);
  setInterval(refresh, ASK_EVERY_MS);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => !document.hidden && refresh());
  navigator.serviceWorker?.addEventListener("message", ({ data }) => data === "pushed" && refresh());
}
