import { formatPoint } from "@hinoki-go/rules";
import { processTree } from "../../tests/support/processes.js";
import type { Site } from "../../tests/support/site.js";
import type { RoomClient, ScriptedGame } from "../../tests/support/socket-player.js";

export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return Math.round(10 * sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]) / 10;
}

/** Memory and CPU time of all the server's processes: the site, the guard and workerd. */
export function usage(site: Site): { rssMb: number; cpuMs: number; byProcess: string } {
  const tree = processTree(site.process.pid);
  const sum = (key: "rssMb" | "cpuMs"): number =>
    Math.round(tree.reduce((total, each) => total + each[key], 0));
  return {
    rssMb: sum("rssMb"),
    cpuMs: sum("cpuMs"),
    byProcess: tree.map(({ rssMb }) => Math.round(rssMb)).join(" + "),
  };
}

/** Makes `count` things, eight at a time. */
export async function many<Thing>(count: number, make: (index: number) => Promise<Thing>): Promise<Thing[]> {
  const things: Thing[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) things[index] = await make(index);
  };
  await Promise.all(Array.from({ length: 8 }, worker));
  return things;
}

/** Plays a legal move, and returns the milliseconds until the opponent and all the `others` have it. */
export async function timeMove(game: ScriptedGame, others: RoomClient[] = []): Promise<number> {
  const before = game.black.match.game;
  const [mover, opponent] = before.toPlay === "black" ? [game.black, game.white] : [game.white, game.black];
  let point = "pass";
  for (let tries = 0; tries < 100 && point === "pass"; tries++) {
    const [x, y] = [before.position.width, before.position.height].map((side) =>
      Math.floor(Math.random() * side),
    );
    const candidate = formatPoint(x, y, before.position);
    if (!before.refusal(candidate)) point = candidate;
  }
  const arrival = (client: RoomClient): Promise<number> =>
    client.until(() => client.match.game.moveNumber > before.moveNumber && performance.now());
  const arrivals = Promise.all([opponent, ...others].map(arrival));
  const began = performance.now();
  const [times] = await Promise.all([arrivals, mover.play(point)]);
  return Math.max(...times) - began;
}

/** Pings as a browser does, spread over the pause. Returns the function that stops it. */
export function keepPinging(clients: RoomClient[], everyMs = 10_000): () => void {
  const rounds = everyMs / 100;
  let round = 0;
  const timer = setInterval(() => {
    for (let index = round++ % rounds; index < clients.length; index += rounds)
      clients[index]?.send({ type: "ping" });
  }, 100);
  return () => clearInterval(timer);
}
