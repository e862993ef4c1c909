import { setTimeout as sleep } from "node:timers/promises";
import type { Site } from "../../tests/support/site.js";
import { SocketPlayer, startGame, type RoomClient } from "../../tests/support/socket-player.js";
import { loadWithGames } from "./games.js";
import { keepPinging, many } from "./measure.js";

/** One in so many has the lobby's page open, with its lists. The others are on other pages. */
const ONE_IN_LOBBY = 20;
const IDLE_PING_MS = 40_000;
/** How long someone stays before they go and another comes. */
const STAY_MS = 10 * 60_000;

/** The load of the games, beside people who are present, come and go. The players of the games are present too. */
export async function loadWithPresence(
  site: Site,
  { present, games, seconds }: Record<"present" | "games" | "seconds", number>,
): Promise<string> {
  const [inLobby, elsewhere]: RoomClient[][] = [[], []];
  // Without a live game, the site would renew its rooms while the crowd arrives, and these clients do not reconnect.
  const first = await startGame(site.url);
  await first.play("E5", "C3");
  const stops = [
    keepPinging(inLobby),
    keepPinging(elsewhere, IDLE_PING_MS),
    keepPinging([first.black, first.white]),
  ];
  const arrive = async (player?: SocketPlayer): Promise<RoomClient> =>
    (player ?? (await SocketPlayer.guest(site.url))).enter("lobby", "&presence");
  await many(present, async (index) => {
    const client = await arrive();
    if (index % ONE_IN_LOBBY > 0) return void elsewhere.push(client);
    client.send({ type: "follow", lists: true });
    inLobby.push(client);
    await client.next("lists");
  });

  let isOver = false;
  async function comeAndGo(): Promise<void> {
    for (let index = 0; !isOver; index = (index + 1) % elsewhere.length) {
      await Promise.all([sleep(STAY_MS / present), replace(index)]);
    }
  }
  async function replace(index: number): Promise<void> {
    const leaving = elsewhere[index];
    elsewhere[index] = await arrive();
    await leaving.close();
  }
  const churn = comeAndGo();
  const load = await loadWithGames(site, games, { seconds, longest: 0 }, async (player) => {
    elsewhere.push(await arrive(player));
  }).finally(() => (isOver = true));
  await churn;

  const everyone = [...inLobby, ...elsewhere];
  const errors = load.errors + everyone.filter(({ closeCode }) => closeCode !== undefined).length;
  if (errors > 0) process.exitCode = 1;
  for (const stop of stops) stop();
  await first.close();
  await many(everyone.length, (index) => everyone[index].close());
  return (
    `${present} people present beside ${games} games, ${load.moves} moves: to the opponent in ${load.medianMs} ms (median), ` +
    `${load.p99Ms} ms (p99), ${errors} errors, ${load.rssMb} MB, ${load.cpuShare} of a core`
  );
}
