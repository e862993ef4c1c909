import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startSite } from "../support/site.js";
import { RoomClient, SocketPlayer } from "../support/socket-player.js";
import { Faults } from "./faults.js";
import { Ledger, type Findings } from "./ledger.js";
import { Pair } from "./pair.js";

export interface CrashOptions {
  kills: number;
  pairs: number;
  /** Chooses the victims, the moments and the moves. How they interleave is up to the machine. */
  seed: number;
  lock?: boolean;
  /** Adds one outage of this many seconds. */
  outage?: number;
  /** A folder on a small file system, which is to hold the data and is filled up once. */
  smallDisk?: string;
  /** Loses moves on purpose, to show that a loss is found. */
  sabotage?: boolean;
  progress?(line: string): void;
}

export function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Each in turn, and then by lot. */
export function victimOf(kill: number, random: () => number): "rooms" | "site" | "both" {
  return (["rooms", "site", "both"] as const)[kill <= 3 ? kill - 1 : Math.floor(random() * 3)];
}

export function isClean({ counted, lostMoves, miscounted, talerChange, chargedOutages }: Findings): boolean {
  return counted > 0 && [lostMoves, miscounted, talerChange, chargedOutages].every((figure) => figure === 0);
}

export async function crashRun(options: CrashOptions): Promise<Findings> {
  const { kills, seed, smallDisk, progress } = options;
  // A message can be lost without its socket closing, and the players should then soon try again.
  RoomClient.patience = 8000;
  const site = await startSite(smallDisk ? { DATA_DIR: mkdtempSync(join(smallDisk, "hinoki-")) } : {});
  const ledger = new Ledger();
  const pairs: Pair[] = [];
  try {
    for (let index = 0; index < options.pairs; index++) {
      const players = await Promise.all([SocketPlayer.guest(site.url), SocketPlayer.guest(site.url)]);
      pairs.push(new Pair(players, ledger, seeded(1000 * seed + index)));
    }
    const playing = Promise.all(pairs.map((pair) => pair.run()));
    const faults = new Faults(site, ledger);
    const random = seeded(seed);
    const total = (count: "moves" | "countedGames"): number =>
      pairs.reduce((sum, pair) => sum + pair[count], 0);
    const stuck = (): Error =>
      new Error(`Play is stuck: ${pairs.map(({ lastProblem }) => lastProblem)}\n${site.log.slice(-3000)}`);

    /** A fault waits for play, so that a slow machine does not kill an idle site. */
    async function playUntil(count: "moves" | "countedGames", more: number): Promise<void> {
      const [goal, deadline] = [total(count) + more, Date.now() + 120_000];
      for (; total(count) < goal; await sleep(5)) if (Date.now() > deadline) throw stuck();
    }
    const playAWhile = (): Promise<void> =>
      playUntil("moves", 1 + random() * 8 * pairs.length).then(() => sleep(random() * 50));

    for (let kill = 1; kill <= kills; kill++) {
      await playAWhile();
      const victim = victimOf(kill, random);
      await faults.kill(victim, () => sleep(random() * 1000));
      progress?.(`Kill ${kill}: ${victim}, after ${total("moves")} moves`);
    }
    const others = {
      "the write lock held": options.lock && (() => faults.holdWriteLock()),
      "a full disk": smallDisk && (() => faults.fillDisk()),
      "a long outage":
        options.outage && (() => faults.kill("both", () => sleep(1000 * (options.outage ?? 0)))),
      sabotage: options.sabotage && (() => faults.forgetWrites(() => playUntil("moves", 3 * pairs.length))),
    };
    for (const [name, fault] of Object.entries(others)) {
      if (!fault) continue;
      await playAWhile();
      await fault();
      progress?.(`Recovered from ${name}`);
    }
    await playUntil("countedGames", 1);

    for (const pair of pairs) pair.finishing = true;
    if (await Promise.race([playing.then(() => false), sleep(120_000, true, { ref: false })])) throw stuck();
    return await ledger.audit(pairs.flatMap(({ players }) => players));
  } finally {
    for (const pair of pairs) pair.abandoned = true;
    await site.dispose();
  }
}
