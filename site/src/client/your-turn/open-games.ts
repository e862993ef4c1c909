import type { OpenGames } from "../../api/games.js";
import { session } from "../account/session.js";
import { api, json, RequestError } from "../requests/request.js";
import { setWaitingCount } from "../shell/title.js";
import { watchable } from "../watch.js";
import { waitingGames, type OpponentSearch } from "./attention.js";

const RETRY_MS = 5000;
const NONE: OpenGames = { games: [], ended: [] };

/** The player's games that have not ended, the most urgent first, and those with news of their end. */
export const openGames = watchable(NONE);
export const search = watchable<OpponentSearch | undefined>(undefined);

let asked = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Asks the site again. Offline, the last answer stands until the lobby is back. */
export async function refreshOpenGames(): Promise<void> {
  const question = ++asked;
  clearTimeout(retry);
  const failed = (error: unknown): undefined => {
    if (error instanceof RequestError && ["unavailable", "too-fast"].includes(error.problem))
      retry = setTimeout(() => void refreshOpenGames(), RETRY_MS);
  };
  const mayAsk = session.player && !session.player.banned;
  const answer = mayAsk ? await json(api["open-games"].$get()).catch(failed) : NONE;
  if (answer && question === asked) openGames.set(answer);
}

/** The lobby says when to ask again, also to a hidden tab, whose title shows the count. */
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
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => !document.hidden && refresh());
  navigator.serviceWorker?.addEventListener("message", ({ data }) => data === "pushed" && refresh());
}
