import type { Site } from "../../tests/support/site.js";
import { SocketPlayer, startGame, watchGame } from "../../tests/support/socket-player.js";
import { keepPinging, many, quantile, timeMove, usage } from "./measure.js";

const MOVES = 30;

export async function loadWithSpectators(site: Site, count: number): Promise<string> {
  const game = await startGame(site.url, { size: 19 });
  const spectators = await many(count, () => watchGame(site.url, game.id));
  const before = usage(site);
  const times: number[] = [];
  while (times.length < MOVES) times.push(await timeMove(game, spectators));
  const cpu = Math.round((usage(site).cpuMs - before.cpuMs) / MOVES);
  await Promise.all([game, ...spectators].map((each) => each.close()));
  const [median, worst] = [0.5, 1].map((share) => quantile(times, share));
  return `${count} spectators all have a move in ${median} ms (median), ${worst} ms at worst, for ${cpu} ms of the server's CPU`;
}

export async function loadWithLobby(site: Site, count: number): Promise<string> {
  const enter = async (): ReturnType<SocketPlayer["enter"]> =>
    (await SocketPlayer.guest(site.url)).enter("lobby");
  const people = await many(count, enter);
  const stopPinging = keepPinging(people);
  const bytes = (message: object): number => JSON.stringify(message).length;

  // The first newcomer's arrival may share a message with the last of the crowd.
  let sizes = "";
  for (let newcomers = 0; newcomers < 2; newcomers++) {
    const newcomer = await enter();
    const welcome = await newcomer.next("lobby");
    const { id } = welcome.you;
    const [joined] = await Promise.all(
      people.map((each) => each.next("people", ({ joined }) => joined.some((one) => one.id === id))),
    );
    await newcomer.close();
    const [left] = await Promise.all(
      people.map((each) => each.next("people", ({ left }) => left.includes(id))),
    );
    sizes = `a join sends each ${bytes(joined)} bytes, a leave ${bytes(left)}; the newcomer's whole list has ${bytes(welcome)}`;
  }
  stopPinging();
  await Promise.all(people.map((each) => each.close()));
  return `${count} people in the lobby: ${sizes}`;
}
