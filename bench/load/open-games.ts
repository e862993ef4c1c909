import { DEFAULT_TERMS, signRequest, SITE_PATH, TIME_CONTROLS } from "@hinoki-go/party/protocol";
import type { Site } from "../../tests/support/site.js";
import {
  scriptGame,
  SocketPlayer,
  type RoomClient,
  type ScriptedGame,
} from "../../tests/support/socket-player.js";
import { keepPinging, many, timeMove } from "./measure.js";

/** The pace of one game. */
export const MOVE_EVERY_MS = 5000;

/** Asks the site for a game as a room does for a rematch, which spares a thousand trips through the lobby. */
export async function openGame(site: Site): Promise<ScriptedGame> {
  const pair = await Promise.all([SocketPlayer.guest(site.url), SocketPlayer.guest(site.url)]);
  const [game, players] = [crypto.randomUUID(), pair.map(({ id }) => id)];
  const terms = { ...DEFAULT_TERMS, size: 19, stake: 10, time: TIME_CONTROLS[3] };
  const request = { type: "create-game", game, players, terms, accepted: players };
  const response = await fetch(
    site.url + SITE_PATH,
    await signRequest(site.env.ROOMS_SECRET, "site", request, Date.now()),
  );
  const answer = await response.text();
  if (!response.ok) throw new Error(`The site did not create a game: ${answer}`);
  return scriptGame(game, pair, await Promise.all(pair.map((player) => player.enter(`game/${game}`))));
}

/** Starts rated 19×19 games, spread evenly up to move `longest`. Their players ping until they are told to stop. */
export async function openGames(
  site: Site,
  count: number,
  longest = 0,
): Promise<{ games: ScriptedGame[]; clients: RoomClient[]; stopPinging(): void }> {
  const clients: RoomClient[] = [];
  const stopPinging = keepPinging(clients);
  const games = await many(count, async () => {
    const game = await openGame(site);
    clients.push(game.black, game.white);
    return game;
  });
  // In rounds, as real games grow side by side, and so that no room falls idle.
  for (let left = longest; left > 0; left--) {
    const due = games.filter((_, index) => Math.ceil(((index + 1) * longest) / count) >= left);
    await many(due.length, (index) => timeMove(due[index]));
  }
  return { games, clients, stopPinging };
}
